package dev.plumbline.plugins.bullet;

import dev.plumbline.plugins.bullet.binding.FilterRule;
import dev.plumbline.plugins.support.CollisionFilter;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Packs a scene's layers, masks and matrix into an engine's few bits. Things that filter alike are one kind. Each layer
 * starts with a group for all of its kinds, and kinds get further groups only where the engine's rule needs them.
 */
final class FilterPlan {
    private record Kind(CollisionFilter filter, boolean sensor, CollisionFilter asSensor) {
        /** Whether the two collide, or one senses the other. */
        boolean meets(Kind other) {
            return (sensor || other.sensor) ? asSensor.collidesWith(other.asSensor) : filter.collidesWith(other.filter);
        }
    }

    private record Key(String layer, @Nullable List<String> mask, boolean sensor) {}

    private static final Body PLAIN = Body.of("plain", new ShapeDef.Sphere(1));

    private final Scene scene;
    private final FilterRule rule;
    private final int[] bits;
    private final Map<Key, Integer> numbers = new HashMap<>();
    private final List<Kind> kinds = new ArrayList<>();
    /** For each kind, the first thing that is of it, in words. */
    private final List<String> examples = new ArrayList<>();
    /** For each kind, the kinds that it should meet. */
    private final List<BitSet> rows = new ArrayList<>();
    /** For each of the engine's groups that is in use, the kinds in it. */
    private final List<BitSet> members = new ArrayList<>();

    private final int[] groups;
    private final int[] masks;

    FilterPlan(Scene scene, FilterRule rule, Transfer losses) {
        this.scene = scene;
        this.rule = rule;
        bits = rule.groups();
        Map<Kind, Integer> known = new HashMap<>();
        Set<String> layers = new LinkedHashSet<>(List.of(Layer.DEFAULT_NAME));
        scene.bodies().forEach(body -> layers.add(body.layer()));
        layers.addAll(scene.layerNames());
        layers.forEach(layer -> enter(known, new Key(layer, null, false), "the layer " + layer));
        scene.bodies().forEach(body -> enter(known, key(body), body.id()));
        scene.characters().forEach(character -> enter(known, key(character), character.id()));
        for (Kind kind : kinds) {
            BitSet row = new BitSet();
            IntStream.range(0, kinds.size())
                    .filter(other -> kind.meets(kinds.get(other)))
                    .forEach(row::set);
            rows.add(row);
        }
        groups = new int[kinds.size()];
        masks = new int[kinds.size()];
        groupByLayer(layers);
        if (!separate()) {
            groupByRow();
            separate();
        }
        for (int kind = 0; kind < kinds.size(); kind++) {
            int other = wrongWith(kind);
            if (other >= 0) {
                losses.lost(
                        null,
                        "that " + examples.get(kind) + " and " + examples.get(other)
                                + (rows.get(kind).get(other) ? " meet" : " pass through each other")
                                + ", as the engine has only "
                                + bits.length + " groups for a level");
            }
        }
    }

    FilterBits of(Body body) {
        return of(key(body));
    }

    FilterBits of(SceneCharacter character) {
        return of(key(character));
    }

    FilterBits ofLayer(String layer) {
        return of(new Key(layer, null, false));
    }

    /** The layers that have something in a group, joined by plus signs. It is empty for a group that is not in use. */
    String layersIn(int group) {
        return IntStream.range(0, kinds.size())
                .filter(kind -> groups[kind] == group)
                .mapToObj(kind -> kinds.get(kind).filter.layer())
                .distinct()
                .collect(Collectors.joining("+"));
    }

    private FilterBits of(Key key) {
        Integer kind = numbers.get(key);
        if (kind == null) {
            throw new IllegalArgumentException(
                    "the level has no layer \"" + key.layer + "\"; it has " + String.join(", ", scene.layerNames()));
        }
        return new FilterBits(groups[kind], masks[kind]);
    }

    private static Key key(Body body) {
        return new Key(body.layer(), body.mask(), body.sensor());
    }

    private static Key key(SceneCharacter character) {
        return new Key(character.layer(), character.mask(), false);
    }

    private void enter(Map<Kind, Integer> known, Key key, String example) {
        if (!numbers.containsKey(key)) {
            Body solid = PLAIN.withLayer(key.layer).withMask(key.mask);
            Kind kind = new Kind(
                    CollisionFilter.of(scene, solid), key.sensor, CollisionFilter.of(scene, solid.withSensor(true)));
            if (known.putIfAbsent(kind, kinds.size()) == null) {
                kinds.add(kind);
                examples.add(example);
            }
            numbers.put(key, known.get(kind));
        }
    }

    private void groupByLayer(Set<String> layers) {
        List<String> order = List.copyOf(layers);
        group(kind -> order.indexOf(kinds.get(kind).filter.layer()));
    }

    /** When groups run out, layers that filter alike share one. */
    private void groupByRow() {
        Map<BitSet, Integer> order = new HashMap<>();
        rows.forEach(row -> order.putIfAbsent(row, order.size()));
        Map<String, Integer> ofLayer = new HashMap<>();
        for (int kind = 0; kind < kinds.size(); kind++) {
            ofLayer.putIfAbsent(kinds.get(kind).filter.layer(), order.get(rows.get(kind)));
        }
        group(kind -> ofLayer.getOrDefault(kinds.get(kind).filter.layer(), 0));
    }

    private void group(Function<Integer, Integer> place) {
        members.clear();
        for (int kind = 0; kind < kinds.size(); kind++) {
            int group = Math.min(place.apply(kind), bits.length - 1);
            while (members.size() <= group) {
                members.add(new BitSet());
            }
            members.get(group).set(kind);
        }
    }

    /** Gives kinds groups of their own until every pair is right, and says whether that came about. */
    private boolean separate() {
        while (true) {
            fill();
            // The last kind goes first, so that a layer's plain kind keeps the layer's group.
            int wrong = kinds.size() - 1;
            while (wrong >= 0 && (wrongWith(wrong) < 0 || alike(wrong).equals(groupOf(wrong)))) {
                wrong--;
            }
            if (wrong < 0 || members.size() == bits.length) {
                return wrong < 0;
            }
            BitSet moved = alike(wrong);
            groupOf(wrong).andNot(moved);
            members.add(moved);
        }
    }

    private BitSet groupOf(int kind) {
        return members.stream().filter(group -> group.get(kind)).findFirst().orElseThrow();
    }

    /** The kinds in the same group that should meet just what this one should. */
    private BitSet alike(int kind) {
        BitSet alike = new BitSet();
        groupOf(kind).stream()
                .filter(other -> rows.get(other).equals(rows.get(kind)))
                .forEach(alike::set);
        return alike;
    }

    /** Where both must agree, a mask accepts a group for the sake of any member. Where one is enough, only for all. */
    private void fill() {
        for (int kind = 0; kind < kinds.size(); kind++) {
            masks[kind] =
                    (rows.get(kind).get(0) ? rule.reserved() : 0) | (rule == FilterRule.BOTH ? FilterRule.NO_LAYER : 0);
            for (int group = 0; group < members.size(); group++) {
                BitSet in = members.get(group);
                BitSet unmet = (BitSet) in.clone();
                unmet.andNot(rows.get(kind));
                if (rule == FilterRule.BOTH ? !unmet.equals(in) : unmet.isEmpty()) {
                    masks[kind] |= bits[group];
                }
                if (in.get(kind)) {
                    groups[kind] = bits[group];
                }
            }
        }
    }

    /** A kind that the engine would treat wrongly with this one, or -1. */
    private int wrongWith(int kind) {
        for (int other = 0; other < kinds.size(); other++) {
            if (rule.collide(groups[kind], masks[kind], groups[other], masks[other])
                    != rows.get(kind).get(other)) {
                return other;
            }
        }
        return -1;
    }
}
