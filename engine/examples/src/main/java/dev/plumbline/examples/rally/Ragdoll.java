package dev.plumbline.examples.rally;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Six bones that wait, switched off, until they take the place of a character. */
final class Ragdoll {
    /**
     * A capsule that hangs straight down from its joint at rest. Places are in metres from between the feet.
     *
     * @param swing the half angle of the cone that its joint allows, in degrees
     */
    private record Bone(String name, Vec3 joint, double length, double radius, double mass, double swing) {
        Vec3 middle() {
            return joint.minus(Vec3.Y.times(length / 2));
        }

        boolean isArm() {
            return name.endsWith("arm");
        }
    }

    /** The trunk comes first, and holds the others. */
    private static final List<Bone> BONES = List.of(
            new Bone("trunk", new Vec3(0, 1.5, 0), 0.6, 0.16, 36, 0),
            new Bone("head", new Vec3(0, 1.8, 0), 0.26, 0.11, 5, 20),
            new Bone("left arm", new Vec3(0.24, 1.45, 0), 0.65, 0.05, 4, 150),
            new Bone("right arm", new Vec3(-0.24, 1.45, 0), 0.65, 0.05, 4, 150),
            new Bone("left leg", new Vec3(0.1, 0.9, 0), 0.88, 0.08, 11, 70),
            new Bone("right leg", new Vec3(-0.1, 0.9, 0), 0.88, 0.08, 11, 70));

    private final World world;
    private final List<BodyId> bones;

    /** Takes up the bones that a world has. */
    Ragdoll(World world) {
        this.world = world;
        bones = BONES.stream()
                .map(bone -> Objects.requireNonNull(world.find(bone.name)))
                .toList();
    }

    /** Adds the bones at rest, which makes that pose the middle of each joint's range. */
    static void addTo(World world) {
        List<BodyId> added = new ArrayList<>();
        for (Bone bone : BONES) {
            BodyId body = world.add(BodyDef.of(Shape.capsule(bone.radius, bone.length))
                    .name(bone.name)
                    .type(BodyType.DYNAMIC)
                    .mass(bone.mass)
                    .angularDamping(1)
                    .position(bone.middle()));
            if (!added.isEmpty()) {
                world.add(JointDef.of(JointType.BALL, body)
                        .to(added.get(0))
                        .anchor(bone.joint)
                        .axis(Vec3.Y)
                        .limits(0, bone.swing)
                        .twist(-30, 30));
            }
            world.setEnabled(body, false);
            added.add(body);
        }
    }

    /** Stands it where a character stood, with its arms raised sideways by some degrees, and lets it go. */
    void release(Pose feet, double arms, Vec3 velocity) {
        for (int i = 0; i < BONES.size(); i++) {
            Bone bone = BONES.get(i);
            Quat turn = Quat.aboutAxis(Vec3.Z, bone.isArm() ? Math.signum(bone.joint.x()) * arms : 0);
            Pose pose = feet.times(Pose.turning(bone.joint, turn)).times(Pose.at(bone.middle()));
            world.place(bones.get(i), pose.position(), pose.rotation());
            world.setEnabled(bones.get(i), true);
            world.setVelocity(bones.get(i), velocity);
        }
    }
}
