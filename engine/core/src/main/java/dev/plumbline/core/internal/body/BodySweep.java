package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;

/** A body's way through one tick: its pivot goes in a straight line while it turns steadily about that. */
public final class BodySweep {
    /** Where the pivot starts, in the world. */
    public final V3 from = new V3();

    public final Q4 rotation = new Q4();
    public final V3 shift = new V3();
    /** Axis times radians. */
    public final V3 turn = new V3();

    private final V3 pivot = new V3();
    private final Q4 turned = new Q4();
    private final Transform pose = new Transform();
    private final V3 scratch = new V3();
    private final Aabb box = new Aabb();

    /** Starts at a stored pose, going nowhere. */
    public BodySweep stay(double[] poses, int at) {
        pivot.zero();
        from.load(poses, at);
        rotation.load(poses, at + 3);
        shift.zero();
        turn.zero();
        return this;
    }

    /** Moves the pivot from the origin to a body's centre of mass. */
    public BodySweep pivotAt(Bodies bodies, int body) {
        from.add(rotation.rotate(scratch.set(bodies.centre(body, pivot))));
        return this;
    }

    /** Reads the shift and the turn. */
    public BodySweep along(double[] displacements, int at) {
        shift.load(displacements, at);
        turn.load(displacements, at + 3);
        return this;
    }

    /** The way of a kinematic body's plain moves. Any other body stays where it is. */
    public BodySweep ofDriven(Bodies bodies, Motion motion, int body) {
        return motion.has(body, Motion.DRIVEN)
                ? stay(motion.starts.values, Bodies.POSE * body).along(motion.travels.values, 6 * body)
                : stay(bodies.poses.values, Bodies.POSE * body);
    }

    /** Writes the position of the origin and the rotation, after a share of the way. */
    public void at(double share, V3 position, Q4 rotationThen) {
        rotationThen.set(rotation).turn(turn.x * share, turn.y * share, turn.z * share);
        rotationThen.rotate(position.set(pivot)).negate().add(from).addScaled(shift, share);
    }

    public Transform at(double share, Transform out) {
        at(share, out.position, turned);
        return out.setRotation(turned);
    }

    /** The furthest that turning takes any point of a shape. */
    public double swing(Geometry shape) {
        if (turn.isZero()) {
            return 0;
        }
        double offset = scratch.setDifference(shape.mass.centre, pivot).length();
        boolean round = shape instanceof Convex convex && convex.kind == Convex.SPHERE;
        return turn.length() * (round ? offset : offset + shape.outerRadius);
    }

    /** Whether it shifts a shape by more than half the shape's own length that way. */
    public boolean isJump(Geometry shape) {
        double length = scratch.set(shift).normalize();
        at(0, pose).unrotate(scratch);
        Aabb own = shape.bounds;
        double extent = Math.abs(scratch.x) * (own.max.x - own.min.x)
                + Math.abs(scratch.y) * (own.max.y - own.min.y)
                + Math.abs(scratch.z) * (own.max.z - own.min.z);
        return length > extent / 2;
    }

    /** Writes a box around a shape all along the way. */
    public Aabb bounds(Geometry shape, Aabb out) {
        double reach = 2 * (scratch.setDifference(shape.mass.centre, pivot).length() + shape.outerRadius);
        return out.set(shape.boundsAt(at(0, pose), box))
                .grow(Math.min(swing(shape), reach))
                .extend(shift, 1);
    }
}
