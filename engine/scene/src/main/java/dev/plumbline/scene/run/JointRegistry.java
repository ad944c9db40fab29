package dev.plumbline.scene.run;

import dev.plumbline.core.JointId;
import dev.plumbline.core.World;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The handles of a scene's joints, by id. All are made as the scene loads, so a restore changes nothing here. */
public final class JointRegistry {
    private final World world;
    private final Map<String, JointId> handles = new LinkedHashMap<>();

    JointRegistry(World world) {
        this.world = world;
    }

    public void enter(JointId joint) {
        handles.put(joint.name(), joint);
    }

    /** Null unless a joint with this id is in the world, broken or whole. */
    public @Nullable JointId find(String id) {
        JointId joint = handles.get(id);
        return joint != null && world.contains(joint) ? joint : null;
    }

    JointId require(String id) {
        JointId joint = find(id);
        if (joint == null) {
            throw new IllegalArgumentException("no joint with that id is in the world");
        }
        return joint;
    }

    void set(Action.ChangeJoint change) {
        JointId joint = require(change.target());
        if (world.isBroken(joint)) {
            throw new IllegalArgumentException("it is broken");
        }
        Joint.Motor motor = change.motor();
        if (motor != null && motor.target() != null) {
            world.setMotor(joint, motor.speed(), motor.maxForce(), motor.target());
        } else if (motor != null) {
            world.setMotor(joint, motor.speed(), motor.maxForce());
        }
        if (change.limits() != null) {
            world.setLimits(joint, change.limits().min(), change.limits().max());
        }
        if (change.twist() != null) {
            world.setTwist(joint, change.twist().min(), change.twist().max());
        }
        if (change.spring() != null) {
            world.setSpring(joint, change.spring().frequency(), change.spring().damping());
        }
    }

    void describe(Frame.Builder frame) {
        handles.forEach((id, joint) -> {
            if (world.contains(joint)) {
                frame.joint(FrameParts.joint(world, joint, id));
            } else {
                frame.removedJoint(id);
            }
        });
        world.breaks().forEach(joint -> frame.jointBreak(joint.name()));
    }
}
