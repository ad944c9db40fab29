package dev.plumbline.core.internal.move;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.EventLog;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.Marks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Moves bodies from outside the solver: plainly, by teleport, and either of those swept. Queries see it at once. */
public final class Moves {
    private final Joints joints;
    private final EventLog events;
    private final TickLog log;
    private final Groups groups;
    private final Bodies bodies;
    private final Motion motion;
    private final Marks isCarried = new Marks();
    private final IntList carried = new IntList();
    private final IntList children = new IntList();
    private final SweptMove swept;

    private final V3 from = new V3();
    private final V3 to = new V3();
    private final Q4 before = new Q4();
    private final Q4 after = new Q4();
    private final Q4 change = new Q4();
    private final V3 position = new V3();
    private final Q4 rotation = new Q4();
    private final V3 v = new V3();

    public Moves(
            Bodies bodies,
            Motion motion,
            Joints joints,
            PairFilter filter,
            EventLog events,
            Groups groups,
            TickLog log) {
        this.bodies = bodies;
        this.motion = motion;
        this.joints = joints;
        this.events = events;
        this.log = log;
        this.groups = groups;
        swept = new SweptMove(filter, isCarried);
    }

    /** Returns the share of the way that it went. With no rotation it keeps the one that it has. */
    public double move(int body, V3 target, @Nullable Q4 newRotation, boolean teleport, boolean sweep) {
        return move(body, target, newRotation, teleport, sweep, true);
    }

    /** Teleports a body, and leaves what is joined to it where it is. */
    public void placeAlone(int body, V3 target, Q4 newRotation) {
        move(body, target, newRotation, true, false, false);
    }

    private double move(
            int body, V3 target, @Nullable Q4 newRotation, boolean teleport, boolean sweep, boolean withJoined) {
        log.open();
        boolean jumps = teleport || bodies.type(body) != Bodies.KINEMATIC || !bodies.is(body, Bodies.PRESENT);
        bodies.position(body, from);
        bodies.rotation(body, before);
        to.set(target);
        after.set(newRotation == null ? before : newRotation);
        listCarried(body, jumps && withJoined);
        double share = sweep && bodies.is(body, Bodies.PRESENT) ? sweep(body) : 1;
        if (jumps) {
            teleport(body);
        } else {
            drive(body, Motion.MOVED | (newRotation == null ? 0 : Motion.TURNED) | (sweep ? 0 : Motion.UNSWEPT));
            after.turnFrom(before, v).addTo(motion.travels.values, 6 * body + 3);
        }
        bodies.hierarchy.keepOffset(body);
        for (int i = 0; i < carried.size(); i++) {
            if (i == 0 || (jumps && bodies.type(carried.get(i)) == Bodies.DYNAMIC)) {
                carryChildren(carried.get(i), jumps);
            }
        }
        return share;
    }

    /** Turns a kinematic body plainly about its origin, by axis times radians. It may be more than half a circle. */
    public void turn(int body, V3 turn) {
        bodies.position(body, from);
        to.set(from);
        after.set(bodies.rotation(body, before)).turn(turn.x, turn.y, turn.z);
        drive(body, Motion.TURNED);
        turn.addTo(motion.travels.values, 6 * body + 3);
        bodies.hierarchy.keepOffset(body);
        carryChildren(body, false);
    }

    /** Puts a kinematic character where it has walked to. Its contacts see only {@code carry}, the ground's part. */
    public void walk(int body, V3 target, Q4 newRotation, V3 carry) {
        bodies.position(body, from);
        bodies.rotation(body, before);
        to.set(target).sub(carry);
        after.set(newRotation);
        if (from.distanceSquared(to) > 0 || !before.sameAs(after)) {
            relocate(body, to, after, Motion.DISTURBED);
        }
        if (!carry.isZero()) {
            from.set(to);
            before.set(after);
            to.set(target);
            drive(body, Motion.MOVED);
        }
        carryChildren(body, false);
    }

    /** Brings along the children of the bodies that the solver has just moved. */
    public void carryChildrenOfAwake() {
        for (int i = 0; i < motion.awake.size() && bodies.hierarchy.isUsed(); i++) {
            carryChildren(motion.awake.get(i), false);
        }
    }

    /** Gives the children that moved after the solver the velocity of that move, for the tick's reader. */
    public void updateChildVelocities(double tickRate) {
        for (int i = 0; i < motion.dirty.size() && bodies.hierarchy.isUsed(); i++) {
            if (bodies.hierarchy.parent(motion.dirty.get(i)) != Bodies.NONE) {
                motion.updateContactVelocity(motion.dirty.get(i), tickRate);
            }
        }
    }

    /** Moves all that rides on a body to where it now belongs, plainly or by teleport. */
    private void carryChildren(int body, boolean jumps) {
        if (!bodies.hierarchy.has(body)) {
            return;
        }
        bodies.hierarchy.descendants(body, children);
        for (int i = 0; i < children.size(); i++) {
            int child = children.get(i);
            bodies.position(child, from);
            bodies.rotation(child, before);
            bodies.hierarchy.carriedPose(child, to, after);
            boolean turns = !after.sameAs(before);
            if (!turns && from.distanceSquared(to) == 0) {
                continue;
            }
            if (jumps || !bodies.is(child, Bodies.PRESENT)) {
                relocate(child, to, after, Motion.DISTURBED | Motion.TELEPORTED);
            } else {
                drive(child, Motion.MOVED | Motion.UNSWEPT | (turns ? Motion.TURNED : 0));
                after.turnFrom(before, v).addTo(motion.travels.values, 6 * child + 3);
            }
        }
    }

    /** Takes back a kinematic body's plain moves since the last tick, and says whether there were any. */
    public boolean undoPlainMoves(int body) {
        if (!motion.has(body, Motion.DRIVEN)) {
            return false;
        }
        motion.unflag(body, Motion.DRIVEN | Motion.UNSWEPT);
        position.load(motion.starts.values, Bodies.POSE * body);
        place(body, position, rotation.load(motion.starts.values, Bodies.POSE * body + 3), Motion.DISTURBED);
        carryChildren(body, true);
        return true;
    }

    private double sweep(int body) {
        double length = v.setDifference(to, from).normalize();
        if (length == 0 || !swept.isBlocked(bodies, body, v, length)) {
            return 1;
        }
        double free = swept.hit.distance - Tolerances.SWEEP_GAP;
        // Rounding would otherwise creep it forward by a hair each tick, and keep what it stopped at awake.
        free = free < Tolerances.REST_GAP ? 0 : free;
        to.set(from).addScaled(v, free);
        log.addBlocked(body, swept.hit, free / length);
        return free / length;
    }

    private void drive(int body, int flags) {
        if (!motion.has(body, Motion.DRIVEN)) {
            System.arraycopy(
                    bodies.poses.values, Bodies.POSE * body, motion.starts.values, Bodies.POSE * body, Bodies.POSE);
            Arrays.fill(motion.travels.values, 6 * body, 6 * body + 6, 0);
        }
        v.setDifference(to, from).addTo(motion.travels.values, 6 * body);
        place(body, to, after, v.isZero() && after.sameAs(before) ? flags : flags | Motion.DISTURBED);
    }

    /** Lists the body and, for a teleport, its children and the dynamic bodies that hang on any of them, however far. */
    private void listCarried(int body, boolean withJoined) {
        carried.clear();
        isCarried.clear();
        carried.add(body);
        isCarried.add(body);
        Edges edges = joints.edges;
        for (int i = 0; i < carried.size() && withJoined; i++) {
            children.clear();
            bodies.hierarchy.addChildren(carried.get(i), children);
            for (int k = 0; k < children.size(); k++) {
                if (isCarried.add(children.get(k))) {
                    carried.add(children.get(k));
                }
            }
            for (int edge = edges.first(carried.get(i)); edge != Edges.NONE; edge = edges.next(edge)) {
                int other = edges.other(edge);
                if (other != Edges.NONE
                        && !joints.isBroken(Edges.row(edge))
                        && bodies.type(other) == Bodies.DYNAMIC
                        && isCarried.add(other)) {
                    carried.add(other);
                }
            }
        }
    }

    private void teleport(int body) {
        boolean turns = !after.sameAs(before);
        if (!turns && from.distanceSquared(to) == 0) {
            return;
        }
        relocate(body, to, after, Motion.DISTURBED | Motion.TELEPORTED);
        for (int i = 1; i < carried.size(); i++) {
            int other = carried.get(i);
            if (bodies.type(other) != Bodies.DYNAMIC) {
                // A child is placed from its parent's new pose afterwards.
                continue;
            }
            bodies.position(other, position).sub(from);
            bodies.rotation(other, rotation);
            if (turns) {
                change.rotate(position);
                rotation.setProduct(change, rotation).normalize();
            }
            place(other, position.add(to), rotation, Motion.DISTURBED | Motion.TELEPORTED);
        }
    }

    /** Puts a body elsewhere without giving it a velocity: the start of any plain moves goes with it. */
    private void relocate(int body, V3 newPosition, Q4 newRotation, int flags) {
        change.setProduct(newRotation, change.set(before).invert());
        if (motion.has(body, Motion.DRIVEN)) {
            double[] starts = motion.starts.values;
            v.setDifference(newPosition, from).addTo(starts, Bodies.POSE * body);
            rotation.setProduct(change, rotation.load(starts, Bodies.POSE * body + 3))
                    .normalize();
            rotation.store(starts, Bodies.POSE * body + 3);
        }
        place(body, newPosition, newRotation, flags);
    }

    private void place(int body, V3 newPosition, Q4 newRotation, int flags) {
        events.pin(body);
        bodies.history.note(body);
        motion.markDirty(body, bodies.place(body, newPosition, newRotation) ? flags | Motion.SEARCH : flags);
        motion.wake(body);
        groups.memberMoved(body);
    }
}
