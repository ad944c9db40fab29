package dev.plumbline.scene.check;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.text.Words;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
        for (Action action : scene.actions()) {
            if (action.effect() instanceof Action.Add add) {
                added.putIfAbsent(add.target(), add.body());
            }
        }
    }

    /** Returns the item that the name stands for, or null if it is a layer or is wrong. */
    @Nullable
    Item check(Place place, ValueType.Target target, String name) {
        return switch (target) {
            case LAYER -> {
                layer(place, name);
                yield null;
            }
            case GROUP -> group(place, name);
            case BODY -> loadedBody(place, name);
            case BODY_OR_CHARACTER -> bodyOrCharacter(place, name);
            case ANY_BODY_OR_CHARACTER -> anyBodyOrCharacter(place, name);
        };
    }

    private @Nullable Body loadedBody(Place place, String id) {
        Body body = body(place, id);
        if (body != null && !scene.bodies().has(id)) {
            report.add(place, Words.quote(id) + " is added by an action, but joints are made when the scene loads");
        }
        return body;
    }

    void layer(Place place, @Nullable String name) {
        if (name != null && !layers.contains(name) && !report.isUnread(Place.ROOT.key("layers"))) {
            String hint = report.suggest(name, layers);
            report.add(
                    place, "unknown layer " + Words.quote(name) + (hint.isEmpty() ? "; add it to \"layers\"" : hint));
        }
    }

    void layers(Place owner, String key, @Nullable List<String> names) {
        for (int i = 0; names != null && i < names.size(); i++) {
            layer(owner.key(key).index(i), names.get(i));
        }
    }

    @Nullable
    ColliderGroup group(Place place, @Nullable String id) {
        return id == null ? null : (ColliderGroup) find(place, id, "group", ColliderGroup.class::isInstance);
    }

    @Nullable
    SceneCharacter character(Place place, String id) {
        return (SceneCharacter) find(place, id, "character", SceneCharacter.class::isInstance);
    }

    /** A body that is simulated: one of the document's, or one that an action adds. */
    @Nullable
    Body body(Place place, String id) {
        return (Body) simulated(place, find(place, id, "body", Body.class::isInstance));
    }

    @Nullable
    Item bodyOrCharacter(Place place, @Nullable String id) {
        return id == null ? null : simulated(place, anyBodyOrCharacter(place, id));
    }

    /** The same, but it may be a reference body. */
    @Nullable
    Item anyBodyOrCharacter(Place place, String id) {
        return find(place, id, "body or character", item -> item instanceof Body || item instanceof SceneCharacter);
    }

    private @Nullable Item simulated(Place place, @Nullable Item item) {
        if (item instanceof Body body && body.reference()) {
            report.add(place, Words.quote(body.id()) + " is a reference body, which is not simulated");
            return null;
        }
        return item;
    }

    private @Nullable Item find(Place place, String id, String wanted, Predicate<Item> fits) {
        Item item = added.get(id);
        for (Items<?> items : List.of(scene.bodies(), scene.characters(), scene.groups())) {
            Item found = items.find(id);
            item = found != null && fits.test(found) ? found : item;
        }
        if (item != null && fits.test(item)) {
            return item;
        }
        Item other = item != null ? item : scene.find(id);
        if (other != null) {
            report.add(place, Words.quote(id) + " is a " + ItemKind.of(other).noun() + ", not a " + wanted);
        } else {
            List<Collection<? extends Item>> pools =
                    List.of(scene.characters(), scene.groups(), added.values(), scene.bodies());
            Iterable<String> ids = () -> pools.stream()
                    .filter(pool -> !pool.isEmpty() && fits.test(pool.iterator().next()))
                    .<Stream<Item>>map(pool -> pool.stream().map(Item.class::cast))
                    .reduce(Stream.empty(), Stream::concat)
                    .map(Item::id)
                    .iterator();
            report.add(place, "unknown " + wanted + " " + Words.quote(id) + report.suggest(id, ids));
        }
        return null;
    }
}
