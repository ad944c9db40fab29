package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.joint.JointEnds;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.V3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The calls of a {@link World} about joints. */
abstract sealed class WorldJoints extends WorldPairs permits WorldCharacters {
    private final Joints joints;
    /** Scratch, which is locked because any number of threads may read a world at once. */
    private final JointEnds ends;

    WorldJoints(double tickRate) {
        super(tickRate);
        joints = physics.joints;
        ends = new JointEnds(bodies, joints);
    }

    public JointId add(JointDef def) {
        checkUnlocked();
        int a = slot(Require.given("def", def).a);
        int joint = joints.add(def.spec, a, def.b == null ? Bodies.NONE : slot(def.b));
        long stamp = Hashing.mix(Hashing.mix(joints.digest(joint), def.a.stamp), def.b == null ? 0 : def.b.stamp);
        stamp = Hashing.mix(Hashing.mix(stamp, physics.settings.tick()), def.name.hashCode());
        joints.ids.set(joint, new JointId(joint, joints.order(joint), def.name, stamp, def.placing(this)));
        markJoinedDirty(joint);
        if (watcher != null) {
            watcher.called(calls -> calls.added(jointId(joint)));
        }
        return jointId(joint);
    }

    public void remove(JointId joint) {
        checkUnlocked();
        markJoinedDirty(slot(joint));
        joints.remove(joint.slot);
        if (watcher != null) {
            watcher.called(calls -> calls.removed(joint));
        }
    }

    public boolean contains(JointId joint) {
        return Require.given("joint", joint).slot < joints.edges.table.size()
                && joint.equals(joints.ids.find(joint.slot));
    }

    /** All joints, broken ones too, in the order that they were added. */
    public List<JointId> joints() {
        return inOrder(IntStream.range(0, joints.edges.table.size()).filter(joint -> joints.order(joint) != 0));
    }

    /** The joints that broke in the last tick, in the order that they were added. */
    public List<JointId> breaks() {
        return joints.breakCount() == 0
                ? List.of()
                : inOrder(IntStream.range(0, joints.breakCount()).map(joints::breakAt));
    }

    /** A broken joint holds nothing and lets its bodies collide. Its handle is good until it is removed. */
    public boolean isBroken(JointId joint) {
        return joints.isBroken(slot(joint));
    }

    public JointType jointType(JointId joint) {
        return joints.type(slot(joint));
    }

    /**
     * Where it is, in the terms of its limits: the degrees that a hinge has turned, counted on past a full circle, or that
     * a ball has twisted; the metres that a slider has travelled; the length of a distance joint; 0 for a fixed one.
     */
    public double jointPosition(JointId joint) {
        synchronized (ends) {
            return ends.of(slot(joint)).position() / JointDef.toInternal(jointType(joint), 1);
        }
    }

    /**
     * The force that it puts on its first body, in newtons, with that of its limits, spring and motor. It is the mean
     * over the last tick in which the body was awake. In the tick that it breaks, it is the force that broke it.
     */
    public Vec3 jointForce(JointId joint) {
        return joints.load(slot(joint), 0, new V3()).toVec3();
    }

    /** The same for the torque about its anchor, in newton metres. */
    public Vec3 jointTorque(JointId joint) {
        return joints.load(slot(joint), 3, new V3()).toVec3();
    }

    /** Drives a joint at degrees or metres a second, with at most this torque or force. No force switches it off. */
    public void setMotor(JointId joint, double speed, double maxForce) {
        checkUnlocked();
        JointType type = jointType(joint);
        JointDef.checkMotor(type, speed, maxForce);
        joints.setFeatures(joint.slot, Joints.TARGETED, false);
        setPair(joint, "motor", Joints.MOTOR, Joints.SPEED, JointDef.toInternal(type, speed), maxForce);
    }

    /** Drives it to a position, as {@code jointPosition} counts it, at no more than the speed, and holds it there. */
    public void setMotor(JointId joint, double speed, double maxForce, double target) {
        checkUnlocked();
        JointType type = jointType(joint);
        JointDef.checkMotor(type, speed, maxForce);
        joints.set(joint.slot, Joints.TARGET, JointDef.toInternal(type, Require.number("target", target)));
        setPair(
                joint,
                "motor",
                Joints.MOTOR | Joints.TARGETED,
                Joints.SPEED,
                JointDef.toInternal(type, speed),
                maxForce);
    }

    /** As {@link JointDef#limits}, from the same zero. A joint that is outside them is brought in, and gains no speed. */
    public void setLimits(JointId joint, double min, double max) {
        checkUnlocked();
        JointType type = jointType(joint);
        JointDef.checkLimits(type, min, max);
        setPair(
                joint,
                "limits",
                Joints.LIMITS,
                Joints.MIN,
                JointDef.toInternal(type, min),
                JointDef.toInternal(type, max));
    }

    /** As {@link JointDef#twist}. */
    public void setTwist(JointId joint, double min, double max) {
        checkUnlocked();
        JointType type = jointType(joint);
        JointDef.checkTwist(type, min, max);
        setPair(
                joint,
                "twist",
                Joints.TWIST,
                Joints.TWIST_MIN,
                JointDef.toInternal(type, min),
                JointDef.toInternal(type, max));
    }

    /** As {@link JointDef#spring}. It still pulls to the pose in which the joint was added. */
    public void setSpring(JointId joint, double frequency, double damping) {
        checkUnlocked();
        double hertz = JointDef.springValue("frequency", frequency);
        setPair(joint, "spring", Joints.SPRING, Joints.FREQUENCY, hertz, JointDef.springValue("damping", damping));
    }

    public void removeMotor(JointId joint) {
        removeFeatures(joint, "motor", Joints.MOTOR | Joints.TARGETED);
    }

    public void removeLimits(JointId joint) {
        removeFeatures(joint, "limits", Joints.LIMITS);
    }

    public void removeTwist(JointId joint) {
        removeFeatures(joint, "twist", Joints.TWIST);
    }

    public void removeSpring(JointId joint) {
        removeFeatures(joint, "spring", Joints.SPRING);
    }

    /** In newtons, or infinity for never. It does not mend a broken joint. */
    public void setBreakForce(JointId joint, double force) {
        checkUnlocked();
        joints.set(slot(joint), Joints.BREAK_FORCE, JointDef.strength("force", force));
        changed(joint, "breakForce");
    }

    /** In newton metres, or infinity for never. */
    public void setBreakTorque(JointId joint, double torque) {
        checkUnlocked();
        joints.set(slot(joint), Joints.BREAK_TORQUE, JointDef.strength("torque", torque));
        changed(joint, "breakTorque");
    }

    /** Whether its two bodies collide. They do so only if every joint between them lets them. */
    public void setCollide(JointId joint, boolean collide) {
        checkUnlocked();
        joints.setFeatures(slot(joint), Joints.COLLIDE, collide);
        filterChanged(joints.edges.a(joint.slot));
        changed(joint, "collide");
    }

    /** The first added of the joints that have a name, or null if none has it. It looks at every joint. */
    public @Nullable JointId findJoint(String name) {
        Require.given("name", name);
        return joints().stream()
                .filter(joint -> joint.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    private JointId jointId(int joint) {
        return joints.ids.get(joint);
    }

    private List<JointId> inOrder(IntStream rows) {
        return rows.boxed()
                .sorted(Comparator.comparingLong(joints::order))
                .map(this::jointId)
                .toList();
    }

    /** Switches a feature on, with its two values, which lie side by side. */
    private void setPair(JointId joint, String key, int features, int firstField, double first, double second) {
        joints.setFeatures(slot(joint), features, true);
        joints.set(joint.slot, firstField, first);
        joints.set(joint.slot, firstField + 1, second);
        changed(joint, key);
    }

    private void removeFeatures(JointId joint, String key, int features) {
        checkUnlocked();
        joints.setFeatures(slot(joint), features, false);
        changed(joint, key);
    }

    private int slot(JointId joint) {
        if (!contains(joint)) {
            throw new IllegalArgumentException(
                    "joint is stale: " + joint + " was removed or rolled back, or was never added here");
        }
        return joint.slot;
    }

    private void markJoinedDirty(int joint) {
        filterChanged(joints.edges.a(joint));
        wakeEnds(joint);
    }

    private void changed(JointId joint, String key) {
        wakeEnds(joint.slot);
        if (watcher != null) {
            watcher.called(calls -> calls.changed(joint, key));
        }
    }

    private void wakeEnds(int joint) {
        physics.motion.wake(joints.edges.a(joint));
        if (joints.edges.b(joint) != Bodies.NONE) {
            physics.motion.wake(joints.edges.b(joint));
        }
    }
}
