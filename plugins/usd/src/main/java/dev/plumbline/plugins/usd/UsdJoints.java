package dev.plumbline.plugins.usd;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.plugins.support.JointFrames;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes joints. USD measures body 1 against body 0, so the joint's first body is body 1. */
final class UsdJoints {
    private UsdJoints() {}

    static void add(Scene scene, Joint joint, Prim root, Map<String, Prim> bodies, Transfer transfer) {
        String type =
                switch (joint.type()) {
                    case BALL -> "Spherical";
                    case HINGE -> "Revolute";
                    case SLIDER -> "Prismatic";
                    case DISTANCE -> "Distance";
                    case FIXED -> "Fixed";
                };
        Prim prim = root.child("Physics" + type + "Joint", joint, transfer);
        JointFrames frames = JointFrames.of(scene, joint);
        JointFrames local = frames.local(scene, joint);
        end(prim, 0, bodies.get(joint.b()), local.b());
        end(prim, 1, bodies.get(joint.a()), local.a());
        if (joint.collide()) {
            prim.set("bool physics:collisionEnabled", "1");
        }
        if (joint.breakForce() != null) {
            prim.set("float physics:breakForce", joint.breakForce());
        }
        if (joint.breakTorque() != null) {
            prim.set("float physics:breakTorque", joint.breakTorque());
        }
        if (joint.twist() != null) {
            transfer.lost(joint.id(), "its twist limits");
        }
        Joint.Limits limits = joint.limits();
        if (joint.type() == JointType.HINGE || joint.type() == JointType.SLIDER) {
            prim.set("uniform token physics:axis", "\"X\"");
            if (limits != null) {
                prim.set("float physics:lowerLimit", limits.min()).set("float physics:upperLimit", limits.max());
            }
            drive(prim, joint, transfer);
            return;
        }
        if (joint.type() == JointType.DISTANCE) {
            Joint.Limits lengths = frames.lengths(joint);
            prim.set("float physics:minDistance", lengths.min()).set("float physics:maxDistance", lengths.max());
        } else if (limits != null) {
            prim.set("uniform token physics:axis", "\"X\"")
                    .set("float physics:coneAngle0Limit", limits.max())
                    .set("float physics:coneAngle1Limit", limits.max());
        }
        if (joint.spring() != null || joint.motor() != null) {
            transfer.lost(joint.id(), "its spring or motor");
        }
    }

    private static void end(Prim joint, int number, @Nullable Prim body, Pose local) {
        if (body != null) {
            joint.set("rel physics:body" + number, body.target());
        }
        joint.set("point3f physics:localPos" + number, local.position())
                .set("quatf physics:localRot" + number, local.rotation());
    }

    private static void drive(Prim prim, Joint joint, Transfer transfer) {
        boolean turns = joint.type() == JointType.HINGE;
        String axis = turns ? "angular" : "linear";
        String drive = " drive:" + axis + ":physics:";
        // An angular drive's gains are for each degree.
        double perUnit = turns ? Math.PI / 180 : 1;
        Joint.Motor motor = joint.motor();
        Joint.Spring spring = joint.spring();
        if (motor != null) {
            prim.apply("PhysicsDriveAPI:" + axis)
                    .set("uniform token" + drive + "type", "\"force\"")
                    .set("float" + drive + "targetVelocity", motor.target() == null ? motor.speed() : 0)
                    .set("float" + drive + "maxForce", motor.maxForce())
                    .set("float" + drive + "damping", JointFrames.damping(motor) * perUnit);
            if (motor.target() != null) {
                prim.set("float" + drive + "targetPosition", motor.target())
                        .set("float" + drive + "stiffness", JointFrames.stiffness(motor) * perUnit);
                transfer.rough(joint.id(), JointFrames.UNLIMITED_SPEED);
            }
            if (spring != null) {
                transfer.lost(joint.id(), "its spring, since the motor takes the one drive");
            }
        } else if (spring != null) {
            prim.apply("PhysicsDriveAPI:" + axis)
                    .set("uniform token" + drive + "type", "\"acceleration\"")
                    .set("float" + drive + "stiffness", JointFrames.stiffness(spring) * perUnit)
                    .set("float" + drive + "damping", JointFrames.damping(spring) * perUnit);
        }
    }
}
