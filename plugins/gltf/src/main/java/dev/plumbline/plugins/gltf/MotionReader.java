package dev.plumbline.plugins.gltf;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gives the bodies of a node its motion: velocities and mass, and joints for the infinite masses that a body has no key for. */
final class MotionReader {
    /** The seconds for which a kinematic body keeps its velocity: a day. */
    private static final double TRAVEL = 86_400;

    /** Metres by which a centre of mass may differ from the shape's and still be taken for it. */
    private static final double SAME_CENTRE = 1e-3;

    private final Document document;
    private final Transfer transfer;
    private final ImportedBodies imported;
    private final Inertias inertias;
    private final boolean khr;

    MotionReader(Document document, ImportedBodies imported, Inertias inertias) {
        this.document = document;
        this.transfer = document.transfer;
        this.imported = imported;
        this.inertias = inertias;
        this.khr = document.dialect == Dialect.KHR;
    }

    BodyType type(Node owner) throws SceneException {
        JsonValue motion = owner.physics.get("motion");
        if (!motion.exists()) {
            return BodyType.STATIC;
        } else if (khr) {
            boolean immovable = hasInfiniteMass(motion)
                    && motion.get("inertiaDiagonal").vector(0).length() == 0;
            return motion.get("isKinematic").flag() || immovable ? BodyType.KINEMATIC : BodyType.DYNAMIC;
        }
        return switch (motion.get("type").required().word()) {
            case "static" -> BodyType.STATIC;
            case "kinematic", "animatable", "character" -> BodyType.KINEMATIC;
            case "dynamic", "rigid", "vehicle" -> BodyType.DYNAMIC;
            default -> throw motion.get("type").error("must be static, kinematic or dynamic");
        };
    }

    /** A mass or inertia of zero is infinite for Khronos, and means "work it out" for OMI. */
    private boolean hasInfiniteMass(JsonValue motion) throws SceneException {
        return khr && motion.get("mass").notNegative(1) == 0;
    }

    /** Stores the bodies of one node with its motion. They have the node's pose, and the first is the main one. */
    void apply(Node owner, List<Body> parts) throws SceneException {
        Body main = parts.get(0);
        JsonValue motion = owner.physics.get("motion");
        Vec3 velocity = inWorld(owner, motion.get("linearVelocity"), false).times(document.scale());
        Vec3 angular = inWorld(owner, motion.get("angularVelocity"), true);
        switch (main.type()) {
            case STATIC -> {
                if (velocity.length() + angular.length() > 0) {
                    transfer.lost(main.id(), "its velocity, since it is static");
                }
            }
            case KINEMATIC -> {
                store(kinematic(main, Rounding.denoise(velocity), Rounding.denoise(angular)));
                parts.stream().skip(1).forEach(part -> store(part.withParent(main.id())));
            }
            case DYNAMIC -> dynamic(owner, parts, velocity, angular);
        }
    }

    private void store(Body body) {
        imported.bodies.put(body.id(), body);
    }

    /** Khronos gives a velocity in the node's frame, and Godot gives OMI's in the world's. */
    private Vec3 inWorld(Node owner, JsonValue given, boolean angular) throws SceneException {
        Vec3 vector = given.vector(0);
        return khr || document.hasLocalOmiVelocities() ? owner.direction(vector, angular) : vector;
    }

    private Body kinematic(Body body, Vec3 velocity, Vec3 angular) {
        Body spinning = body.withSpin(angular);
        if (velocity.length() == 0) {
            return spinning;
        } else if (!khr) {
            transfer.rough(body.id(), "its velocity moves what stands on it, but not the body itself");
            return spinning.withVelocity(velocity);
        }
        // No faster body may leave the range of coordinates.
        double seconds = Math.min(TRAVEL, 1e8 / velocity.length());
        Vec3 end = Rounding.denoise(body.position().plus(velocity.times(seconds)));
        return spinning.withPath(MotionPath.of(
                        List.of(new MotionPath.Key(0, body.position(), null), new MotionPath.Key(seconds, end, null)))
                .withMode(MotionPath.Mode.ONCE));
    }

    private void dynamic(Node owner, List<Body> shaped, Vec3 velocity, Vec3 angular) throws SceneException {
        JsonValue motion = owner.physics.get("motion");
        boolean pinned = hasInfiniteMass(motion);
        Vec3 moments = motion.get("inertiaDiagonal").vector(khr ? 1 : 0);
        List<Integer> free = Stream.of(0, 1, 2)
                .filter(axis -> !khr || moments.get(axis) != 0)
                .toList();
        if (pinned && velocity.length() > 0) {
            transfer.lost(shaped.get(0).id(), "its velocity, since its infinite mass is a joint to the world");
        }
        if (free.isEmpty() && angular.length() > 0) {
            transfer.lost(shaped.get(0).id(), "its angular velocity, since its infinite inertia is a locked rotation");
        }

        List<Body> centred = centred(owner, shaped);
        Vec3 centre = centred.size() > 1 || (!free.isEmpty() && (pinned || motion.has("inertiaDiagonal")))
                ? shaped.get(0).startPose().apply(centre(centred))
                : shaped.get(0).position();
        List<Body> parts = new ArrayList<>();
        for (Body part : weighed(owner, centred, centre)) {
            Vec3 arm = centred.size() > 1
                    ? part.startPose().apply(inertias.centre(part)).minus(centre)
                    : Vec3.ZERO;
            parts.add(part.withVelocity(Rounding.denoise((pinned ? Vec3.ZERO : velocity).plus(angular.cross(arm))))
                    .withAngularVelocity(free.isEmpty() ? Vec3.ZERO : Rounding.denoise(angular))
                    .withGravityScale(pinned ? 0 : motion.get("gravityFactor").number(1))
                    .withLockRotation(free.isEmpty()));
        }
        parts.forEach(this::store);
        imported.weld(parts);
        if (pinned || free.size() == 1 || free.size() == 2) {
            restrain(owner, parts.get(0), centre, free);
        }
        if (!matchesInertia(owner, parts, centre)) {
            transfer.rough(parts.get(0).id(), "its inertia follows from its shape and mass");
        }
    }

    /** The parts, with their common centre of mass where the file has it. OMI's default is the node's origin. */
    private List<Body> centred(Node owner, List<Body> parts) throws SceneException {
        JsonValue given = owner.physics.get("motion").get("centerOfMass");
        if (khr && !given.exists()) {
            return parts;
        }
        Vec3 wanted = parts.get(0).startPose().inverse().apply(owner.world.apply(given.vector(0)));
        Vec3 shift = wanted.minus(centre(parts));
        return shift.length() <= SAME_CENTRE
                ? parts
                : parts.stream()
                        .map(part -> part.withCentreOfMass(
                                Rounding.toDecimals(inertias.centre(part).plus(shift), 9)))
                        .toList();
    }

    private Vec3 centre(List<Body> parts) {
        double total = kilograms(parts);
        return parts.stream()
                .map(part -> inertias.centre(part).times(inertias.kilograms(part) / total))
                .reduce(Vec3.ZERO, Vec3::plus);
    }

    private double kilograms(List<Body> parts) {
        return parts.stream().mapToDouble(inertias::kilograms).sum();
    }

    /** The parts with their shares of the mass. For an infinite one, it is the mass that gives the file's largest moment. */
    private List<Body> weighed(Node owner, List<Body> parts, Vec3 centre) throws SceneException {
        JsonValue motion = owner.physics.get("motion");
        double given = motion.get("mass").notNegative(0);
        if (hasInfiniteMass(motion)) {
            Vec3 moments = motion.get("inertiaDiagonal").vector(0).abs();
            given = kilograms(parts)
                    * moments.maxComponent()
                    / moment(parts, centre, principalAxis(owner, moments.longestAxis()));
        } else if (given == 0 && khr) {
            return parts;
        }
        double total = given > 0 ? given : 1;
        return parts.stream()
                .map(part ->
                        part.withMass(parts.size() == 1 ? total : total * inertias.kilograms(part) / kilograms(parts)))
                .toList();
    }

    private double moment(List<Body> parts, Vec3 centre, Vec3 axis) {
        return parts.stream()
                .mapToDouble(part -> inertias.moment(part, centre, axis))
                .sum();
    }

    private static Vec3 principalAxis(Node owner, int axis) throws SceneException {
        JsonValue given = owner.physics.get("motion").get("inertiaOrientation");
        return owner.direction(Node.unit(given.numbers(0, 0, 0, 1), 0, given).rotate(Vec3.unit(axis)), false);
    }

    /** Whether each finite moment of inertia that the file gives is the shape's, to a twentieth. */
    private boolean matchesInertia(Node owner, List<Body> parts, Vec3 centre) throws SceneException {
        Vec3 moments = owner.physics.get("motion").get("inertiaDiagonal").vector(0);
        for (int axis = 0; axis < 3; axis++) {
            if (moments.get(axis) != 0
                    && Math.abs(moment(parts, centre, principalAxis(owner, axis)) / moments.get(axis) - 1) > 0.05) {
                return false;
            }
        }
        return true;
    }

    /**
     * Lets a body turn only about its free principal axes. One of infinite mass is joined to the world, and any other to a
     * light body that goes along with it but cannot turn.
     */
    private void restrain(Node owner, Body body, Vec3 centre, List<Integer> free) throws SceneException {
        Joint joint = Joint.of(
                        imported.ids.take(body.id() + "-pivot"),
                        free.size() == 1 ? JointType.HINGE : JointType.BALL,
                        body.id())
                .withAnchor(Rounding.denoise(centre));
        if (free.size() == 1) {
            joint = joint.withAxis(Rounding.denoise(principalAxis(owner, free.get(0))));
        } else if (free.size() == 2) {
            joint = joint.withAxis(Rounding.denoise(principalAxis(owner, 3 - free.get(0) - free.get(1))))
                    .withTwist(new Joint.Limits(0, 0));
            transfer.rough(body.id(), "its infinite inertia about one axis is a joint that cannot twist");
        }
        if (!hasInfiniteMass(owner.physics.get("motion"))) {
            Body link = imported.link(body.id() + "-link", centre, 0.01, inertias.kilograms(body) / 1000)
                    .withVelocity(body.velocity())
                    .withGravityScale(body.gravityScale())
                    .withLockRotation(true);
            imported.addPart(owner, link);
            joint = joint.withB(link.id());
        }
        imported.joints.add(joint);
    }
}
