package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Combine;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.TraceWriter;
import dev.plumbline.plugins.bullet.binding.ReadShape;
import dev.plumbline.plugins.bullet.binding.ShapeKey;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Loss;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A body as it was last read. */
final class BodyCopy {
    final String id;
    final Pose frame;
    /** The level's own, for what the engine does not know about it. */
    final @Nullable Body authored;

    ShapeKey key = ShapeKey.NONE;
    ReadShapes.@Nullable Taken shape;
    WorldReader.Traits traits;
    WorldReader.Motion motion;

    @Nullable
    Body written;

    /** Whether its id is a name that the game gave, with no number added. */
    boolean hasOwnName;

    /** Its place in the order in which bodies came. */
    long number;

    /** Whether a trace has its motion. A scene does not say that a body sleeps. */
    boolean told;

    /** As the engine last gave it, or null while a kinematic body moves. Most of a world is still, and is not looked at further. */
    WorldReader.@Nullable Motion raw;

    /** The step after which it was last read. */
    long readAt;

    /** Whether it has been changed while static, and so may well be again. */
    boolean hasChanged;

    BodyCopy(String id, Pose frame, @Nullable Body authored, WorldReader.Traits traits, WorldReader.Motion motion) {
        this.id = id;
        this.frame = frame;
        this.authored = authored;
        this.traits = traits;
        this.motion = inOwnFrame(motion);
    }

    boolean isScenery() {
        return traits.type() == BodyType.STATIC && !hasChanged;
    }

    /** The velocity of a kinematic body is how far it went, as Bullet reckons it too. */
    void move(WorldReader.Motion now, TraceWriter trace, double seconds) {
        if (now.equals(raw)) {
            return;
        }
        raw = now;
        WorldReader.Motion next = inOwnFrame(now);
        if (traits.type() == BodyType.KINEMATIC && !next.pose().equals(motion.pose())) {
            raw = null;
            PathFollower.Stride stride = PathFollower.between(motion.pose(), next.pose(), seconds);
            next = new WorldReader.Motion(
                    next.pose(),
                    Rounding.toDecimals(stride.velocity(), 3),
                    Rounding.toDecimals(stride.angularVelocity(), 3),
                    false);
        } else if (traits.type() == BodyType.KINEMATIC && authored != null) {
            next = new WorldReader.Motion(next.pose(), authored.velocity(), authored.angularVelocity(), false);
        }
        if (!next.equals(motion) || !told) {
            motion = next;
            if (written != null) {
                tell(trace);
            }
        }
    }

    private WorldReader.Motion inOwnFrame(WorldReader.Motion motion) {
        return new WorldReader.Motion(
                ReadShape.round(motion.pose().times(frame.inverse())),
                motion.velocity().map(Rounding::tidy),
                motion.angularVelocity().map(Rounding::tidy),
                motion.asleep());
    }

    void tell(TraceWriter trace) {
        told = true;
        trace.body(
                id,
                motion.pose().position(),
                ReadShape.round(motion.pose().rotation()),
                motion.velocity(),
                motion.angularVelocity(),
                motion.asleep());
    }

    FilterBits bits() {
        return new FilterBits(traits.group(), traits.mask());
    }

    /** The body as a scene has it, or null if a scene cannot. What is shown only roughly goes into the losses. */
    @Nullable
    Body describe(ReadLayers layers, Vec3 down, Set<Loss> losses) {
        ReadShapes.Taken taken = Objects.requireNonNull(shape);
        if (taken.shape() == null) {
            return null;
        } else if (!motion.pose().position().isFinite()
                || !motion.pose().rotation().xyz().isFinite()) {
            losses.add(new Loss(Loss.Kind.LOST, id, "the body, whose pose is not a number"));
            return null;
        }
        BodyType type = traits.type();
        if (type == BodyType.DYNAMIC && taken.hasMesh()) {
            losses.add(new Loss(Loss.Kind.ROUGH, id, "it is a dynamic mesh, and is shown as kinematic"));
            type = BodyType.KINEMATIC;
        } else if (type == BodyType.KINEMATIC && traits.sensor() && authored != null) {
            // A ghost has no type.
            type = authored.type();
        }
        // Bullet multiplies two frictions, where a scene takes the root of the product.
        Body body = Body.of(id, taken.shape())
                .withType(type)
                .withSensor(traits.sensor())
                .withPosition(motion.pose().position())
                .withRotation(ReadShape.rotation(motion.pose().rotation()))
                .withLayer(layers.layer(bits()))
                .withMask(layers.mask(bits()))
                .withFriction(Rounding.tidy(traits.friction() * traits.friction()))
                .withRestitution(Math.max(0, Math.min(1, Rounding.tidy(traits.restitution()))))
                .withRestitutionCombine(traits.restitution() > 0 ? Combine.MULTIPLY : null);
        WorldReader.Drag drag = traits.drag();
        if (type == BodyType.DYNAMIC && drag != null) {
            body = body.withLinearDamping(rate(drag.linearDamping()))
                    .withAngularDamping(rate(drag.angularDamping()))
                    .withLockRotation(drag.lockRotation())
                    .withGravityScale(
                            down.length() == 0
                                    ? 1
                                    : Rounding.toDecimals(drag.gravity().dot(down) / down.dot(down), 5))
                    .withMass(Double.valueOf(Float.toString((float) traits.mass())))
                    .withCentreOfMass(centre(taken.shape()))
                    .withVelocity(motion.velocity())
                    .withAngularVelocity(motion.angularVelocity());
        }
        return authored == null
                ? body
                : body.withKillZone(authored.killZone() && body.sensor()).withProperties(authored.properties());
    }

    /** Bullet's is the origin of its frame for the body. Null stands for the shape's own. */
    private @Nullable Vec3 centre(ShapeDef shape) {
        boolean centred = shape instanceof ShapeDef.Box
                || shape instanceof ShapeDef.Sphere
                || shape instanceof ShapeDef.Capsule
                || shape instanceof ShapeDef.Cylinder;
        return (centred && frame.position().length() == 0) ? null : Rounding.denoise(frame.position());
    }

    /** A scene's damping is a rate of decay. One that stops a body at once has none, and gets a large one. */
    private static double rate(double lostInASecond) {
        return Rounding.toDecimals(-Math.log1p(-Math.min(lostInASecond, 1 - 1e-9)), 5);
    }
}
