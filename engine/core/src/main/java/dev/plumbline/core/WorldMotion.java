package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import org.jspecify.annotations.Nullable;

/** The calls of a {@link World} that push and move bodies, and read how they move. */
abstract sealed class WorldMotion extends WorldProperties permits WorldPairs {
    /** Any number of threads may read at once. */
    private static final ThreadLocal<Scratch> SCRATCH = ThreadLocal.withInitial(Scratch::new);

    private final V3 point = new V3();
    private final V3 tickImpulse = new V3();
    private final Q4 turn = new Q4();
    private final MovedBodies moved = new MovedBodies(this);

    private static final class Scratch {
        final V3 point = new V3();
        final V3 spin = new V3();
        final V3 velocity = new V3();
        final Transform pose = new Transform();
    }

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

    /** That of the body's point which is now at a world point, in m/s. A conveyor's counts. */
    public Vec3 velocityAt(BodyId body, Vec3 at) {
        double[] found = new double[3];
        readVelocityAt(body, Require.given("at", at).x(), at.y(), at.z(), found, 0);
        return new Vec3(found[0], found[1], found[2]);
    }

    /** Writes the same into three places of an array, which allocates nothing. */
    public void readVelocityAt(BodyId body, double x, double y, double z, double[] to, int at) {
        Require.vector("at", x, y, z);
        Scratch own = SCRATCH.get();
        if (walks(slot(body))) {
            velocity(body.slot, own.velocity).store(to, at);
        } else {
            physics.impulses
                    .velocityAt(body.slot, own.point.set(x, y, z), own.pose, own.spin, own.velocity)
                    .store(to, at);
        }
    }

    /**
     * It does not move a kinematic body, but what touches that feels it, as on a conveyor. A mover or an axis
     * character keeps it through the air until it lands. On the ground it slides, until friction has stopped it.
     */
    public void setVelocity(BodyId body, Vec3 velocity) {
        vector.set(Require.vector("velocity", velocity));
        if (walks(slotToChange(body))) {
            physics.characters.launch(body.slot, vector);
        } else {
            physics.motion.setVelocity(body.slot, 0, vector);
        }
        if (watcher != null) {
            watcher.called(calls -> calls.launched(body, velocity, null));
        }
    }

    public void setAngularVelocity(BodyId body, Vec3 angularVelocity) {
        physics.motion.setVelocity(plainSlot(body), 3, vector.set(Require.vector("angularVelocity", angularVelocity)));
        if (watcher != null) {
            watcher.called(calls -> calls.launched(body, null, angularVelocity));
        }
    }

    /** Gives a dynamic body or a character an impulse at its centre of mass, in newton seconds. Others take none. */
    public void applyImpulse(BodyId body, Vec3 impulse) {
        push(slotToChange(body), vector.set(Require.vector("impulse", impulse)), null);
        if (watcher != null) {
            watcher.called(calls -> calls.pushed(body, impulse, null));
        }
    }

    /** The same, at a world point. */
    public void applyImpulse(BodyId body, Vec3 impulse, Vec3 at) {
        point.set(Require.vector("at", at));
        push(slotToChange(body), vector.set(Require.vector("impulse", impulse)), point);
        if (watcher != null) {
            watcher.called(calls -> calls.pushed(body, impulse, at));
        }
    }

    /** Gives a dynamic body an angular impulse about the world's axes, in N·m·s. Other types take none. */
    public void applyAngularImpulse(BodyId body, Vec3 impulse) {
        physics.impulses.applyAngular(plainSlot(body), vector.set(Require.vector("impulse", impulse)));
        if (watcher != null) {
            watcher.called(calls -> calls.spun(body, impulse));
        }
    }

    /**
     * Pushes a dynamic body's centre of mass all through the next tick, as gravity does, in newtons. Forces add up, wake the
     * body, and end with that tick. A character takes a tick of it as an impulse, and other types take none.
     */
    public void applyForce(BodyId body, Vec3 force) {
        applyForce(body, Require.given("force", force).x(), force.y(), force.z());
    }

    public void applyForce(BodyId body, double x, double y, double z) {
        Require.vector("force", x, y, z);
        addForce(body, vector.set(x, y, z), null);
    }

    /** The same at a world point. The torque is that which it has there now. */
    public void applyForce(BodyId body, Vec3 force, Vec3 at) {
        addForce(body, vector.set(Require.vector("force", force)), point.set(Require.vector("at", at)));
    }

    public void applyForce(BodyId body, double x, double y, double z, double atX, double atY, double atZ) {
        Require.vector("force", x, y, z);
        Require.vector("at", atX, atY, atZ);
        addForce(body, vector.set(x, y, z), point.set(atX, atY, atZ));
    }

    /** Turns a dynamic body about the world's axes all through the next tick, in newton metres. */
    public void applyTorque(BodyId body, Vec3 torque) {
        applyTorque(body, Require.given("torque", torque).x(), torque.y(), torque.z());
    }

    public void applyTorque(BodyId body, double x, double y, double z) {
        Require.vector("torque", x, y, z);
        physics.forces.addTorque(plainSlot(body), vector.set(x, y, z));
        if (watcher != null) {
            watcher.called(calls -> calls.forced(body, null, null, vector.toVec3()));
        }
    }

    private void addForce(BodyId body, V3 force, @Nullable V3 at) {
        if (walks(slotToChange(body))) {
            physics.characters.knock(body.slot, tickImpulse.set(force).scale(physics.settings.tickLength()));
        } else {
            physics.forces.addForce(body.slot, force, at);
        }
        if (watcher != null) {
            watcher.called(calls -> calls.forced(body, force.toVec3(), at == null ? null : at.toVec3(), null));
        }
    }

    /** The bodies that the last tick moved, with the poses that they had before, for drawing. */
    public MovedBodies moved() {
        return moved;
    }

    public boolean isAsleep(BodyId body) {
        return physics.motion.isAsleep(slot(body));
    }

    public void wake(BodyId body) {
        physics.motion.wake(slotToChange(body));
        if (watcher != null) {
            watcher.called(calls -> calls.woke(body));
        }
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

    /**
     * Teleports one body and leaves what is joined to it where it is, as for posing a ragdoll bone by bone. Its velocity
     * stays. Joints that are still apart at the next tick pull their bodies together.
     */
    public void place(BodyId body, Vec3 position, Quat rotation) {
        int slot = plainSlot(body);
        checkPathless(body);
        point.set(Require.vector("position", position));
        physics.moves.placeAlone(slot, point, Require.rotation("rotation", rotation, turn));
        if (watcher != null) {
            watcher.called(calls -> calls.placed(body));
        }
    }

    private void checkPathless(BodyId body) {
        if (physics.paths.hasPath(body.slot)) {
            throw new IllegalArgumentException("body must not have a path, but " + body + " follows one");
        }
    }

    private boolean move(BodyId body, V3 position, @Nullable Q4 rotation, MoveKind kind) {
        int slot = slotToChange(body);
        if (Require.given("kind", kind).sweeps() && bodies.shape(slot).hasMesh()) {
            throw Require.refusal("kind", "PLAIN or TELEPORT for " + body + ", since a mesh cannot be swept", kind);
        }
        checkPathless(body);
        // A move may use its arguments as scratch.
        Vec3 target = watcher == null ? Vec3.ZERO : position.toVec3();
        Quat facing = watcher == null || rotation == null ? null : rotation.toQuat();
        double share = bodies.is(slot, Bodies.CHARACTER)
                ? physics.characters.move(slot, position, rotation, kind.teleports(), kind.sweeps())
                : physics.moves.move(slot, position, rotation, kind.teleports(), kind.sweeps());
        if (watcher != null) {
            watcher.called(calls -> calls.moved(body, target, facing, kind));
        }
        return share == 1;
    }
}
