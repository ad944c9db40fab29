package dev.plumbline.scene.edit;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import org.jspecify.annotations.Nullable;

/** Where the things of a scene are at tick 0. */
public final class Poses {
    private Poses() {}

    /** A group has no place of its own, and gives the origin. A joint's Y is its axis. */
    public static Pose of(Scene scene, Item item) {
        if (item instanceof Body body) {
            return body.startPose();
        } else if (item instanceof SceneCharacter character) {
            return character.pose();
        } else if (item instanceof Marker marker) {
            return marker.pose();
        } else if (item instanceof Instance instance) {
            return instance.pose();
        } else if (item instanceof SceneQuery query) {
            return of(scene, query.attach())
                    .times(new Pose(query.origin(), query.rotation().quat()));
        } else if (item instanceof Joint joint) {
            Vec3 anchor = joint.anchor();
            return new Pose(
                    anchor != null ? anchor : of(scene, joint.a()).position(), Quat.between(Vec3.Y, joint.axis()));
        }
        return Pose.IDENTITY;
    }

    /** The pose of what has this id, or the world's frame if nothing has. */
    public static Pose of(Scene scene, @Nullable String id) {
        Item item = id == null ? null : scene.find(id);
        return item == null ? Pose.IDENTITY : of(scene, item);
    }

    /** Where a joint holds its second body, or the world. */
    public static Vec3 farAnchor(Scene scene, Joint joint) {
        Vec3 given = joint.anchorB();
        if (joint.type() != JointType.DISTANCE) {
            return of(scene, joint).position();
        }
        return given != null ? given : of(scene, joint.b()).position();
    }

    /** A turn as angles, which people can read in the file. */
    public static Rotation rotation(Quat turn) {
        return Rotation.ofAngles(Rounding.tidy(turn.toAngles()));
    }

    /** A leaf as a part of a compound, with numbers that people can read. */
    static ShapeDef.Child child(Leaf leaf) {
        return new ShapeDef.Child(
                leaf.shape(),
                Rounding.tidy(leaf.pose().position()),
                rotation(leaf.pose().rotation()));
    }
}
