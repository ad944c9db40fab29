package dev.plumbline.scene.edit;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the things of a scene are at tick 0. */
public final class Poses {
    private Poses() {}

    /** A group has no place of its own, and gives the origin. A joint's Y is its axis. */
    public static Pose of(Scene scene, Item item) {
        if (item instanceof Body body) {
            return new Pose(body.startPosition(), body.startRotation().quat());
        } else if (item instanceof SceneCharacter character) {
            return new Pose(character.position(), character.rotation().quat());
        } else if (item instanceof Marker marker) {
            return new Pose(marker.position(), marker.rotation().quat());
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

    /** The things with these ids, each group being replaced by its bodies and markers. Behaviours have no place. */
    public static List<Item> items(Scene scene, Collection<String> ids) {
        return GroupEdits.withMembers(scene, ids).stream()
                .flatMap(id -> Stream.ofNullable(scene.find(id)))
                .filter(item -> !(item instanceof ColliderGroup || item instanceof SceneBehaviour))
                .toList();
    }

    public static List<Body> bodies(Scene scene, Collection<String> ids) {
        return only(Body.class, items(scene, ids));
    }

    public static <T extends Item> List<T> only(Class<T> kind, Collection<? extends Item> items) {
        return items.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Does {@link Scene#with} for each of the things, in less time. */
    public static Scene withAll(Scene scene, Collection<? extends Item> items) {
        return scene.withBodies(scene.bodies().withAll(only(Body.class, items)))
                .withGroups(scene.groups().withAll(only(ColliderGroup.class, items)))
                .withJoints(scene.joints().withAll(only(Joint.class, items)))
                .withCharacters(scene.characters().withAll(only(SceneCharacter.class, items)))
                .withQueries(scene.queries().withAll(only(SceneQuery.class, items)))
                .withMarkers(scene.markers().withAll(only(Marker.class, items)));
    }

    /** Everything in a scene but its groups. */
    public static Stream<Item> all(Scene scene) {
        return Stream.<List<? extends Item>>of(
                        scene.bodies(), scene.characters(), scene.markers(), scene.joints(), scene.queries())
                .flatMap(List::stream);
    }
}
