package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.tap.Watcher;
import org.jspecify.annotations.Nullable;

/** The calls of a {@link World} that push and move bodies, and read how they move. */
abstract sealed class WorldMotion extends WorldBodies permits WorldPairs {
    private final V3 point = new V3();
    private final Q4 turn = new Q4();

    WorldMotion(double tickRate) {
        super(tickRate);
    }

    /** Of a dynamic body's centre of mass, in m/s. A kinematic body has that of its last tick's moves, or its own. */
    public Vec3 velocity(BodyId body) {
        return velocity(slot(body), new V3()).toVec3();
    }

    V3 velocity(int slot, V3 out) {
        return walks(slot) ? physics.characters.table.velocity(slot, out) : physics.motion.velocity(slot, out);
    }

    /** Radians a second, about the world's axes. */
    public Vec3 angularVelocity(BodyId body) {
        return physics.motion.angularVelocity(slot(body), new V3()).toVec3();
    }

    /**
     * It does not move a kinematic body, but what touches that feels it, as on a conveyor. A mover or an axis
     * character keeps it through the air until it lands. On the ground it slides, until friction has stopped it.
     */
    public void setVelocity(BodyId body, Vec3 velocity) {
        vector.set(Require.vector("velocity", velocity));
        if (walks(slot(body))) {
            physics.characters.launch(body.slot, vector);
        } else {
            physics.motion.setVelocity(body.slot, 0, vector);
        }
        changed(body, Watcher.Property.VELOCITY);
    }

    public void setAngularVelocity(BodyId body, Vec3 angularVelocity) {
        physics.motion.setVelocity(plainSlot(body), 3, vector.set(Require.vector("angularVelocity", angularVelocity)));
        changed(body, Watcher.Property.ANGULAR_VELOCITY);
    }

    /** Gives a dynamic body or a character an impulse at its centre of mass, in newton seconds. Others take none. */
    public void applyImpulse(BodyId body, Vec3 impulse) {
        push(slot(body), vector.set(Require.vector("impulse", impulse)), null);
        if (watcher != null) {
            watcher.pushed(body, impulse, null);
        }
    }

    /** The same, at a world point. */
    public void applyImpulse(BodyId body, Vec3 impulse, Vec3 at) {
        point.set(Require.vector("at", at));
        push(slot(body), vector.set(Require.vector("impulse", impulse)), point);
        if (watcher != null) {
            watcher.pushed(body, impulse, at);
        }
    }

    public boolean isAsleep(BodyId body) {
        return physics.motion.isAsleep(slot(body));
    }

    public void wake(BodyId body) {
        physics.motion.wake(slot(body));
    }

    /** Moves a body, and says whether it got there. Queries see it at once, and the next tick has its effects. */
    public boolean move(BodyId body, double x, double y, double z, MoveKind kind) {
        Require.vector("position", x, y, z);
        return move(body, point.set(x, y, z), null, kind);
    }

    public boolean move(BodyId body, Vec3 position, MoveKind kind) {
        return move(body, point.set(Require.vector("position", position)), null, kind);
    }

    /** The same with a new rotation, which is applied unswept. */
    public boolean move(BodyId body, Vec3 position, Quat rotation, MoveKind kind) {
        point.set(Require.vector("position", position));
        return move(body, point, Require.rotation("rotation", rotation, turn), kind);
    }

    private void push(int slot, V3 impulse, @Nullable V3 at) {
        if (walks(slot)) {
            physics.characters.knock(slot, impulse);
        } else {
            physics.impulses.apply(slot, impulse, at);
        }
    }

    private boolean move(BodyId body, V3 position, @Nullable Q4 rotation, MoveKind kind) {
        int slot = slot(body);
        if (Require.given("kind", kind).sweeps() && bodies.shape(slot).hasMesh()) {
            throw Require.refusal("kind", "PLAIN or TELEPORT for " + body + ", since a mesh cannot be swept", kind);
        }
        if (physics.paths.hasPath(slot)) {
            throw new IllegalArgumentException("body must not have a path, but " + body + " follows one");
        }
        // A move may use its arguments as scratch.
        Vec3 target = watcher == null ? Vec3.ZERO : position.toVec3();
        Quat facing = watcher == null || rotation == null ? null : rotation.toQuat();
        double share = bodies.is(slot, Bodies.CHARACTER)
                ? physics.characters.move(slot, position, rotation, kind.teleports(), kind.sweeps())
                : physics.moves.move(slot, position, rotation, kind.teleports(), kind.sweeps());
        if (watcher != null) {
            watcher.moved(body, target, facing, kind);
        }
        return share == 1;
    }
}
