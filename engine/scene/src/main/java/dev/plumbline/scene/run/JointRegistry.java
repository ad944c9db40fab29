package dev.plumbline.scene.run;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.JointId;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.JointChanges;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which joint of the world each id of the scene stands for, and how actions have changed it. */
public final class JointRegistry {
    private final World world;
    private final BodyRegistry bodies;
    private final Scene scene;
    /** Those that were made as the scene loaded, so a restore changes nothing here. */
    private final Map<String, JointId> loaded = new LinkedHashMap<>();

    /**
     * A joint that an action has added or changed.
     *
     * @param now as it would be with its bodies where their definitions have them
     * @param last the action that made it so
     */
    record Changed(JointId handle, Joint now, Action.Effect last) {}

    JointRegistry(World world, BodyRegistry bodies, Scene scene) {
        this.world = world;
        this.bodies = bodies;
        this.scene = scene;
    }

    /** Makes a joint as the scene loads. Without its actions, a scene may lack the joint's bodies, and then the joint too. */
    public void load(Joint joint) {
        if (bodies.find(joint.a()) != null && (joint.b() == null || bodies.find(joint.b()) != null)) {
            loaded.put(joint.id(), make(joint));
        }
    }

    private JointId make(Joint joint) {
        return world.add(Definitions.joint(joint, end(joint.a()), joint.b() == null ? null : end(joint.b())));
    }

    private BodyId end(String id) {
        BodyId body = bodies.find(id);
        if (body == null) {
            throw new IllegalArgumentException(id + " is not in the world");
        }
        return body;
    }

    void add(Action.AddJoint add) {
        Joint joint = scene.joints().find(add.target());
        if (joint == null || find(add.target()) != null) {
            throw new IllegalArgumentException(
                    joint == null ? "the scene has no such joint" : "it is in the world already");
        }
        JointId handle = make(joint);
        Pose a = back(joint.a());
        Pose b = back(joint.b());
        Vec3 anchor = Objects.requireNonNullElse(joint.anchor(), world.position(end(joint.a())));
        Joint now = joint.withAnchor(a.apply(anchor))
                .withAxis(b.rotation().rotate(joint.axis()))
                .withAnchorB(joint.anchorB() == null ? null : b.apply(joint.anchorB()));
        bodies.writable().joints.remove(joint.id());
        bodies.writable().joints.put(joint.id(), new Changed(handle, now, add));
    }

    /** The way from where a body is to where its definition has it. */
    private Pose back(@Nullable String id) {
        if (id == null) {
            return Pose.at(Vec3.ZERO);
        }
        Body body = bodies.addedBody(id) != null
                ? bodies.addedBody(id)
                : scene.bodies().find(id);
        Pose start =
                body != null ? body.startPose() : scene.characters().require(id).pose();
        return start.times(world.pose(end(id)).inverse());
    }

    /** Null unless a joint with this id is in the world, broken or whole. */
    public @Nullable JointId find(String id) {
        Changed changed = bodies.changes().joints.get(id);
        JointId joint = changed != null ? changed.handle : loaded.get(id);
        return joint != null && world.contains(joint) ? joint : null;
    }

    JointId require(String id) {
        JointId joint = find(id);
        if (joint == null) {
            throw new IllegalArgumentException("no joint with that id is in the world");
        }
        return joint;
    }

    @SuppressWarnings("ReferenceEquality") // A repeated action must allocate nothing.
    void set(Action.ChangeJoint change) {
        JointId joint = require(change.target());
        if (world.isBroken(joint) && scene.settings().guardActions()) {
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
        if (change.breakForce() != null) {
            world.setBreakForce(joint, change.breakForce());
        }
        if (change.breakTorque() != null) {
            world.setBreakTorque(joint, change.breakTorque());
        }
        if (change.collide() != null) {
            world.setCollide(joint, change.collide());
        }
        if (!change.cleared().isEmpty()) {
            change.cleared().forEach(key -> clear(joint, key));
        }
        Changed before = bodies.changes().joints.get(change.target());
        if (before == null || before.last != change) {
            Joint now =
                    JointChanges.applied(change, before == null ? scene.joints().require(change.target()) : before.now);
            bodies.writable().joints.put(change.target(), new Changed(joint, now, change));
        }
    }

    private void clear(JointId joint, String key) {
        switch (key) {
            case "motor" -> world.removeMotor(joint);
            case "limits" -> world.removeLimits(joint);
            case "twist" -> world.removeTwist(joint);
            case "spring" -> world.removeSpring(joint);
            case "breakForce" -> world.setBreakForce(joint, Double.POSITIVE_INFINITY);
            case "breakTorque" -> world.setBreakTorque(joint, Double.POSITIVE_INFINITY);
            default -> throw new IllegalArgumentException("a joint has no " + key + " to take away");
        }
    }

    /** The joints in the world, or null while they are those of the document, but for any that were removed. */
    @Nullable
    List<Joint> asTheyAre() {
        Map<String, Changed> changed = bodies.changes().joints;
        if (loaded.size() == scene.joints().size()
                && changed.values().stream().noneMatch(joint -> world.contains(joint.handle))) {
            return null;
        }
        return world.joints().stream()
                .map(JointId::name)
                .flatMap(id -> Stream.ofNullable(
                        changed.containsKey(id)
                                ? changed.get(id).now
                                : scene.joints().find(id)))
                .toList();
    }

    void describe(Frame.Builder frame) {
        for (JointId joint : world.joints()) {
            if (joint.equals(find(joint.name()))) {
                frame.joint(FrameParts.joint(world, joint, joint.name()));
            }
        }
        loaded.keySet().stream().filter(id -> find(id) == null).forEach(frame::removedJoint);
        world.breaks().forEach(joint -> frame.jointBreak(joint.name()));
    }
}
