package dev.plumbline.scene.prefab;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Rounding;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How much each prefab comes to, found without expanding any, so that a small file which would fill the memory is refused
 * at once. Prefabs are taken from the innermost out (Kahn's topological sort), which also leaves over those in a cycle.
 */
public final class PrefabSizes {
    /** Of bodies, and of the joints, queries and markers together. */
    private static final int MOST_PARTS = 1_000_000;

    private static final int MOST_INSTANCES = 4_000_000;

    /** Each part has its own copy of its path. */
    private static final int MOST_PATH_KEYS = 10_000_000;

    /** Each level lengthens the ids of all within it. */
    private static final int MOST_ID_CHARACTERS = 256_000_000;

    /** It keeps the expansion well within the stack. */
    private static final int MOST_NESTING = 256;

    /** A shape is copied for each scale, so a few lines can ask for a million copies of a terrain. */
    private static final int MOST_SCALED_POINTS = 100_000_000;

    /** What some instances expand to. The counts are doubles, since they can grow past any integer. */
    public record Size(
            double bodies, double others, double instances, double idCharacters, double pathKeys, int nesting) {
        private static final Size NONE = new Size(0, 0, 0, 0, 0, 0);

        /** The limit that it passes, as in "more bodies than the limit of 1,000,000", or null. */
        public @Nullable String excess() {
            if (bodies > MOST_PARTS) {
                return "more bodies than the limit of 1,000,000";
            } else if (others > MOST_PARTS) {
                return "more joints, queries and markers than the limit of 1,000,000";
            } else if (nesting > MOST_NESTING) {
                return "prefabs within one another deeper than the nesting limit of 256";
            } else if (instances > MOST_INSTANCES) {
                return "more instances than the limit of 4,000,000";
            } else if (pathKeys > MOST_PATH_KEYS) {
                return "more keys of paths than the limit of 10,000,000";
            }
            return idCharacters > MOST_ID_CHARACTERS ? "more text in ids than the limit of 256 MB" : null;
        }
    }

    /**
     * A prefab that holds itself.
     *
     * @param prefabs each holds the next, and the last holds the first
     * @param instance the position, in the last one's list, of its instance of the first
     */
    public record Cycle(List<String> prefabs, int instance) {}

    private final Map<String, Prefab> prefabs;
    private final ScaledShapes shapes;
    private final Map<String, Size> sizes = new HashMap<>();
    private final List<String> innermostFirst = new ArrayList<>();

    PrefabSizes(Map<String, Prefab> prefabs, ScaledShapes shapes) {
        this.shapes = shapes;
        this.prefabs = prefabs;
        Map<String, List<String>> holders = new HashMap<>();
        Map<String, Integer> waiting = new HashMap<>();
        Deque<String> ready = new ArrayDeque<>();
        prefabs.forEach((name, prefab) -> {
            for (Instance nested : prefab.instances()) {
                if (prefabs.containsKey(nested.prefab())) {
                    holders.computeIfAbsent(nested.prefab(), key -> new ArrayList<>())
                            .add(name);
                    waiting.merge(name, 1, Integer::sum);
                }
            }
            if (!waiting.containsKey(name)) {
                ready.add(name);
            }
        });
        while (!ready.isEmpty()) {
            String name = ready.remove();
            sizes.put(name, measure(prefab(name)));
            innermostFirst.add(name);
            for (String holder : holders.getOrDefault(name, List.of())) {
                if (waiting.merge(holder, -1, Integer::sum) == 0) {
                    ready.add(holder);
                }
            }
        }
    }

    /** The names, each after all that it holds. Those that hold a cycle are left out. */
    public List<String> innermostFirst() {
        return innermostFirst;
    }

    /** Null for a prefab that is unknown or holds a cycle. */
    public @Nullable Size of(String prefab) {
        return sizes.get(prefab);
    }

    /** Whether the prefab is known, holds no cycle and is within the limits. */
    public boolean canExpand(String prefab) {
        Size size = sizes.get(prefab);
        return size != null && size.excess() == null;
    }

    /** The parts of these instances together. An instance of a prefab that has no size has none. */
    public Size of(List<Instance> instances) {
        double bodies = 0;
        double others = 0;
        double count = instances.size();
        double characters = 0;
        double keys = 0;
        int nesting = 0;
        for (Instance instance : instances) {
            Size size = sizes.getOrDefault(instance.prefab(), Size.NONE);
            bodies += size.bodies;
            others += size.others;
            count += size.instances;
            characters += size.idCharacters
                    + (size.bodies + size.others + size.instances)
                            * (instance.id().length() + 1);
            keys += size.pathKeys;
            nesting = Math.max(nesting, size.nesting);
        }
        return new Size(bodies, others, count, characters, keys, nesting);
    }

    /** The limit that a scene's instances pass, worded as {@link Size#excess} does, or null. Its own bodies count too. */
    public @Nullable String excessOf(Prefab own) {
        Size parts = of(own.instances());
        String excess = new Size(
                        parts.bodies + own.bodies().size(),
                        parts.others,
                        parts.instances,
                        parts.idCharacters,
                        parts.pathKeys,
                        parts.nesting)
                .excess();
        return excess == null && scalesTooMuch(own.instances())
                ? "more points in scaled copies of shapes than the limit of 100,000,000"
                : excess;
    }

    /** It takes each prefab once for each of its scales, and leaves overrides out of account. */
    private boolean scalesTooMuch(List<Instance> instances) {
        Map<String, Set<Double>> scales = new HashMap<>();
        addScales(instances, 1, scales);
        double points = 0;
        for (int i = innermostFirst.size() - 1; i >= 0 && points <= MOST_SCALED_POINTS; i--) {
            Prefab prefab = prefab(innermostFirst.get(i));
            Set<Double> own = Objects.requireNonNullElse(scales.remove(innermostFirst.get(i)), Set.of());
            int copies = own.size() - (own.contains(1.0) ? 1 : 0);
            points += copies == 0 ? 0 : copies * shapes.pointsIn(prefab);
            own.forEach(scale -> addScales(prefab.instances(), scale, scales));
        }
        return points > MOST_SCALED_POINTS;
    }

    private static void addScales(List<Instance> instances, double outer, Map<String, Set<Double>> scales) {
        for (Instance instance : instances) {
            scales.computeIfAbsent(instance.prefab(), name -> new HashSet<>())
                    .add(outer == 1 ? instance.scale() : Rounding.denoise(instance.scale() * outer));
        }
    }

    /** One cycle for each tangle of prefabs. */
    public List<Cycle> cycles() {
        List<Cycle> cycles = new ArrayList<>();
        Set<String> seen = new HashSet<>(sizes.keySet());
        for (String start : prefabs.keySet()) {
            List<String> path = new ArrayList<>();
            String name = start;
            int position = 0;
            while (seen.add(name)) {
                path.add(name);
                // A prefab has no size only because one that it holds has none.
                List<Instance> nested = prefab(name).instances();
                position = 0;
                while (!isUnsized(nested.get(position).prefab())) {
                    position++;
                }
                name = nested.get(position).prefab();
            }
            if (path.contains(name)) {
                cycles.add(new Cycle(List.copyOf(path.subList(path.indexOf(name), path.size())), position));
            }
        }
        return cycles;
    }

    private boolean isUnsized(String name) {
        return prefabs.containsKey(name) && !sizes.containsKey(name);
    }

    private Prefab prefab(String name) {
        return Objects.requireNonNull(prefabs.get(name));
    }

    private Size measure(Prefab prefab) {
        Size nested = of(prefab.instances());
        return new Size(
                nested.bodies + prefab.bodies().size(),
                nested.others
                        + prefab.joints().size()
                        + prefab.queries().size()
                        + prefab.markers().size(),
                nested.instances,
                nested.idCharacters
                        + prefab.items().mapToLong(item -> item.id().length()).sum(),
                nested.pathKeys
                        + prefab.bodies().stream()
                                .map(Body::path)
                                .filter(Objects::nonNull)
                                .mapToLong(path -> path.keys().size())
                                .sum(),
                nested.nesting + 1);
    }
}
