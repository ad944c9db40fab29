package dev.plumbline.scene.check;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.Latecomers;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.prefab.Expander;
import dev.plumbline.scene.text.Words;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules for what refers to a layer or an id. */
final class Names {
    private final Scene scene;
    private final Report report;
    private final Set<String> layers;
    private final Map<String, Body> added;

    /** The prefab whose ids are meant, or null for the scene's. */
    private final @Nullable Prefab prefab;

    private final Set<String> latecomers;

    private @Nullable Expander expander;

    Names(Scene scene, Report report) {
        this.prefab = null;
        this.latecomers = Latecomers.of(scene).ids();
        this.added = new LinkedHashMap<>();
        this.scene = scene;
        this.report = report;
        this.layers = new LinkedHashSet<>(scene.layerNames());
        scene.addedBodies().forEach(body -> added.putIfAbsent(body.id(), body));
    }

    private Names(Names outer, Prefab prefab) {
        this.scene = outer.scene;
        this.report = outer.report;
        this.layers = outer.layers;
        this.added = Map.of();
        this.latecomers = Set.of();
        this.prefab = prefab;
        this.expander = outer.expander();
    }

    /** The rules within a prefab, which has ids of its own, and the scene's layers and groups. */
    Names in(Prefab inner) {
        return new Names(this, inner);
    }

    /** Whether an action adds the joint or the character with this id. */
    boolean isLatecomer(String id) {
        return latecomers.contains(id);
    }

    Expander expander() {
        if (expander == null) {
            expander = new Expander(scene.prefabs(), scene.shapes());
        }
        return expander;
    }

    /** Whether the id may be that of a part which is missing only because its instance is wrong, and reported. */
    private boolean isUnexpanded(String id) {
        Items<Instance> instances = prefab == null ? scene.instances() : prefab.instances();
        Instance instance = id.indexOf('/') < 0 ? null : instances.find(id.substring(0, id.indexOf('/')));
        return instance != null
                && (!expander().sizes().canExpand(instance.prefab())
                        || (prefab == null
                                && scene.find(id) == null
                                && expander().isPart(instance, id)));
    }

    private @Nullable Item inPrefab(Place place, ValueType.Target target, String name, Prefab within) {
        Item item = expander().find(within, name);
        if (item == null) {
            Iterable<String> ids =
                    () -> within.items().filter(target::fits).map(Item::id).iterator();
            report.add(
                    place,
                    "unknown " + target.noun() + " " + Words.quote(name)
                            + (scene.own().find(name) != null
                                            || scene.characters().has(name)
                                    ? "; a prefab can name only its own parts"
                                    : report.suggest(name, ids)));
        } else if (!target.fits(item)) {
            report.add(place, misfit(name, item, target));
        } else {
            refuseArt(place, target, name, item);
        }
        return item;
    }

    private static String misfit(String name, Item item, ValueType.Target target) {
        return Words.quote(name) + " is " + ItemKind.of(item).one() + ", not a " + target.noun();
    }

    /** Reports a reference body where a simulated one is needed, and says whether it did. */
    private boolean refuseArt(Place place, ValueType.Target target, String name, Item item) {
        boolean refused =
                item instanceof Body body && body.reference() && target != ValueType.Target.ANY_BODY_OR_CHARACTER;
        if (refused) {
            report.add(place, Words.quote(name) + " is a reference body, which is not simulated");
        }
        return refused;
    }

    /** Returns the item that the name stands for, or null if it is a layer or is wrong. */
    @Nullable
    Item check(Place place, ValueType.Target target, String name) {
        if (target == ValueType.Target.LAYER) {
            layer(place, name);
            return null;
        }
        if (isUnexpanded(name)) {
            return null;
        } else if (prefab != null && target != ValueType.Target.GROUP) {
            return inPrefab(place, target, name, prefab);
        }
        Item item = find(target, name);
        if (item == null) {
            Item other = added.containsKey(name) ? added.get(name) : scene.find(name);
            Iterable<String> ids = () -> target.candidates(scene).map(Item::id).iterator();
            report.add(
                    place,
                    other != null
                            ? misfit(name, other, target)
                            : "unknown " + target.noun() + " " + Words.quote(name) + report.suggest(name, ids));
        } else if (refuseArt(place, target, name, item)) {
            return null;
        } else if (target == ValueType.Target.BODY && !scene.bodies().has(name)) {
            report.add(
                    place,
                    Words.quote(name)
                            + " is added by an action, but joints are made when the scene loads, unless an action adds them too");
        }
        return item;
    }

    /** The item of a fitting kind that has an id, which may be a body that an action adds. It reports nothing. */
    @Nullable
    Item find(ValueType.Target target, String id) {
        for (ItemKind<?> kind : ItemKind.ALL) {
            Item item = kind.items(scene).find(id);
            if (item != null && target.fits(item)) {
                return item;
            }
        }
        Body body = added.get(id);
        return body != null && target.fits(body) ? body : null;
    }

    void layer(Place place, @Nullable String name) {
        if (name != null && !layers.contains(name) && !report.isUnread(Place.ROOT.key("layers"))) {
            String hint = report.suggest(name, layers);
            report.add(
                    place, "unknown layer " + Words.quote(name) + (hint.isEmpty() ? "; add it to \"layers\"" : hint));
        }
    }
}
