package dev.plumbline.scene.check;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.ValueType;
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
    private final Map<String, Body> added = new LinkedHashMap<>();

    Names(Scene scene, Report report) {
        this.scene = scene;
        this.report = report;
        this.layers = new LinkedHashSet<>(scene.layerNames());
        scene.addedBodies().forEach(body -> added.putIfAbsent(body.id(), body));
    }

    /** Returns the item that the name stands for, or null if it is a layer or is wrong. */
    @Nullable
    Item check(Place place, ValueType.Target target, String name) {
        if (target == ValueType.Target.LAYER) {
            layer(place, name);
            return null;
        }
        Item item = find(target, name);
        if (item == null) {
            Item other = added.containsKey(name) ? added.get(name) : scene.find(name);
            Iterable<String> ids = () -> target.candidates(scene).map(Item::id).iterator();
            report.add(
                    place,
                    other != null
                            ? Words.quote(name) + " is a " + ItemKind.of(other).noun() + ", not a " + target.noun()
                            : "unknown " + target.noun() + " " + Words.quote(name) + report.suggest(name, ids));
        } else if (item instanceof Body body && body.reference() && target != ValueType.Target.ANY_BODY_OR_CHARACTER) {
            report.add(place, Words.quote(name) + " is a reference body, which is not simulated");
            return null;
        } else if (target == ValueType.Target.BODY && !scene.bodies().has(name)) {
            report.add(place, Words.quote(name) + " is added by an action, but joints are made when the scene loads");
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
