package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.RowSet;
import java.util.Arrays;

/**
 * How each body moves: its velocity, whether it is awake, and what has been done to it since the last tick. A tick
 * visits only the awake and the dirty bodies, so scenery and sleepers cost it nothing.
 */
public final class Motion {
    /** The body's pairs must be sought and filtered again. */
    public static final int SEARCH = 1;
    /** The body's contacts may be out of date, and what it touches must wake. */
    public static final int DISTURBED = 1 << 1;

    public static final int TELEPORTED = 1 << 2;
    /** A plain move has set the kinematic body's position. */
    public static final int MOVED = 1 << 3;
    /** A plain move has set the kinematic body's rotation. */
    public static final int TURNED = 1 << 4;
    /** One of the body's plain moves was not swept. */
    public static final int UNSWEPT = 1 << 5;
    /** The next tick must visit the body too. */
    public static final int LINGERS = 1 << 6;

    public static final int DRIVEN = MOVED | TURNED;

    /** The dynamic bodies that are awake. */
    public final RowSet awake;
    /** The bodies that have flags, or whose pairs the tick must visit for another reason. */
    public final RowSet dirty;
    /** Linear, then angular: of a dynamic body's centre of mass, or what a kinematic one was given. */
    public final Doubles velocities;
    /** The velocity that a kinematic body's contacts see: that of its moves, or else the one that it was given. */
    public final Doubles contactVelocities;
    /** Where a driven body was before its plain moves, carried along by any teleports. */
    public final Doubles starts;
    /** The sums of a driven body's displacements and of its turns. */
    public final Doubles travels;
    /** How long each has been still, in seconds. */
    public final Doubles stillness;

    private final Bodies bodies;
    private final Ints flags;
    /** The bodies that fell asleep together form a ring, and wake together. */
    private final Ints nextAsleep;

    public Motion(Bodies bodies) {
        this.bodies = bodies;
        awake = new RowSet(bodies.state, bodies.table);
        dirty = new RowSet(bodies.state, bodies.table);
        velocities = bodies.table.doubles(6);
        contactVelocities = bodies.table.doubles(6);
        starts = bodies.table.doubles(Bodies.POSE);
        travels = bodies.table.doubles(6);
        stillness = bodies.table.doubles(1);
        flags = bodies.table.ints(1);
        nextAsleep = bodies.table.ints(1);
    }

    public boolean has(int body, int anyOf) {
        return (flags.values[body] & anyOf) != 0;
    }

    public void markDirty(int body, int newFlags) {
        if (bodies.is(body, Bodies.PRESENT)) {
            flags.values[body] |= newFlags;
            dirty.add(body);
        }
    }

    public void unflag(int body, int oldFlags) {
        flags.values[body] &= ~oldFlags;
    }

    /** Where the solver starts it from. */
    public Transform startPose(int body, Transform out) {
        return out.load(has(body, DRIVEN) ? starts.values : bodies.poses.values, Bodies.POSE * body);
    }

    /** The linear velocity that others see. */
    public V3 velocity(int body, V3 out) {
        return seenVelocity(body, 0, out);
    }

    public V3 angularVelocity(int body, V3 out) {
        return seenVelocity(body, 3, out);
    }

    /** Sets the linear velocity if {@code part} is 0, or the angular one if it is 3. */
    public void setVelocity(int body, int part, V3 value) {
        value.store(velocities.values, 6 * body + part);
        value.store(contactVelocities.values, 6 * body + part);
        if (bodies.type(body) == Bodies.DYNAMIC) {
            dropLockedSpin(body);
            wake(body);
        } else {
            markDirty(body, DISTURBED);
        }
    }

    public void dropLockedSpin(int body) {
        if (bodies.is(body, Bodies.LOCK_ROTATION)) {
            Arrays.fill(velocities.values, 6 * body + 3, 6 * body + 6, 0);
        }
    }

    /** Sets a kinematic body's contact velocity from its moves so far. */
    public void updateContactVelocity(int body, double tickRate) {
        for (int i = 6 * body; i < 6 * body + 6; i++) {
            boolean driven = has(body, i < 6 * body + 3 ? MOVED : TURNED);
            contactVelocities.values[i] = driven ? travels.values[i] * tickRate : velocities.values[i];
        }
    }

    public boolean isKinematicInMotion(int body) {
        if (bodies.type(body) == Bodies.KINEMATIC) {
            for (int i = 6 * body; i < 6 * body + 6; i++) {
                if (contactVelocities.values[i] != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean isAsleep(int body) {
        return nextAsleep.values[body] != 0;
    }

    /** The next in a sleeper's ring. */
    public int nextAsleep(int body) {
        return nextAsleep.values[body] - 1;
    }

    /** Wakes a dynamic body with all that fell asleep with it. It does nothing to any other body. */
    public void wake(int body) {
        if (bodies.type(body) != Bodies.DYNAMIC || !bodies.is(body, Bodies.PRESENT)) {
            return;
        }
        for (int member = body; member != Bodies.NONE; ) {
            int next = nextAsleep.values[member] - 1;
            nextAsleep.values[member] = 0;
            stillness.values[member] = 0;
            awake.add(member);
            member = next;
        }
    }

    /** Puts a body to sleep in the ring of {@code companion}, which is itself or already asleep. */
    public void sleep(int body, int companion) {
        nextAsleep.values[body] = nextAsleep.values[companion];
        nextAsleep.values[companion] = body + 1;
        awake.remove(body);
        Arrays.fill(velocities.values, 6 * body, 6 * body + 6, 0);
    }

    /** Takes a body out of the lists, as it leaves the world or changes its type. */
    public void forget(int body) {
        wake(body);
        awake.remove(body);
        dirty.remove(body);
        flags.values[body] = 0;
        System.arraycopy(velocities.values, 6 * body, contactVelocities.values, 6 * body, 6);
    }

    /** Clears the flags. A driven body stays for one more tick, in which its velocity falls back. */
    public void endTick() {
        for (int i = dirty.size() - 1; i >= 0; i--) {
            int body = dirty.get(i);
            if (!has(body, DRIVEN | LINGERS)) {
                dirty.remove(body);
            }
            flags.values[body] = 0;
        }
    }

    private V3 seenVelocity(int body, int part, V3 out) {
        int type = bodies.type(body);
        return type == Bodies.STATIC
                ? out.zero()
                : out.load(type == Bodies.DYNAMIC ? velocities.values : contactVelocities.values, 6 * body + part);
    }
}
