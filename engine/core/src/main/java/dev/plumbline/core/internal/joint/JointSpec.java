package dev.plumbline.core.internal.joint;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.math.V3;
import org.jspecify.annotations.Nullable;

/** What a new joint starts as. The public definition checks each value before it is stored here. */
public final class JointSpec {
    public final JointType type;
    /** World points, or null for the positions of the two bodies. */
    public @Nullable Vec3 anchor;

    public @Nullable Vec3 anchorB;
    public final V3 axis = new V3().set(0, 1, 0);
    public int features;
    /** Radians or metres, and those a second. */
    public double min;

    public double max;
    public double speed;
    public double maxForce;
    public double frequency;
    public double damping;
    public double target;
    public double twistMin;
    public double twistMax;
    /** Newtons and newton metres. */
    public double breakForce = Double.POSITIVE_INFINITY;

    public double breakTorque = Double.POSITIVE_INFINITY;

    public JointSpec(JointType type) {
        this.type = type;
    }
}
