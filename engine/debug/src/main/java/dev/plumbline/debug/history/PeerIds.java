package dev.plumbline.debug.history;

import dev.plumbline.core.Vec3;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the id that one recording has for each thing of another's frame. */
final class PeerIds {
    private static final Pattern NUMBER = Pattern.compile(" #\\d+");

    private final Map<String, String> ids = new HashMap<>();

    /** What the game called it: an id without the " #2" that a recording adds. */
    static String name(String id) {
        return id.indexOf('#') < 0 ? id : withoutNumbers(id);
    }

    /** The same for every id in a text. */
    static String withoutNumbers(String text) {
        return NUMBER.matcher(text).replaceAll("");
    }

    /**
     * Pairs the things of each name in their order. Where one side has more, it passes over those that best explain the
     * rest, so that the one that is left over is the one that is missing.
     */
    <T> void pair(Collection<T> ours, Collection<T> theirs, Function<T, String> id, Function<T, Vec3> state) {
        Function<T, String> name = id.andThen(PeerIds::name);
        Map<String, List<T>> known = ours.stream().collect(Collectors.groupingBy(name));
        Set<String> taken = ours.stream().map(id).collect(Collectors.toSet());
        theirs.stream().collect(Collectors.groupingBy(name)).forEach((called, there) -> {
            List<T> here = known.getOrDefault(called, List.of());
            there.stream().map(id).forEach(own -> ids.put(own, taken.contains(own) ? own + " of the other run" : own));
            if (here.size() <= there.size()) {
                align(here, there, state, (our, their) -> ids.put(id.apply(their), id.apply(our)));
            } else {
                align(there, here, state, (their, our) -> ids.put(id.apply(their), id.apply(our)));
            }
        });
    }

    /** Gives each of the fewer the nearest of the others that keeps both in order and leaves enough for the rest. */
    private static <T> void align(List<T> fewer, List<T> more, Function<T, Vec3> state, BiConsumer<T, T> pair) {
        int next = 0;
        for (int i = 0; i < fewer.size(); i++) {
            Vec3 place = state.apply(fewer.get(i));
            int best = next;
            double least = Double.POSITIVE_INFINITY;
            for (int j = next; j <= more.size() - (fewer.size() - i) && least > 0; j++) {
                double distance = place.distanceTo(state.apply(more.get(j)));
                if (distance < least) {
                    least = distance;
                    best = j;
                }
            }
            pair.accept(fewer.get(i), more.get(best));
            next = best + 1;
        }
    }

    Map<String, String> result() {
        return ids;
    }
}
