package dev.plumbline.core.internal.joint;

import dev.plumbline.core.JointId;
import dev.plumbline.core.JointType;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Trig;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.RowSet;
import java.util.Arrays;

/** The joints of a world. Each has an anchor and a frame fixed in either body; the frame's X is the axis. */
public final class Joints {
    public static final int LIMITS = 1;
    public static final int SPRING = 1 << 1;
    public static final int MOTOR = 1 << 2;
    public static final int TARGETED = 1 << 3;
    public static final int TWIST = 1 << 4;
    public static final int COLLIDE = 1 << 5;
    public static final int BROKEN = 1 << 6;

    /** Offsets from {@link #at}. An anchor and then a frame, for A and then for B. */
    public static final int END_A = 0;

    public static final int END_B = 7;
    public static final int MIN = 14;
    public static final int MAX = 15;
    public static final int SPEED = 16;
    public static final int MAX_FORCE = 17;
    public static final int FREQUENCY = 18;
    public static final int DAMPING = 19;
    public static final int REST_LENGTH = 20;
    /** A hinge's turn or a ball's twist in radians, counted on past a full circle. */
    public static final int ANGLE = 21;

    public static final int TARGET = 22;
    public static final int TWIST_MIN = 23;
    public static final int TWIST_MAX = 24;
    public static final int BREAK_FORCE = 25;
    public static final int BREAK_TORQUE = 26;
    /** The mean force on A over the last tick that it was awake, and then the torque about its anchor. */
    public static final int LOAD = 27;
    /** For how many seconds it has been out of place. */
    public static final int STRAINED = 33;
    /** The speed that its motor last wanted, which is less than its own near a target or a limit. */
    public static final int WANTED = 34;
    /** How fast turning alone last bent its anchors apart, in m/s², and then how steady that was, from 0 to 1. */
    public static final int CURVE = 35;
    /** The last force of each row: six that hold, three springs, the motor, the two limits and a ball's cone. */
    public static final int FORCES = 39;

    public static final int FIRST_SPRING_ROW = 6;
    public static final int MOTOR_ROW = 9;
    public static final int LOWER_ROW = 10;
    public static final int UPPER_ROW = 11;
    public static final int CONE_ROW = 12;
    public static final int ROWS = 13;

    private static final int STRIDE = FORCES + ROWS;
    private static final JointType[] TYPES = JointType.values();

    public final Edges edges;
    public final Doubles data;
    public final Refs<JointId> ids;

    private final Bodies bodies;
    private final Ints types;
    private final Ints features;
    private final Longs orders;
    private final Longs added;
    /** The joints that broke in the last tick. */
    private final RowSet breaks;

    public Joints(Bodies bodies) {
        this.bodies = bodies;
        edges = new Edges(bodies.state, bodies.table);
        data = edges.table.doubles(STRIDE);
        ids = edges.table.refs();
        types = edges.table.ints(1);
        features = edges.table.ints(1);
        orders = edges.table.longs(1);
        added = bodies.state.singleRow().longs(1);
        breaks = new RowSet(bodies.state, edges.table);
    }

    public static int at(int joint) {
        return STRIDE * joint;
    }

    /** Joins two bodies as they now stand. B may be {@link Edges#NONE}, for the world. */
    public int add(JointSpec spec, int a, int b) {
        int joint = edges.add(a, b);
        types.values[joint] = Arrays.binarySearch(TYPES, spec.type);
        orders.values[joint] = ++added.values[0];
        V3 anchorA = spec.anchor == null ? bodies.position(a, new V3()) : new V3().set(spec.anchor);
        V3 anchorB = new V3().set(anchorA);
        if (spec.type == JointType.DISTANCE && spec.anchorB != null) {
            anchorB.set(spec.anchorB);
        } else if (spec.type == JointType.DISTANCE && b != Edges.NONE) {
            bodies.position(b, anchorB);
        }
        data.values[at(joint) + REST_LENGTH] = Math.sqrt(anchorA.distanceSquared(anchorB));
        V3 axis = spec.axis;
        Q4 frame = axis.x < -1 + 1e-12 ? new Q4().set(0, 1, 0, 0) : new Q4().set(0, -axis.z, axis.y, 1 + axis.x);
        fix(a, anchorA, frame.normalize(), at(joint) + END_A);
        fix(b, anchorB, frame, at(joint) + END_B);
        features.values[joint] = spec.features;
        data.values[at(joint) + MIN] = spec.min;
        data.values[at(joint) + MAX] = spec.max;
        data.values[at(joint) + SPEED] = spec.speed;
        data.values[at(joint) + MAX_FORCE] = spec.maxForce;
        data.values[at(joint) + FREQUENCY] = spec.frequency;
        data.values[at(joint) + DAMPING] = spec.damping;
        data.values[at(joint) + TARGET] = spec.target;
        data.values[at(joint) + TWIST_MIN] = spec.twistMin;
        data.values[at(joint) + TWIST_MAX] = spec.twistMax;
        data.values[at(joint) + BREAK_FORCE] = spec.breakForce;
        data.values[at(joint) + BREAK_TORQUE] = spec.breakTorque;
        return joint;
    }

    public void remove(int joint) {
        breaks.remove(joint);
        edges.remove(joint);
    }

    public double value(int joint, int field) {
        return data.values[at(joint) + field];
    }

    public void set(int joint, int field, double value) {
        data.values[at(joint) + field] = value;
    }

    public void setFeatures(int joint, int which, boolean on) {
        features.values[joint] = on ? features.values[joint] | which : features.values[joint] & ~which;
    }

    /** Breaks a joint for good. It keeps the load that broke it until the next tick. */
    public void snap(int joint) {
        setFeatures(joint, BROKEN, true);
        breaks.add(joint);
    }

    public int breakCount() {
        return breaks.size();
    }

    public int breakAt(int index) {
        return breaks.get(index);
    }

    public void forgetBreaks() {
        while (breaks.size() > 0) {
            int joint = breaks.get(breaks.size() - 1);
            Arrays.fill(data.values, at(joint) + LOAD, at(joint + 1), 0);
            breaks.remove(joint);
        }
    }

    public boolean isBroken(int joint) {
        return has(joint, BROKEN);
    }

    /** Writes the force, or with an offset of 3 the torque. A joint that holds no dynamic body has none. */
    public V3 load(int joint, int offset, V3 out) {
        boolean bears = isActive(joint) && (isDynamic(edges.a(joint)) || isDynamic(edges.b(joint)));
        return bears || breaks.contains(joint) ? out.load(data.values, at(joint) + LOAD + offset) : out.zero();
    }

    /**
     * A's turn about the axis, given its frame as seen from B's. Of the angles a whole turn apart, it is the nearest to
     * the last. A ball's is within half a turn, unless a limit or a target needs the count.
     */
    public double angle(int joint, Q4 relative) {
        double last = type(joint) == JointType.HINGE || has(joint, TWIST | TARGETED) ? value(joint, ANGLE) : 0;
        double change = 2 * Trig.atan2(relative.x, relative.w) - last;
        return last + change - 2 * Math.PI * Math.rint(change / (2 * Math.PI));
    }

    /** Sums up a joint's kind and settings. */
    public long digest(int joint) {
        return Hashing.mixRow(Hashing.mix(types.values[joint], features.values[joint]), data.values, joint, STRIDE);
    }

    /** How many have ever been added. */
    public long added() {
        return added.values[0];
    }

    public void setAdded(long count) {
        added.values[0] = count;
    }

    public JointType type(int joint) {
        return TYPES[types.values[joint]];
    }

    public boolean has(int joint, int anyOf) {
        return (features.values[joint] & anyOf) != 0;
    }

    /** A joint's place in the order of adding, from 1. A free row has 0. */
    public long order(int joint) {
        return orders.values[joint];
    }

    /** Whether it is whole, and both its bodies are in the world. */
    public boolean isActive(int joint) {
        return !isBroken(joint)
                && bodies.is(edges.a(joint), Bodies.PRESENT)
                && (edges.b(joint) == Edges.NONE || bodies.is(edges.b(joint), Bodies.PRESENT));
    }

    /** Whether its motor runs and has not reached its target or a limit. However slow, that must not fall asleep. */
    public boolean isDriving(int joint) {
        return has(joint, MOTOR) && value(joint, WANTED) != 0 && value(joint, MAX_FORCE) > 0;
    }

    /** Whether a joint keeps two bodies from colliding. */
    public boolean join(int a, int b) {
        if (edges.first(b) == Edges.NONE) {
            return false;
        }
        for (int edge = edges.first(a); edge != Edges.NONE; edge = edges.next(edge)) {
            if (edges.other(edge) == b && !has(Edges.row(edge), COLLIDE | BROKEN)) {
                return true;
            }
        }
        return false;
    }

    public void wakeJoined(int body, Motion motion) {
        for (int edge = edges.first(body); edge != Edges.NONE; edge = edges.next(edge)) {
            if (edges.other(edge) != Edges.NONE && !isBroken(Edges.row(edge))) {
                motion.wake(edges.other(edge));
            }
        }
    }

    /** Whether an end of a joint is a dynamic body. The world is not. */
    public boolean isDynamic(int body) {
        return body != Edges.NONE && bodies.type(body) == Bodies.DYNAMIC;
    }

    private void fix(int body, V3 anchor, Q4 frame, int at) {
        Q4 inverse = new Q4();
        V3 local = new V3().set(anchor);
        if (body != Edges.NONE) {
            bodies.rotation(body, inverse).invert().rotate(local.sub(bodies.position(body, new V3())));
        }
        local.store(data.values, at);
        inverse.setProduct(inverse, frame).store(data.values, at + 3);
    }
}
