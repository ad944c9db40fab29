package dev.plumbline.inspectors.ui;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.text.Words;

/** The icon and the words for each kind of thing. */
public final class Kinds {
    private Kinds() {}

    public static String icon(Item item) {
        if (item instanceof Body body) {
            return icon(body);
        } else if (item instanceof ColliderGroup group) {
            return group.streamed() ? "folder-sync-outline" : "folder-outline";
        } else if (item instanceof Instance) {
            return "puzzle-outline";
        } else if (item instanceof Joint) {
            return "link-variant";
        } else if (item instanceof SceneCharacter) {
            return "walk";
        } else if (item instanceof SceneBehaviour) {
            return "script-text-outline";
        }
        return item instanceof SceneQuery ? "ray-start-arrow" : "map-marker-outline";
    }

    /** Such as "kinematic sensor" or "hinge joint". */
    public static String describe(Item item) {
        if (item instanceof Body body) {
            return body.reference() ? "reference art" : Words.of(body.type()) + (body.sensor() ? " sensor" : " body");
        } else if (item instanceof ColliderGroup group) {
            return group.streamed() ? "streamed group" : "group";
        } else if (item instanceof Instance instance) {
            return instance.prefab() + " instance";
        } else if (item instanceof Joint joint) {
            return Words.of(joint.type()) + " joint";
        } else if (item instanceof SceneCharacter character) {
            return Words.of(character.type()) + " character";
        } else if (item instanceof SceneBehaviour behaviour) {
            return behaviour.use() + " behaviour";
        }
        return item instanceof SceneQuery query ? Words.of(query.type()) + " query" : "marker";
    }

    private static String icon(Body body) {
        if (body.reference()) {
            return "image-outline";
        } else if (body.sensor()) {
            return "cube-scan";
        }
        return body.type() == BodyType.STATIC
                ? "cube-outline"
                : body.type() == BodyType.KINEMATIC ? "cube-send" : "cube";
    }
}
