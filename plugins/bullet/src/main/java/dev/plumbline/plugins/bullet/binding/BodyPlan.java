package dev.plumbline.plugins.bullet.binding;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaf;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A body in Bullet's terms.
 *
 * @param parts its shapes, in the engine's frame for it
 * @param pose that frame in the world. For a dynamic body it is at the centre of mass, along the principal axes
 * @param ghost whether it is a sensor that needs no rigid body
 * @param still whether it never moves and never leaves the world, so that the engine may leave it asleep
 * @param dynamics null unless it is dynamic
 */
public record BodyPlan(
        String id,
        List<Leaf> parts,
        Pose pose,
        BodyType type,
        boolean sensor,
        boolean ghost,
        boolean still,
        int group,
        int mask,
        double friction,
        double restitution,
        @Nullable Dynamics dynamics) {

    /** Bullet adds the margin to the outside of a hull or a mesh. In metres. */
    public static final float OUTER_MARGIN = 0.0005f;

    /** What a binding keeps on a helper, where a level's body has its id. */
    public static final Object HELPER = new Object();

    /** More triangles than this do not fit the indices of Bullet's compressed tree. */
    public static final int MAX_COMPRESSED_TRIANGLES = 1 << 21;

    /**
     * What only a dynamic body has.
     *
     * @param inertia the principal moments, in kg·m²
     * @param linearDamping the part of its speed that it loses in a second
     * @param gravity null for the world's
     * @param sweptRadius of the ball that is swept when it moves fast, or 0 for none
     * @param sleepSpeed 0 if it never sleeps
     */
    public record Dynamics(
            double mass,
            Vec3 inertia,
            Vec3 velocity,
            Vec3 angularVelocity,
            double linearDamping,
            double angularDamping,
            @Nullable Vec3 gravity,
            boolean lockRotation,
            double sweptRadius,
            double sleepSpeed) {}

    /**
     * Bullet rounds the edges of a box or a cylinder by its margin, which is 4 cm unless it is set. With less than these,
     * in metres, some of its rays pass through. With more, an edge is over 2 mm off, which only a huge shape is worth.
     */
    public static float innerMargin(ShapeDef shape) {
        Vec3 size = Shapes.build(shape).bounds().size();
        double usual = shape instanceof ShapeDef.Cylinder ? 0.004 : 0.002;
        return (float) Math.min(isHuge(shape) ? size.maxComponent() / 8000 : usual, size.minComponent() / 4);
    }

    /** Whether a convex shape is so long that the noise of floats on it passes the usual margin. */
    public static boolean isHuge(ShapeDef convex) {
        return Shapes.build(convex).bounds().size().maxComponent() > (convex instanceof ShapeDef.Hull ? 70 : 100);
    }

    /** Whether it is there only to hold a joint together. */
    public boolean isHelper() {
        return parts.isEmpty();
    }

    /** Whether it is one shape that needs no compound around it. */
    public boolean isPlain() {
        return parts.size() == 1 && parts.get(0).pose().isIdentity();
    }
}
