package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.plugins.support.Bodies;
import dev.plumbline.plugins.support.JointFrames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Leaves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes a joint as two frames with X along its axis. The limits are on the connected frame, as seen from the joint's node.
 * So that node is on the second body, and the connected one on the first.
 *
 * <p>The extension's reference loader needs a body above the joint's node, and has none for the world or a static compound. There
 * the two nodes change places, and X points against the axis, which keeps the signs of limits and targets. That loader's cones do
 * not hold steady that way round, so a cone gets a kinematic node for the world.
 */
final class JointWriter {
    private static final Joint.Limits LOCKED = new Joint.Limits(0, 0);
    private static final String LINEAR = "linear";
    private static final String ANGULAR = "angular";

    private final Scene scene;
    private final DocumentWriter output;
    private final Transfer transfer;
    private final Inertias inertias;

    JointWriter(Scene scene, DocumentWriter output, Transfer transfer) {
        this.scene = scene;
        this.output = output;
        this.transfer = transfer;
        this.inertias = new Inertias(scene);
    }

    void add(Joint joint) {
        Body a = scene.bodies().require(joint.a());
        Body b = joint.b() == null ? null : scene.bodies().require(joint.b());
        boolean anchored = b == null && ((joint.type() == JointType.BALL && joint.limits() != null) || !isBody(a));
        boolean onFirst = !anchored && (b == null || !isBody(b));
        JointFrames frames =
                JointFrames.of(scene, onFirst ? joint.withAxis(joint.axis().negated()) : joint);
        JointFrames local = frames.local(scene, joint);
        ObjectNode definition = DocumentWriter.object();
        limits(definition, joint, frames);
        drives(definition, joint, a, b, frames.a());
        JointFrames.loseStrength(joint, transfer);

        ObjectNode node = output.item(joint, onFirst ? joint.a() : joint.b(), onFirst ? local.a() : local.b());
        int connected = output.attach(
                DocumentWriter.object(), onFirst ? joint.b() : joint.a(), onFirst ? local.b() : local.a());
        output.physics(node)
                .putObject("joint")
                .put("connectedNode", connected)
                .put("joint", output.share(output.dialect.bodies, "physicsJoints", definition))
                .put("enableCollision", joint.collide());
        if (anchored) {
            output.physics(node).putObject("motion").put("isKinematic", true);
        } else if (onFirst) {
            Extras.ours(node).put(Extras.ON_FIRST_BODY, true);
        }
    }

    /** Whether the body's node has a motion or a collider of its own. */
    private boolean isBody(Body body) {
        return body.type() != BodyType.STATIC || (!body.sensor() && BodyWriter.isOneNode(Leaves.local(scene, body)));
    }

    private static void limits(ObjectNode definition, Joint joint, JointFrames frames) {
        Joint.Limits limits = joint.limits();
        switch (joint.type()) {
            case FIXED -> {
                limit(definition, LINEAR, LOCKED, 0, 1, 2);
                limit(definition, ANGULAR, LOCKED, 0, 1, 2);
            }
            case BALL -> {
                limit(definition, LINEAR, LOCKED, 0, 1, 2);
                // The reference loader limits each axis of a cone by itself, so the range must reach both ways.
                limit(definition, ANGULAR, limits == null ? null : new Joint.Limits(-limits.max(), limits.max()), 1, 2);
                limit(definition, ANGULAR, joint.twist(), 0);
            }
            case HINGE -> {
                limit(definition, LINEAR, LOCKED, 0, 1, 2);
                limit(definition, ANGULAR, LOCKED, 1, 2);
                limit(definition, ANGULAR, limits, 0);
            }
            case SLIDER -> {
                limit(definition, ANGULAR, LOCKED, 0, 1, 2);
                limit(definition, LINEAR, LOCKED, 1, 2);
                limit(definition, LINEAR, limits, 0);
            }
            case DISTANCE -> limit(definition, LINEAR, frames.lengths(joint), 0, 1, 2);
        }
    }

    private static void limit(ObjectNode definition, String kind, Joint.@Nullable Limits range, int... axes) {
        if (range != null) {
            ObjectNode limit = definition.withArrayProperty("limits").addObject();
            Arrays.stream(axes).forEach(limit.putArray(kind + "Axes")::add);
            limit.put("min", inUnits(kind, range.min())).put("max", inUnits(kind, range.max()));
        }
    }

    private static double inUnits(String kind, double value) {
        return Rounding.denoise(kind.equals(ANGULAR) ? Math.toRadians(value) : value);
    }

    private void drives(ObjectNode definition, Joint joint, Body a, @Nullable Body b, Pose frame) {
        Joint.Spring spring = joint.spring();
        Joint.Motor motor = joint.motor();
        if (joint.type() == JointType.DISTANCE || joint.type() == JointType.FIXED) {
            if (spring != null || motor != null) {
                transfer.lost(joint.id(), "its spring or motor");
            }
            return;
        }
        String kind = joint.type() == JointType.SLIDER ? LINEAR : ANGULAR;
        // Engines differ in the mass by which they scale an acceleration.
        // Where one end is fixed that mass is known, so the drive is written as a force.
        boolean byForce = !Bodies.isDynamic(a) || !Bodies.isDynamic(b);
        for (int axis = 0; spring != null && axis < (joint.type() == JointType.BALL ? 3 : 1); axis++) {
            double mass = byForce
                    ? inertias.reduced(a, b, frame.position(), kind.equals(ANGULAR) ? frame.axis(axis) : null)
                    : 1;
            drive(definition, kind, byForce ? "force" : "acceleration", axis)
                    .put("positionTarget", 0)
                    .put("stiffness", mass * JointFrames.stiffness(spring))
                    .put("velocityTarget", 0)
                    .put("damping", mass * JointFrames.damping(spring));
        }
        if (motor != null) {
            motor(drive(definition, kind, "force", 0), kind, motor, joint.id());
        }
    }

    private void motor(ObjectNode drive, String kind, Joint.Motor motor, String id) {
        Double target = motor.target();
        drive.put("velocityTarget", target == null ? inUnits(kind, motor.speed()) : 0)
                .put("damping", JointFrames.damping(motor))
                .put("maxForce", motor.maxForce());
        if (target != null) {
            drive.put("positionTarget", inUnits(kind, target)).put("stiffness", JointFrames.stiffness(motor));
            Extras.ours(drive).put("speed", motor.speed());
            transfer.rough(id, JointFrames.UNLIMITED_SPEED);
        } else if (motor.speed() != 0) {
            transfer.rough(
                    id,
                    "its motor has the right speed in the file, but Havok in Babylon.js runs it 2.5 to 3 times as fast");
        }
    }

    private static ObjectNode drive(ObjectNode definition, String kind, String mode, int axis) {
        return definition
                .withArrayProperty("drives")
                .addObject()
                .put("type", kind)
                .put("mode", mode)
                .put("axis", axis);
    }
}
