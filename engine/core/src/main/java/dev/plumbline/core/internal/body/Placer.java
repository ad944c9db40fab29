package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Geometry;

/** Sets the poses of moving bodies and keeps their boxes around them. It leaves the tree alone, so each thread may have one. */
public final class Placer {
    /** A moving body's box is this much too large, so that small moves leave the tree alone. */
    static final double FAT_MARGIN = 0.05;

    /** A new box also has room for this many more moves like the last, up to the body's own size. */
    private static final double MOVES_AHEAD = 6;

    private final Bodies bodies;
    private final Transform pose = new Transform();
    private final Aabb tight = new Aabb();
    private final Aabb fat = new Aabb();
    private final V3 shift = new V3();
    private final Q4 before = new Q4();

    public Placer(Bodies bodies) {
        this.bodies = bodies;
    }

    /** Says whether the body left its box and got a new one, which {@link Bodies#plant} must then put in the tree. */
    public boolean place(int body, V3 position, Q4 rotation) {
        double[] poses = bodies.poses.values;
        shift.set(position).sub(poses, Bodies.POSE * body);
        before.load(poses, Bodies.POSE * body + 3);
        position.store(poses, Bodies.POSE * body);
        rotation.store(poses, Bodies.POSE * body + 3);
        Geometry shape = bodies.shape(body);
        pose.setRotation(rotation).position.set(position);
        shape.boundsAt(pose, tight).grow(Tolerances.CONTACT_MARGIN);
        if (fat.load(bodies.boxes.values, 6 * body).contains(tight)) {
            return false;
        }
        double size = 2 * shape.outerRadius;
        double length = shift.length();
        double swing = size * before.setProduct(rotation, before.invert()).halfSine();
        fat.set(tight).grow(FAT_MARGIN + Math.min(MOVES_AHEAD / 2 * swing, size / 8));
        if (length > 0 && length < size) {
            fat.extend(shift, Math.min(MOVES_AHEAD, size / length));
        }
        fat.store(bodies.boxes.values, 6 * body);
        return true;
    }
}
