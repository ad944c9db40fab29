package dev.plumbline.plugins.gltf;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Mass;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The mass properties of bodies, as the engine will work them out. Each shape is built once. */
final class Inertias {
    private final Map<ShapeDef, Shape> shapes = new HashMap<>();

    private final Scene scene;

    /** @param scene has the shapes that the bodies name */
    Inertias(Scene scene) {
        this.scene = scene;
    }

    private Shape shape(Body body) {
        return shapes.computeIfAbsent(body.shape(), shape -> Shapes.build(scene, shape));
    }

    double kilograms(Body body) {
        return Mass.of(body, shape(body)).kilograms();
    }

    /** The centre of mass, in the body's frame. */
    Vec3 centre(Body body) {
        return Mass.of(body, shape(body)).centre();
    }

    /** The moment of inertia about a line in the world, in kg·m². The axis has a length of 1. */
    double moment(Body body, Vec3 point, Vec3 axis) {
        Pose pose = body.startPose();
        double arm = pose.apply(centre(body)).minus(point).cross(axis).length();
        Shape shape = shape(body);
        return kilograms(body)
                * (shape.inertiaAbout(pose.rotation().inverse().rotate(axis)) / shape.volume() + arm * arm);
    }

    /**
     * The reduced mass of two bodies, or with an axis their reduced moment of inertia about the anchor. Null stands for the
     * world. It is 1 if neither can be pushed.
     */
    double reduced(@Nullable Body one, @Nullable Body other, Vec3 anchor, @Nullable Vec3 axis) {
        double inverse = 0;
        for (Body body : Arrays.asList(one, other)) {
            if (body != null && body.type() == BodyType.DYNAMIC) {
                inverse += 1 / (axis == null ? kilograms(body) : moment(body, anchor, axis));
            }
        }
        return inverse > 0 ? 1 / inverse : 1;
    }
}
