package dev.plumbline.scene.edit;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hands out ids that nothing in a scene has: crate, crate-2, crate-3. */
public final class IdAllocator {
    private static final Pattern NUMBERED = Pattern.compile("(.+?)-(\\d{1,9})", Pattern.DOTALL);

    private final Predicate<String> inUse;
    private Supplier<Stream<String>> listed = Stream::empty;
    private @Nullable Set<String> prefixes;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();

    public IdAllocator(Scene scene) {
        this(id -> scene.find(id) != null);
        listed = () -> SceneItems.listed(scene).map(Item::id);
        // A body that an action adds later has a claim to its id as well.
        scene.actions().forEach(action -> taken.add(action.effect().target()));
    }

    IdAllocator(Predicate<String> inUse) {
        this.inUse = inUse;
    }

    /** A free id that no other id begins with, as the parts of an unlinked instance would. */
    public String freshInstance(String wanted) {
        if (prefixes == null) {
            Set<String> found = new HashSet<>();
            listed.get().forEach(id -> {
                for (int slash = id.indexOf('/'); slash >= 0; slash = id.indexOf('/', slash + 1)) {
                    found.add(id.substring(0, slash));
                }
            });
            prefixes = found;
        }
        String id = fresh(wanted);
        while (prefixes.contains(id)) {
            id = fresh(wanted);
        }
        return id;
    }

    public String fresh(String wanted) {
        Matcher numbered = NUMBERED.matcher(wanted);
        String stem = numbered.matches() ? numbered.group(1) : wanted;
        String name = wanted;
        while (inUse.test(name) || !taken.add(name)) {
            name = stem + "-" + lastNumber.merge(stem, 2, (last, first) -> last + 1);
        }
        return name;
    }
}
