package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;

/** The calls of a {@link World} about joints. */
abstract sealed class WorldJoints extends WorldPairs permits WorldCharacters {
    WorldJoints(double tickRate) {
        super(tickRate);
    }

    public JointId add(JointDef def) {
        int a = slot(Require.given("def", def).a);
        int joint = physics.joints.add(def.spec, a, def.b == null ? Bodies.NONE : slot(def.b));
        physics.joints.names.set(joint, def.name);
        markJoinedDirty(joint);
        return new JointId(joint, physics.joints.order(joint), def.name);
    }

    public void remove(JointId joint) {
        markJoinedDirty(slot(joint));
        physics.joints.edges.remove(joint.slot);
    }

    public boolean contains(JointId joint) {
        return Require.given("joint", joint).slot < physics.joints.edges.table.size()
                && physics.joints.order(joint.slot) == joint.serial;
    }

    /** Drives a joint at degrees or metres a second, with at most this torque or force. No force switches it off. */
    public void setMotor(JointId joint, double speed, double maxForce) {
        JointType type = physics.joints.type(slot(joint));
        JointDef.checkMotor(type, speed, maxForce);
        physics.joints.setMotor(joint.slot, JointDef.toInternal(type, speed), maxForce);
        markJoinedDirty(joint.slot);
    }

    private int slot(JointId joint) {
        if (!contains(joint)) {
            throw new IllegalArgumentException("joint is stale: " + joint + " was removed, or was never added here");
        }
        return joint.slot;
    }

    private void markJoinedDirty(int joint) {
        int a = physics.joints.edges.a(joint);
        filterChanged(a);
        physics.motion.wake(a);
        physics.joints.wakeJoined(a, physics.motion);
        if (watcher != null) {
            watcher.rulesChanged();
        }
    }
}
