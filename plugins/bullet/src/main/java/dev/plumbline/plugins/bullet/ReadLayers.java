package dev.plumbline.plugins.bullet;

import dev.plumbline.plugins.bullet.binding.FilterRule;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Layer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns an engine's groups and masks into layers and masks under which the same pairs collide. Where both masks must
 * accept, a layer is a group. Where one is enough, what a body meets depends on the other's mask too, so a layer is a
 * group with a mask.
 */
final class ReadLayers {
    private static final int MAX_LAYERS = 64;
    private static final String OTHERS = "other groups";

    private final FilterRule rule;
    private final @Nullable LevelPlan level;
    private final Consumer<String> warnings;
    private final Map<FilterBits, String> layers = new LinkedHashMap<>();
    private final UniqueNames names = new UniqueNames(" #");
    private boolean full;

    ReadLayers(FilterRule rule, @Nullable LevelPlan level, Consumer<String> warnings) {
        this.rule = rule;
        this.level = level;
        this.warnings = warnings;
        layers.put(
                key(level == null ? new FilterBits(1, 1) : level.filters.ofLayer(Layer.DEFAULT_NAME)),
                names.take(Layer.DEFAULT_NAME));
        names.take(OTHERS);
    }

    List<String> names() {
        return Stream.concat(layers.values().stream(), full ? Stream.of(OTHERS) : Stream.empty())
                .toList();
    }

    /** Grows with each new layer, which every mask must then allow for. */
    int count() {
        return layers.size() + (full ? 1 : 0);
    }

    String layer(FilterBits bits) {
        FilterBits key = key(bits);
        if (!layers.containsKey(key) && layers.size() < MAX_LAYERS - 1) {
            layers.put(key, names.take(name(key)));
        } else if (!layers.containsKey(key)) {
            full = true;
            warnings.accept("the game has more than 63 different filters; the rest share the layer \"" + OTHERS
                    + "\", which every mask is shown to accept");
        }
        return layers.getOrDefault(key, OTHERS);
    }

    /** The layers that a body with these bits may meet, or null for all. */
    @Nullable
    List<String> mask(FilterBits bits) {
        return those(other -> rule == FilterRule.BOTH
                ? (bits.mask() & other.group()) != 0
                : rule.collide(bits.group(), bits.mask(), other.group(), other.mask()));
    }

    /** The layers whose group is in a mask, or null for all. */
    @Nullable
    List<String> acceptedBy(int mask) {
        return those(other -> (mask & other.group()) != 0);
    }

    private @Nullable List<String> those(Predicate<FilterBits> accepted) {
        List<String> found = new ArrayList<>();
        layers.forEach((bits, name) -> {
            if (accepted.test(bits)) {
                found.add(name);
            }
        });
        if (full) {
            found.add(OTHERS);
        }
        return found.size() == count() ? null : found;
    }

    private FilterBits key(FilterBits bits) {
        return rule == FilterRule.BOTH ? new FilterBits(bits.group(), -1) : bits;
    }

    /** A level's own name if one fits, and otherwise the numbers that the game's code has. */
    private String name(FilterBits key) {
        LevelPlan plan = level;
        String own = plan == null
                ? ""
                : plan.scene.layerNames().stream()
                        .filter(layer -> key(plan.filters.ofLayer(layer)).equals(key))
                        .collect(Collectors.joining("+"));
        if (!own.isEmpty()) {
            return own;
        }
        String shared = plan == null ? "" : plan.filters.layersIn(key.group());
        String group = "group 0x" + Integer.toHexString(key.group());
        String numbers = rule == FilterRule.BOTH ? group : group + ", mask 0x" + Integer.toHexString(key.mask());
        return shared.isEmpty() ? numbers : shared + " (" + numbers + ")";
    }
}
