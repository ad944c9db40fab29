package dev.plumbline.core.internal.joint;

import dev.plumbline.core.JointType;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Refs;
import java.util.Arrays;

/** The joints of a world. Each has an anchor and a frame fixed in either body; the frame's X is the axis. */
public final class Joints {
    public static final int LIMITS = 1;
    public static final int SPRING = 1 << 1;
    public static final int MOTOR = 1 << 2;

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
    /** A hinge's turn in radians, counted on past a full circle. */
    public static final int ANGLE = 21;
    /** The last force of each row: six that hold, three springs, the motor and the two limits. */
    public static final int FORCES = 22;

    public static final int FIRST_SPRING_ROW = 6;
    public static final int MOTOR_ROW = 9;
    public static final int LOWER_ROW = 10;
    public static final int UPPER_ROW = 11;
    public static final int ROWS = 12;

    private static final int STRIDE = FORCES + ROWS;
    private static final JointType[] TYPES = JointType.values();

    public final Edges edges;
    public final Doubles data;
    public final Refs<String> names;

    private final Bodies bodies;
    private final Ints types;
    private final Ints features;
    private final Longs orders;
    private final Longs added;

    public Joints(Bodies bodies) {
        this.bodies = bodies;
        edges = new Edges(bodies.state, bodies.table);
        data = edges.table.doubles(STRIDE);
        names = edges.table.refs();
        types = edges.table.ints(1);
        features = edges.table.ints(1);
        orders = edges.table.longs(1);
        added = bodies.state.singleRow().longs(1);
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
        return joint;
    }

    public void setMotor(int joint, double speed, double maxForce) {
        features.values[joint] |= MOTOR;
        data.values[at(joint) + SPEED] = speed;
        data.values[at(joint) + MAX_FORCE] = maxForce;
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

    /** Whether both its bodies are in the world. */
    public boolean isActive(int joint) {
        return bodies.is(edges.a(joint), Bodies.PRESENT)
                && (edges.b(joint) == Edges.NONE || bodies.is(edges.b(joint), Bodies.PRESENT));
    }

    /** Whether its motor runs and has not reached the limit that way. However slow, that must not fall asleep. */
    public boolean isDriving(int joint) {
        double[] values = data.values;
        double speed = values[at(joint) + SPEED];
        return speed != 0
                && values[at(joint) + MAX_FORCE] > 0
                && values[at(joint) + FORCES + (speed > 0 ? UPPER_ROW : LOWER_ROW)] == 0;
    }

    public boolean join(int a, int b) {
        if (edges.first(b) == Edges.NONE) {
            return false;
        }
        for (int edge = edges.first(a); edge != Edges.NONE; edge = edges.next(edge)) {
            if (edges.other(edge) == b) {
                return true;
            }
        }
        return false;
    }

    public void wakeJoined(int body, Motion motion) {
        for (int edge = edges.first(body); edge != Edges.NONE; edge = edges.next(edge)) {
            if (edges.other(edge) != Edges.NONE) {
                motion.wake(edges.other(edge));
            }
        }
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
