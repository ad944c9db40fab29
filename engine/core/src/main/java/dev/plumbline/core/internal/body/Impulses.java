package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import org.jspecify.annotations.Nullable;

/** The velocity of a point on a body, and impulses given there. */
public final class Impulses {
    private final Bodies bodies;
    private final Motion motion;
    private final Materials materials;
    private final Transform pose = new Transform();
    private final V3 arm = new V3();
    private final V3 turn = new V3();
    private final V3 scratch = new V3();

    public Impulses(Bodies bodies, Motion motion, Materials materials) {
        this.bodies = bodies;
        this.motion = motion;
        this.materials = materials;
    }

    /** The point about which a body turns: a dynamic one's centre of mass, or else its origin. */
    public V3 pivot(int body, V3 out) {
        return pivot(body, pose, out);
    }

    private V3 pivot(int body, Transform frame, V3 out) {
        bodies.pose(body, frame);
        return bodies.type(body) == Bodies.DYNAMIC ? frame.toWorld(bodies.centre(body, out)) : out.set(frame.position);
    }

    public V3 velocityAt(int body, V3 point, V3 out) {
        return velocityAt(body, point, pose, turn, out);
    }

    /** The same with the caller's scratch, for any thread. */
    public V3 velocityAt(int body, V3 point, Transform frame, V3 swing, V3 out) {
        swing.setDifference(point, pivot(body, frame, swing));
        swing.setCross(motion.angularVelocity(body, out), swing);
        return motion.velocity(body, out).add(swing);
    }

    /** Gives an impulse at a world point, or with null at the centre of mass. Only a dynamic body takes it. */
    public void apply(int body, V3 impulse, @Nullable V3 point) {
        motion.wake(body);
        applyQuietly(body, impulse, point);
    }

    /** Gives an angular impulse about the world's axes. Only a dynamic body takes it. */
    public void applyAngular(int body, V3 impulse) {
        if (bodies.type(body) == Bodies.DYNAMIC) {
            motion.wake(body);
            materials
                    .applyInverseInertia(body, bodies.pose(body, pose), turn.set(impulse))
                    .addTo(motion.velocities.values, 6 * body + 3);
        }
    }

    /** Gives an impulse, leaving the body's way to sleep as it is. */
    public void applyQuietly(int body, V3 impulse, @Nullable V3 point) {
        if (bodies.type(body) != Bodies.DYNAMIC) {
            return;
        }
        scratch.set(impulse).scale(materials.inverseMass(body)).addTo(motion.velocities.values, 6 * body);
        if (point != null) {
            turn.setCross(arm.setDifference(point, pivot(body, arm)), impulse);
            materials.applyInverseInertia(body, pose, turn).addTo(motion.velocities.values, 6 * body + 3);
        }
    }
}
