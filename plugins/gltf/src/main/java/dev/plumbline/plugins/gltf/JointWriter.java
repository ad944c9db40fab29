package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.JointType;
import dev.plumbline.plugins.support.JointFrames;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes a joint as two frames with X along its axis. The limits are on the connected one, which is on the first body. */
final class JointWriter {
    private static final Joint.Limits LOCKED = new Joint.Limits(0, 0);
    private static final String LINEAR = "linear";
    private static final String ANGULAR = "angular";

    private final ObjectNode definition = DocumentWriter.object();

    private JointWriter() {}

    static void add(Scene scene, Joint joint, DocumentWriter output, Transfer transfer) {
        JointFrames frames = JointFrames.of(scene, joint);
        JointFrames local = frames.local(scene, joint);
        JointWriter writer = new JointWriter();
        writer.limits(joint, frames);
        writer.drives(JointFrames.withoutTarget(joint, transfer), transfer);
        JointFrames.loseStrength(joint, transfer);
        ObjectNode node = output.item(joint, joint.b(), local.b());
        int connected = output.attach(DocumentWriter.object(), joint.a(), local.a());
        output.physics(node)
                .putObject("joint")
                .put("connectedNode", connected)
                .put("joint", output.share(output.dialect.bodies, "physicsJoints", writer.definition))
                .put("enableCollision", joint.collide());
    }

    private void limits(Joint joint, JointFrames frames) {
        switch (joint.type()) {
            case FIXED -> limit(LINEAR, LOCKED, 0, 1, 2).limit(ANGULAR, LOCKED, 0, 1, 2);
            case BALL ->
                limit(LINEAR, LOCKED, 0, 1, 2)
                        .limit(ANGULAR, joint.limits(), 1, 2)
                        .limit(ANGULAR, joint.twist(), 0);
            case HINGE ->
                limit(LINEAR, LOCKED, 0, 1, 2).limit(ANGULAR, LOCKED, 1, 2).limit(ANGULAR, joint.limits(), 0);
            case SLIDER ->
                limit(ANGULAR, LOCKED, 0, 1, 2).limit(LINEAR, LOCKED, 1, 2).limit(LINEAR, joint.limits(), 0);
            case DISTANCE -> limit(LINEAR, frames.lengths(joint), 0, 1, 2);
        }
    }

    private JointWriter limit(String kind, Joint.@Nullable Limits range, int... axes) {
        if (range != null) {
            ObjectNode limit = definition.withArrayProperty("limits").addObject();
            Arrays.stream(axes).forEach(limit.putArray(kind + "Axes")::add);
            limit.put("min", inUnits(kind, range.min())).put("max", inUnits(kind, range.max()));
        }
        return this;
    }

    private static double inUnits(String kind, double value) {
        return Rounding.denoise(kind.equals(ANGULAR) ? Math.toRadians(value) : value);
    }

    private void drives(Joint joint, Transfer transfer) {
        Joint.Spring spring = joint.spring();
        Joint.Motor motor = joint.motor();
        if (joint.type() == JointType.DISTANCE || joint.type() == JointType.FIXED) {
            if (spring != null || motor != null) {
                transfer.lost(joint.id(), "its spring or motor");
            }
            return;
        }
        String kind = joint.type() == JointType.SLIDER ? LINEAR : ANGULAR;
        for (int axis = 0; spring != null && axis < (joint.type() == JointType.BALL ? 3 : 1); axis++) {
            drive(kind, "acceleration", axis)
                    .put("positionTarget", 0)
                    .put("stiffness", JointFrames.stiffness(spring))
                    .put("velocityTarget", 0)
                    .put("damping", JointFrames.damping(spring));
        }
        if (motor != null) {
            drive(kind, "force", 0)
                    .put("velocityTarget", inUnits(kind, motor.speed()))
                    .put("damping", JointFrames.damping(motor))
                    .put("maxForce", motor.maxForce());
        }
    }

    private ObjectNode drive(String kind, String mode, int axis) {
        return definition
                .withArrayProperty("drives")
                .addObject()
                .put("type", kind)
                .put("mode", mode)
                .put("axis", axis);
    }
}
