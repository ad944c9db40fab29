package dev.plumbline.scene.prefab;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.parent.Parents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out the parts of instances, one level at a time. An instance opens into its prefab's items, overridden, placed
 * and renamed. A nested instance comes out as an instance like any other, with the overrides that reach into it, and is
 * opened in turn. So unlinking the outer level changes no part by a bit. Any thread may use it.
 */
public final class Expander {
    /**
     * One part, and where it comes from.
     *
     * @param holder the innermost instance that it is a part of, placed and with all overrides that reach it
     * @param defined as the holder's prefab lists it
     * @param local as the overrides leave it, still in that prefab's frame
     */
    public record Part(Instance holder, Item defined, Item local) {}

    private record Opened(Prefab local, Map<String, Instance> nested) {}

    private static final int MOST_KEPT = 1024;
    private static final int LONG_ID = 10_000;

    /** Instances that were looked into. Without them, finding each part would hand all overrides down again. */
    private final IdentityHashMap<Instance, Opened> lately = new IdentityHashMap<>();

    private final Map<String, Prefab> prefabs;
    private final PrefabSizes sizes;
    private final ScaledShapes shapes;

    public Expander(Map<String, Prefab> prefabs, Map<String, ShapeDef> namedShapes) {
        this.prefabs = prefabs;
        this.shapes = new ScaledShapes(namedShapes);
        this.sizes = new PrefabSizes(prefabs, shapes);
    }

    public PrefabSizes sizes() {
        return sizes;
    }

    public Placement placement(Instance instance) {
        return new Placement(instance, shapes);
    }

    /** Hands over every part, those of nested instances last. An instance that the rules refuse may have none. */
    public void expand(Instance instance, Consumer<Item> parts) {
        for (Item item : open(instance)) {
            if (item instanceof Instance nested) {
                expand(nested, parts);
            } else {
                parts.accept(item);
            }
        }
    }

    /** Visits an instance and then those within it, however deep, each with what {@link #open} gives. */
    public void forEachInstance(Instance instance, BiConsumer<Instance, List<Item>> visitor) {
        List<Item> items = open(instance);
        visitor.accept(instance, items);
        for (Item item : items) {
            if (item instanceof Instance nested) {
                forEachInstance(nested, visitor);
            }
        }
    }

    /** The items that the instance's prefab lists, as they are in the instance. Nested instances stay instances. */
    public List<Item> open(Instance instance) {
        if (!sizes.canExpand(instance.prefab())) {
            return List.of();
        }
        Prefab local = overridden(instance);
        Placement placement = placement(instance);
        List<Item> items = new ArrayList<>();
        for (PartKind<?> kind : PartKind.ALL) {
            for (Item item : kind.items(local)) {
                items.add(placed(instance, placement, item));
            }
        }
        return items;
    }

    /** The instance's prefab with the instance's overrides, still in its own frame. */
    public Prefab overridden(Instance instance) {
        Prefab prefab = prefab(instance);
        if (instance.overrides().isEmpty()) {
            return prefab;
        }
        Map<String, Item> changed = new HashMap<>();
        Map<String, Map<String, PartOverride>> handedDown = new HashMap<>();
        instance.overrides().forEach((path, override) -> {
            Item item = prefab.find(path);
            Instance nested = item == null ? holderOf(prefab, path) : null;
            if (item != null) {
                changed.put(path, override.applyTo(item));
            } else if (nested != null) {
                handedDown
                        .computeIfAbsent(nested.id(), id -> new LinkedHashMap<>(nested.overrides()))
                        .merge(pathIn(nested, path), override, PartOverride::then);
            }
        });
        handedDown.forEach((id, overrides) -> changed.put(
                id, ((Instance) changed.getOrDefault(id, prefab.instances().require(id))).withOverrides(overrides)));
        return PartKind.withAll(prefab, changed.values());
    }

    /** An item of the instance's prefab, as it is in the instance. */
    public Item placed(Instance instance, Item local) {
        return placed(instance, placement(instance), local);
    }

    private Item placed(Instance instance, Placement placement, Item listed) {
        return named(instance, placement.apply(inFrame(instance, listed, 0)));
    }

    /** A child in the prefab's frame and not its parent's. One whose parent is wrong is left for the rules to report. */
    private Item inFrame(Instance instance, Item listed, int levels) {
        Body parent = levels <= Parents.MOST_LEVELS ? parentOf(instance, listed, levels) : null;
        return parent == null ? listed : Parents.inWorld((Body) listed, parent);
    }

    /** The body that an item of the instance's prefab rides on, overridden and in that prefab's frame; or null. */
    @Nullable
    Body parentOf(Instance instance, Item listed, int levels) {
        String id = listed instanceof Body body ? body.parent() : null;
        if (id == null) {
            return null;
        }
        Instance unplaced = instance.withPosition(Vec3.ZERO)
                .withRotation(Rotation.NONE)
                .withScale(1)
                .withGroup(null);
        Part parent = part(unplaced, id);
        return parent != null && parent.local instanceof Body body
                ? (Body) named(parent.holder, placement(parent.holder).apply(inFrame(parent.holder, body, levels + 1)))
                : null;
    }

    private static Item named(Instance instance, Item local) {
        Item placed = PartNames.map(local, id -> instance.id() + "/" + id);
        return instance.group() == null || PartNames.groupOf(local) != null
                ? placed
                : PartNames.inGroup(placed, instance.group());
    }

    /** The part or nested instance that has this id within the instance's prefab, or null. */
    public @Nullable Part part(Instance instance, String path) {
        if (!sizes.canExpand(instance.prefab())) {
            return null;
        }
        Prefab prefab = prefab(instance);
        Item defined = prefab.find(path);
        if (defined != null) {
            PartOverride override = instance.overrides().get(path);
            return new Part(instance, defined, override == null ? defined : override.applyTo(defined));
        }
        Instance nested = holderOf(prefab, path);
        if (nested == null) {
            return null;
        }
        return part(nested(instance, nested), pathIn(nested, path));
    }

    /** One of the instances that an instance's prefab lists, as it is in that instance. */
    private synchronized Instance nested(Instance instance, Instance nested) {
        if (lately.size() > MOST_KEPT) {
            lately.clear();
        }
        Opened opened = lately.computeIfAbsent(instance, key -> new Opened(overridden(key), new HashMap<>()));
        return opened.nested.computeIfAbsent(nested.id(), id ->
                (Instance) placed(instance, opened.local.instances().require(id)));
    }

    /** The item that has this id within a prefab, its instances' parts included, as its own prefab has it; or null. */
    public @Nullable Item find(Prefab prefab, String id) {
        Item item = prefab.find(id);
        Instance nested = item == null ? holderOf(prefab, id) : null;
        Part part = nested == null ? null : part(nested, pathIn(nested, id));
        return part == null ? item : part.local;
    }

    /** The prefab's instance that has a part with this id, or null. An id may hold slashes of its own. */
    public @Nullable Instance holderOf(Prefab prefab, String id) {
        // Each slash costs a copy of what comes before it, which for a very long id would take minutes.
        int longest = id.length() < LONG_ID
                ? id.length()
                : prefab.instances().stream()
                        .mapToInt(nested -> nested.id().length())
                        .max()
                        .orElse(0);
        for (int slash = id.indexOf('/'); slash >= 0 && slash <= longest; slash = id.indexOf('/', slash + 1)) {
            Instance nested = prefab.instances().find(id.substring(0, slash));
            if (nested != null && sizes.canExpand(nested.prefab())) {
                String path = pathIn(nested, id);
                if (prefab(nested).find(path) != null || holderOf(prefab(nested), path) != null) {
                    return nested;
                }
            }
        }
        return null;
    }

    /** Whether the instance has a part or a nested instance with this id in the scene. */
    public boolean isPart(Instance instance, String id) {
        return id.startsWith(instance.id() + "/") && part(instance, pathIn(instance, id)) != null;
    }

    /** Some of the ids within a prefab, for suggestions: those that it lists, and those that its instances' prefabs do. */
    public Stream<String> paths(String name) {
        Prefab prefab = prefabs.getOrDefault(name, Prefab.EMPTY);
        return Stream.concat(
                prefab.items().map(Item::id),
                prefab.instances().stream()
                        .flatMap(nested -> prefabs.getOrDefault(nested.prefab(), Prefab.EMPTY)
                                .items()
                                .map(item -> nested.id() + "/" + item.id())));
    }

    /** The id that a part of the instance has within the instance's prefab. */
    public static String pathIn(Instance instance, String partId) {
        return partId.substring(instance.id().length() + 1);
    }

    private Prefab prefab(Instance instance) {
        return Objects.requireNonNull(prefabs.get(instance.prefab()));
    }
}
