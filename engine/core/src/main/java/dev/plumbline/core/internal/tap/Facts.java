package dev.plumbline.core.internal.tap;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Combine;
import dev.plumbline.core.JointId;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings of a world's parts, which its public methods do not give back. Metres and degrees. */
@SuppressWarnings("exports")
public final class Facts {
    private Facts() {}

    /** Its velocities are those that it was given or has come to, without those of its plain moves. */
    public record OfBody(
            Form form,
            @Nullable String group,
            @Nullable Vec3 centreOfMass,
            boolean hasGivenMass,
            Vec3 velocity,
            Vec3 angularVelocity,
            double friction,
            double restitution,
            double rollingResistance,
            @Nullable Combine frictionCombine,
            @Nullable Combine restitutionCombine,
            double linearDamping,
            double angularDamping,
            double gravityScale,
            boolean lockRotation,
            boolean ccd) {}

    public record OfCharacter(
            boolean box,
            double radius,
            double height,
            double stepHeight,
            double maxSlope,
            double snapDistance,
            double pushForce,
            double jumpSpeed,
            Vec3 up,
            boolean innerBody) {}

    /** Two bodies that pass through each other, because a contact filter said so or else as an ignored pair. */
    public record Exemption(BodyId a, BodyId b, boolean byFilter) {}

    /** A layer as the journal names it. The colour is -1 if the game gave none. */
    public record OfLayer(String name, int rgb) {}

    public record Streaming(BodyId follow, double radius) {}

    /** A character's walk and jump speed, and the sums of the coming tick's forces and torques. Each may be zero. */
    public record Input(Vec3 walk, double jump, Vec3 force, Vec3 torque) {}

    /** Numbers of the engine's own, and what a character stands on. */
    public record Inner(List<Double> numbers, @Nullable BodyId ground) {}

    /** A joint's anchors and axis in the world. */
    public record Placing(Vec3 anchor, Vec3 anchorB, Vec3 axis) {}

    /** Two numbers that a joint has or lacks together. */
    public record Pair(double first, double second) {}

    /**
     * A joint in world space, with its bodies where they are now. Limits and target count from its own zero.
     *
     * @param given where it was added, or null if it came from a saved world
     */
    public record OfJoint(
            JointId id,
            JointType type,
            BodyId a,
            @Nullable BodyId b,
            Vec3 anchor,
            Vec3 anchorB,
            Vec3 axis,
            @Nullable Pair limits,
            @Nullable Pair twist,
            @Nullable Pair spring,
            @Nullable Pair motor,
            @Nullable Double target,
            double breakForce,
            double breakTorque,
            boolean collide,
            @Nullable Placing given) {}

    /**
     * A named query as it was asked.
     *
     * @param layer -1 if it has none
     * @param verdicts what its callback answered, in the order that the bodies were added
     * @param nearest whether it sought only a block
     */
    public record Asked(
            String name,
            @Nullable Form form,
            boolean overlap,
            Vec3 origin,
            Quat rotation,
            Vec3 direction,
            double distance,
            int layer,
            long mask,
            long touchLayers,
            Response sensors,
            List<BodyId> ignored,
            int maxTouches,
            Map<BodyId, Response> verdicts,
            boolean nearest,
            boolean measuresDepth) {}
}
