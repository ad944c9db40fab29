package dev.plumbline.scene.edit;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.parent.Parents;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Moves and turns things. Paths and children go with their bodies, and so does a joint whose bodies all move. */
public final class Moves {
    private Moves() {}

    public static Scene moved(Scene scene, Collection<String> ids, Pose motion) {
        Map<String, Pose> motions = new LinkedHashMap<>();
        SceneItems.items(scene, ids).forEach(item -> motions.put(item.id(), motion));
        return moved(scene, motions);
    }

    /** Gives each thing its own motion. */
    public static Scene moved(Scene scene, Map<String, Pose> given) {
        Map<String, Pose> motions = new LinkedHashMap<>(given);
        // Parts go with their instance by themselves. They are listed for what is joined or attached to them.
        given.forEach((id, motion) -> scene.partsOf(id).forEach(part -> motions.put(part.id(), motion)));
        Set<String> riding = new HashSet<>();
        for (Body child : Family.around(scene, given.keySet()).descendants(List.copyOf(motions.keySet()))) {
            Pose above = motions.get(child.parent());
            if (above != null && above.equals(motions.getOrDefault(child.id(), above))) {
                motions.put(child.id(), above);
                riding.add(child.id());
            }
        }
        List<Item> moved = new ArrayList<>();
        for (Item item : SceneItems.items(scene, motions.keySet())) {
            Pose motion = motions.get(item.id());
            boolean carried = item instanceof SceneQuery query && motions.containsKey(query.attach());
            if (motion != null && !carried && !riding.contains(item.id())) {
                moved.add(moved(scene, item, motion));
            }
        }
        boolean loosePart = given.keySet().stream()
                .anyMatch(id -> scene.instanceOf(id) != null && !SceneItems.isPartOf(scene, id, given.keySet()));
        for (Joint joint : loosePart ? scene.joints() : scene.own().joints()) {
            Pose motion = motions.get(joint.a());
            boolean whole = motion != null && (joint.b() == null || motion.equals(motions.get(joint.b())));
            if (motion != null && whole && !motions.containsKey(joint.id())) {
                moved.add(carried(joint, motion));
            }
        }
        return Parents.follow(scene, SceneItems.withAll(scene, moved));
    }

    /** Moves a thing as a part of a scene that moves as a whole. */
    static Item carried(Item item, Pose motion) {
        if (item instanceof Joint joint) {
            return carried(joint, motion);
        }
        return item instanceof SceneQuery query && query.attach() != null ? item : moved(Scene.empty(), item, motion);
    }

    private static Item moved(Scene scene, Item item, Pose motion) {
        if (item instanceof Body body) {
            return moved(body, motion);
        } else if (item instanceof SceneCharacter character) {
            return character
                    .withPosition(point(motion, character.position()))
                    .withRotation(turned(motion, character.rotation()));
        } else if (item instanceof Marker marker) {
            return marker.withPosition(point(motion, marker.position()))
                    .withRotation(turned(motion, marker.rotation()));
        } else if (item instanceof Instance instance) {
            return instance.withPosition(point(motion, instance.position()))
                    .withRotation(turned(motion, instance.rotation()));
        } else if (item instanceof SceneQuery query) {
            Pose frame = Poses.of(scene, query.attach());
            return moved(query, frame.inverse().times(motion).times(frame));
        } else if (item instanceof Joint joint) {
            return carried(joint.withAnchor(Poses.of(scene, joint).position()), motion);
        }
        return item;
    }

    public static SceneQuery moved(SceneQuery query, Pose motion) {
        SceneQuery moved = query.withOrigin(point(motion, query.origin()));
        if (query.type() != SceneQuery.Type.OVERLAP) {
            moved = moved.withDirection(direction(motion, query.direction()));
        }
        return query.type() == SceneQuery.Type.RAY ? moved : moved.withRotation(turned(motion, query.rotation()));
    }

    static Body moved(Body body, Pose motion) {
        MotionPath path = body.path();
        Body moved = body.withPosition(point(motion, body.position())).withRotation(turned(motion, body.rotation()));
        return path == null
                ? moved
                : moved.withPath(path.withKeys(
                        path.keys().stream().map(key -> moved(key, motion)).toList()));
    }

    static MotionPath.Key moved(MotionPath.Key key, Pose motion) {
        Rotation rotation = key.rotation();
        return new MotionPath.Key(
                key.time(), point(motion, key.position()), rotation == null ? null : turned(motion, rotation));
    }

    private static Joint carried(Joint joint, Pose motion) {
        Vec3 near = joint.anchor();
        Vec3 far = joint.anchorB();
        return joint.withAnchor(near == null ? null : point(motion, near))
                .withAnchorB(far == null ? null : point(motion, far))
                .withAxis(direction(motion, joint.axis()));
    }

    private static Vec3 point(Pose motion, Vec3 point) {
        // A part that has not moved keeps every digit that the file gave it.
        return point.zip(motion.apply(point), (was, now) -> Math.abs(now - was) < 1e-9 ? was : Rounding.tidy(now));
    }

    private static Vec3 direction(Pose motion, Vec3 direction) {
        return turns(motion) ? Rounding.tidy(motion.rotation().rotate(direction.normalized())) : direction;
    }

    private static Rotation turned(Pose motion, Rotation rotation) {
        return turns(motion) ? Poses.rotation(motion.rotation().times(rotation.quat())) : rotation;
    }

    static boolean turns(Pose motion) {
        Quat q = motion.rotation();
        return Math.abs(q.x()) + Math.abs(q.y()) + Math.abs(q.z()) > 1e-10;
    }
}
