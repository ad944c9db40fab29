package dev.plumbline.scene.edit;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.reference.References;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Choosing and changing ids. */
public final class Ids {
    private Ids() {}

    /** Whether something in the scene has the id, a body that an action adds included. */
    public static boolean isTaken(Scene scene, String id) {
        return find(scene, id) != null;
    }

    /** The wanted id if it is free, or else the first free one of "crate-2", "crate-3" and so on. */
    public static String fresh(Scene scene, String wanted) {
        return new IdAllocator(scene).fresh(wanted);
    }

    /** What follows the last slash: "pole" for "street/lamp/pole". It is never empty. */
    public static String lastName(String id) {
        return id.substring(id.lastIndexOf('/', id.length() - 2) + 1);
    }

    public static String fresh(String wanted, Predicate<String> taken) {
        return new IdAllocator(taken).fresh(wanted);
    }

    /**
     * Gives a thing another id, and changes all that refers to it.
     *
     * @throws Refusal if the id is empty or taken
     */
    public static Scene rename(Scene scene, String from, String to) {
        if (from.equals(to)) {
            return scene;
        }
        Instance owner = scene.instanceOf(from);
        if (owner != null) {
            throw new Refusal("“" + from + "” is a part of “" + owner.id()
                    + "”. Rename it in its prefab, or unlink the instance.");
        }
        requireFree(to, isTaken(scene, to));
        return References.renamed(scene, References.replacing(from, to));
    }

    static void requireFree(String name, boolean taken) {
        if (name.isBlank()) {
            throw new Refusal("A name cannot be empty.");
        }
        if (taken) {
            throw new Refusal("“" + name + "” is already taken.");
        }
    }

    /** Changes every item, the bodies that actions add, and the values that they set. */
    static Scene mapItems(Scene scene, UnaryOperator<Item> change) {
        return ItemKind.mapAll(scene, change)
                .withActions(scene.actions().stream()
                        .map(action -> action.withEffect(mapItem(action.effect(), change)))
                        .toList());
    }

    private static Action.Effect mapItem(Action.Effect effect, UnaryOperator<Item> change) {
        if (effect instanceof Action.Change set && !set.others().keys().isEmpty()) {
            return set.withOthers(new PartOverride(set.others().keys(), change.apply(set.values())));
        }
        return effect instanceof Action.Add add ? new Action.Add((Body) change.apply(add.body())) : effect;
    }

    /** The thing with this id, which may be a body that an action adds. */
    public static @Nullable Item find(Scene scene, String id) {
        Item item = scene.find(id);
        return item != null
                ? item
                : scene.addedBodies().stream()
                        .filter(body -> body.id().equals(id))
                        .findFirst()
                        .orElse(null);
    }
}
