package dev.plumbline.scene;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.BodyFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that is done at the start of each tick from {@code tick} through {@code until}. */
public record Action(int tick, int until, Effect effect) {
    /** An action for one tick. */
    public static Action at(int tick, Effect effect) {
        return new Action(tick, tick, effect);
    }

    public Action withTicks(int tick, int until) {
        return new Action(tick, until, effect);
    }

    public Action withEffect(Effect effect) {
        return new Action(tick, until, effect);
    }

    /** What an action does. */
    public sealed interface Effect {
        /** The id of the body, character, joint or group that it is done to. */
        String target();

        /** The same, done to another id. */
        Effect withTarget(String target);
    }

    /**
     * Moves a body or a character, to a {@code position} or {@code by} a displacement, and may set its rotation.
     *
     * @param alone whether it is a teleport that leaves the bodies joined to it where they are
     */
    public record Move(
            String target,
            @Nullable Vec3 position,
            @Nullable Vec3 by,
            @Nullable Rotation rotation,
            boolean teleport,
            boolean sweep,
            boolean alone)
            implements Effect {
        public Move(
                String target,
                @Nullable Vec3 position,
                @Nullable Vec3 by,
                @Nullable Rotation rotation,
                boolean teleport,
                boolean sweep) {
            this(target, position, by, rotation, teleport, sweep, false);
        }

        public static Move to(String target, Vec3 position) {
            return new Move(target, position, null, null, false, false);
        }

        public static Move by(String target, Vec3 displacement) {
            return new Move(target, null, displacement, null, false, false);
        }

        @Override
        public Move withTarget(String target) {
            return new Move(target, position, by, rotation, teleport, sweep, alone);
        }

        public Move withRotation(@Nullable Rotation rotation) {
            return new Move(target, position, by, rotation, teleport, sweep, alone);
        }

        public Move withTeleport(boolean teleport) {
            return new Move(target, position, by, rotation, teleport, sweep, alone);
        }

        public Move withAlone(boolean alone) {
            return new Move(target, position, by, rotation, teleport, sweep, alone);
        }

        public Move withSweep(boolean sweep) {
            return new Move(target, position, by, rotation, teleport, sweep, alone);
        }
    }

    /**
     * The {@code set} action: changes whatever is not null.
     *
     * @param enabled switches it on or off
     * @param others the rest of a body's keys that it sets, with a {@link Body} that has their values
     */
    public record Change(
            String target,
            @Nullable BodyType type,
            @Nullable Vec3 velocity,
            @Nullable Vec3 angularVelocity,
            @Nullable String layer,
            @Nullable List<String> mask,
            @Nullable Boolean enabled,
            PartOverride others)
            implements Effect {
        private static final PartOverride NO_OTHERS = new PartOverride(List.of(), BodyFields.BODY.blank());

        /** @throws IllegalArgumentException if {@code others} has a key that has its own place here, or that cannot be set */
        public Change {
            if (!(others.values() instanceof Body) || !BodyFields.SET_BY_OVERRIDE.containsAll(others.keys())) {
                throw new IllegalArgumentException(
                        "others must be among a body's " + BodyFields.SET_BY_OVERRIDE + ", but is " + others.keys());
            }
            mask = mask == null ? null : List.copyOf(mask);
        }

        public Change(
                String target,
                @Nullable BodyType type,
                @Nullable Vec3 velocity,
                @Nullable Vec3 angularVelocity,
                @Nullable String layer,
                @Nullable List<String> mask) {
            this(target, type, velocity, angularVelocity, layer, mask, null, NO_OTHERS);
        }

        /** One that sets nothing yet. */
        public static Change of(String target) {
            return new Change(target, null, null, null, null, null);
        }

        @Override
        public Change withTarget(String target) {
            return new Change(target, type, velocity, angularVelocity, layer, mask, enabled, others);
        }

        public Change withEnabled(@Nullable Boolean enabled) {
            return new Change(target, type, velocity, angularVelocity, layer, mask, enabled, others);
        }

        public Change withOthers(PartOverride others) {
            return new Change(target, type, velocity, angularVelocity, layer, mask, enabled, others);
        }

        /** Whether a key is among its {@link #others}. */
        public boolean sets(String key) {
            return others.keys().contains(key);
        }

        /** A body with the values of its {@link #others}. The rest of that means nothing. */
        public Body values() {
            return (Body) others.values();
        }
    }

    /** An impulse in newton seconds, at a world point or else at the centre of mass, and maybe an angular one in N·m·s. */
    public record Impulse(
            String target,
            Vec3 impulse,
            @Nullable Vec3 point,
            @Nullable Vec3 angularImpulse) implements Effect {
        public Impulse(String target, Vec3 impulse, @Nullable Vec3 point) {
            this(target, impulse, point, null);
        }

        @Override
        public Impulse withTarget(String target) {
            return new Impulse(target, impulse, point, angularImpulse);
        }
    }

    /**
     * A force in newtons, at a world point or else at the centre of mass, and a torque in newton metres. It has either or
     * both, and they act all through the tick.
     */
    public record Force(
            String target,
            @Nullable Vec3 force,
            @Nullable Vec3 point,
            @Nullable Vec3 torque) implements Effect {
        @Override
        public Force withTarget(String target) {
            return new Force(target, force, point, torque);
        }
    }

    /** Adds a body. */
    public record Add(Body body) implements Effect {
        @Override
        public String target() {
            return body.id();
        }

        @Override
        public Add withTarget(String target) {
            return new Add(body.withId(target));
        }
    }

    /** Removes a body. */
    public record Remove(String target) implements Effect {
        @Override
        public Remove withTarget(String target) {
            return new Remove(target);
        }
    }

    /** The {@code set} action on a joint: replaces whatever is not null. Positions count from the pose at load. */
    public record ChangeJoint(
            String target,
            Joint.@Nullable Motor motor,
            Joint.@Nullable Limits limits,
            Joint.@Nullable Limits twist,
            Joint.@Nullable Spring spring)
            implements Effect {
        @Override
        public ChangeJoint withTarget(String target) {
            return new ChangeJoint(target, motor, limits, twist, spring);
        }
    }

    /** Removes a joint. */
    public record RemoveJoint(String target) implements Effect {
        @Override
        public RemoveJoint withTarget(String target) {
            return new RemoveJoint(target);
        }
    }

    /** Loads a group that is not streamed. */
    public record Load(String target) implements Effect {
        @Override
        public Load withTarget(String target) {
            return new Load(target);
        }
    }

    /** Unloads a group that is not streamed. */
    public record Unload(String target) implements Effect {
        @Override
        public Unload withTarget(String target) {
            return new Unload(target);
        }
    }

    /** Sets the velocity that a character holds until its next walk. The part along its up direction is ignored. */
    public record Walk(String target, Vec3 velocity) implements Effect {
        @Override
        public Walk withTarget(String target) {
            return new Walk(target, velocity);
        }
    }

    /** Makes a character on walkable ground jump, at this speed or else at its own jump speed. */
    public record Jump(String target, @Nullable Double speed) implements Effect {
        @Override
        public Jump withTarget(String target) {
            return new Jump(target, speed);
        }
    }

    /** Makes a character crouch or stand. It does nothing where there is no room. */
    public record Resize(String target, double height) implements Effect {
        @Override
        public Resize withTarget(String target) {
            return new Resize(target, height);
        }
    }
}
