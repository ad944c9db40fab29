package dev.plumbline.plugins.bullet.binding;

import dev.plumbline.core.Pose;
import dev.plumbline.scene.Joint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of Bullet's constraints, in Bullet's signs: a cone and twist about X, or else its second 6-DOF spring.
 *
 * @param frameA the constraint in the frame of its first body
 * @param axes travel along X, Y and Z, then turn about them. A cone has none
 * @param breakLoad the force or torque on any one axis that breaks it, or infinity
 */
public record ConstraintPlan(
        Pose frameA,
        Pose frameB,
        List<Freedom> axes,
        @Nullable Cone cone,
        double breakLoad) {
    /** Bullet's usual 10 passes let chains stretch. */
    public static final int ITERATIONS = 60;

    /** The impulse that breaks it in a step of so many seconds. */
    public float breakImpulse(double seconds) {
        return (float) Math.min(Float.MAX_VALUE, breakLoad * seconds);
    }

    /** Half angles, in radians. */
    public record Cone(double swing, double twist) {}

    /** One axis, in metres or radians. A lower limit above the upper leaves it free. */
    public record Freedom(double lower, double upper, Joint.@Nullable Motor motor, double stiffness, double damping) {
        public static final Freedom LOCKED = new Freedom(0, 0, null, 0, 0);
        public static final Freedom FREE = new Freedom(1, -1, null, 0, 0);
    }
}
