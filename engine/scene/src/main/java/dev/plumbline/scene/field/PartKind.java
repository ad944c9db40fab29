package dev.plumbline.scene.field;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.SceneQuery;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A kind of item that a prefab can hold, and the list of them that it has.
 *
 * @param key the list's key in a file
 */
public record PartKind<T extends Item>(
        String key, Table<T> table, Function<Prefab, Items<T>> getter, BiFunction<Prefab, Items<T>, Prefab> setter) {
    public static final PartKind<Body> BODIES =
            new PartKind<>("bodies", BodyFields.BODY, Prefab::bodies, Prefab::withBodies);
    public static final PartKind<Joint> JOINTS =
            new PartKind<>("joints", JointFields.JOINT, Prefab::joints, Prefab::withJoints);
    public static final PartKind<SceneQuery> QUERIES =
            new PartKind<>("queries", QueryFields.QUERY, Prefab::queries, Prefab::withQueries);
    public static final PartKind<Marker> MARKERS =
            new PartKind<>("markers", SceneFields.MARKER, Prefab::markers, Prefab::withMarkers);
    public static final PartKind<Instance> INSTANCES =
            new PartKind<>("instances", SceneFields.INSTANCE, Prefab::instances, Prefab::withInstances);

    /** The kinds that an instance adds to a scene's lists. A nested instance adds only its parts. */
    public static final List<PartKind<?>> EXPANDED = List.of(BODIES, JOINTS, QUERIES, MARKERS);

    /** In the order of a saved file. */
    public static final List<PartKind<?>> ALL = List.of(BODIES, JOINTS, QUERIES, MARKERS, INSTANCES);

    /** The kind whose list has this key, if a prefab has such a list. */
    public static @Nullable PartKind<?> withKey(String key) {
        for (PartKind<?> kind : ALL) {
            if (kind.key.equals(key)) {
                return kind;
            }
        }
        return null;
    }

    /** Whether a prefab can hold the item. */
    public static boolean holds(Item item) {
        return ALL.stream().anyMatch(kind -> kind.table.type().isInstance(item));
    }

    /** Whether an override may have this key. Those that say which parts there are belong to the prefab alone. */
    public static boolean canOverride(String key) {
        return !key.equals("id") && !key.equals("prefab");
    }

    public Items<T> items(Prefab prefab) {
        return getter.apply(prefab);
    }

    public Prefab withItems(Prefab prefab, Items<T> items) {
        return setter.apply(prefab, items);
    }

    /** Does {@link Items#withAll} for each kind that a prefab can hold. */
    public static Prefab withAll(Prefab prefab, Collection<? extends Item> items) {
        Prefab result = prefab;
        for (PartKind<?> kind : ALL) {
            result = kind.withOfKind(result, items);
        }
        return result;
    }

    /** A copy without the items that have these ids. */
    public static Prefab without(Prefab prefab, Collection<String> ids) {
        Prefab result = prefab;
        for (PartKind<?> kind : ALL) {
            result = kind.withoutOfKind(result, ids);
        }
        return result;
    }

    /** Changes every item that a prefab lists. Each must keep its kind. */
    public static Prefab mapAll(Prefab prefab, UnaryOperator<Item> change) {
        Prefab result = prefab;
        for (PartKind<?> kind : ALL) {
            result = kind.map(result, change);
        }
        return Objects.equals(result, prefab) ? prefab : result;
    }

    private Prefab withOfKind(Prefab prefab, Collection<? extends Item> items) {
        List<T> own = items.stream()
                .filter(table.type()::isInstance)
                .map(table.type()::cast)
                .toList();
        return own.isEmpty() ? prefab : withItems(prefab, items(prefab).withAll(own));
    }

    private Prefab withoutOfKind(Prefab prefab, Collection<String> ids) {
        return withItems(prefab, items(prefab).without(ids));
    }

    private Prefab map(Prefab prefab, UnaryOperator<Item> change) {
        return withItems(prefab, items(prefab).map(item -> table.type().cast(change.apply(item))));
    }
}
