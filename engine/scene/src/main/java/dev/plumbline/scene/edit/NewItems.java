package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;

/** Makes the things of the Add menu, standing on a surface. */
public final class NewItems {
    private NewItems() {}

    public static Body block(Scene scene, Block block, Vec3 point, Vec3 normal) {
        Vec3 size = block.usualSize();
        double reach = normal.abs().dot(size) / 2;
        return block.body(scene, Pose.at(point.plus(normal.times(reach))), size);
    }

    public static SceneCharacter character(Scene scene, SceneCharacter.Type type, Vec3 point, Vec3 normal) {
        SceneCharacter character = SceneCharacter.of(Ids.fresh(scene, "player")).withType(type);
        // Clear of a wall, and of the slope that its round base would sink into.
        Vec3 clear = normal.minus(Vec3.Y).times(character.radius());
        return character.withPosition(Rounding.tidy(point.plus(clear)));
    }

    public static Marker marker(Scene scene, Vec3 point) {
        return Marker.of(Ids.fresh(scene, "marker")).withPosition(Rounding.tidy(point));
    }

    /** A metre off the surface, and pointing along a world axis. */
    public static SceneQuery query(Scene scene, SceneQuery.Type type, Vec3 point, Vec3 normal, Vec3 direction) {
        return trimmed(SceneQuery.of(Ids.fresh(scene, Words.of(type)), type)
                .withOrigin(Rounding.tidy(point.plus(normal)))
                .withDirection(direction.nearestAxis())
                .withDistance(10)
                .withShape(new ShapeDef.Sphere(0.5)));
    }

    /** The query without the settings that its type has no use for, and that a file would not keep. */
    public static SceneQuery trimmed(SceneQuery query) {
        return switch (query.type()) {
            case RAY -> query.withShape(null).withRotation(Rotation.NONE);
            case OVERLAP -> query.withDirection(Vec3.X).withDistance(0);
            case SWEEP -> query;
        };
    }

    /** Joins two bodies, or one to the world, at a point. It has limits, so that there are handles to pull. */
    public static Joint joint(Scene scene, JointType type, List<Body> bodies, Vec3 point) {
        List<Body> dynamicFirst = bodies.stream()
                .sorted(Comparator.comparing(body -> body.type() != BodyType.DYNAMIC))
                .toList();
        if (bodies.isEmpty() || bodies.size() > 2) {
            throw new Refusal("A joint needs a dynamic body. Select one, or two bodies to join, or point at one.");
        }
        if (dynamicFirst.get(0).type() != BodyType.DYNAMIC) {
            throw new Refusal("A joint needs a dynamic body. Set the type of "
                    + dynamicFirst.get(0).id()
                    + (bodies.size() > 1 ? " or " + dynamicFirst.get(1).id() : "") + " to Dynamic first.");
        }
        Body a = dynamicFirst.get(0);
        Body b = bodies.size() > 1 ? dynamicFirst.get(1) : null;
        // Named after a part, the joint would look like a part of that instance too.
        Instance owner = scene.instanceOf(a.id());
        Joint joint = Joint.of(Ids.fresh(scene, (owner == null ? a : owner).id() + "-" + Words.of(type)), type, a.id())
                .withB(b == null ? null : b.id())
                .withAnchor(Rounding.tidy(point));
        return switch (type) {
            case HINGE -> joint.withLimits(new Joint.Limits(-90, 90));
            case SLIDER -> joint.withLimits(new Joint.Limits(-1, 2));
            case BALL -> joint.withLimits(new Joint.Limits(0, 45));
            case DISTANCE ->
                joint.withAnchorB(b == null ? Rounding.tidy(point.plus(new Vec3(0, 2, 0))) : b.startPosition());
            case FIXED -> joint;
        };
    }
}
