package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Impulses;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;

/** How the surfaces that characters touch move in the tick that is under way. It changes nothing. */
final class SurfaceMotion {

    private final WorldSettings settings;
    private final Impulses impulses;
    private final Bodies bodies;
    private final Motion motion;
    private final Transform start = new Transform();
    private final Q4 rotation = new Q4();
    private final V3 turn = new V3();
    private final V3 arm = new V3();

    SurfaceMotion(Dynamics dynamics) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        motion = dynamics.motion();
        impulses = dynamics.impulses();
    }

    /** Writes how far a kinematic body, by its plain moves or as a conveyor, takes a point that was on it. */
    V3 shift(int body, V3 point, V3 out) {
        if (!carries(body)) {
            return out.zero();
        }
        part(body, Motion.MOVED, 0, out);
        if (!part(body, Motion.TURNED, 3, turn).isZero()) {
            out.sub(arm.setDifference(point, motion.startPose(body, start).position));
            out.add(rotation.set(0, 0, 0, 1).turn(turn.x, turn.y, turn.z).rotate(arm));
        }
        return out;
    }

    /** Writes such a body's turn in this tick, as axis times radians. */
    V3 turn(int body, V3 out) {
        return carries(body) ? part(body, Motion.TURNED, 3, out) : out.zero();
    }

    V3 velocity(int body, V3 point, V3 out) {
        return bodies.type(body) == Bodies.DYNAMIC
                ? impulses.velocityAt(body, point, out)
                : shift(body, point, out).scale(settings.tickRate());
    }

    /** Writes how far a point of a body really goes in this tick. That of a conveyor or a character goes nowhere. */
    V3 travel(int body, V3 point, V3 out) {
        if (bodies.type(body) == Bodies.STATIC || bodies.is(body, Bodies.CHARACTER)) {
            return out.zero();
        } else if (bodies.type(body) == Bodies.DYNAMIC) {
            return impulses.velocityAt(body, point, out).scale(settings.tickLength());
        }
        return motion.has(body, Motion.DRIVEN) ? shift(body, point, out) : out.zero();
    }

    /** Writes the velocity of a character's ground, which is zero in the air. */
    V3 groundVelocity(Stance stance, V3 out) {
        if (stance.groundBody == Bodies.NONE || stance.surfaceMoves) {
            return out.set(stance.surfaceVelocity);
        }
        return velocity(stance.groundBody, stance.position, out);
    }

    private boolean carries(int body) {
        return bodies.type(body) == Bodies.KINEMATIC && !motion.has(body, Motion.TELEPORTED);
    }

    private V3 part(int body, int flag, int offset, V3 out) {
        return motion.has(body, flag)
                ? out.load(motion.travels.values, 6 * body + offset)
                : out.load(motion.velocities.values, 6 * body + offset).scale(settings.tickLength());
    }
}
