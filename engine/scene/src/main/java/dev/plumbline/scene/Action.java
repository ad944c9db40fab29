package dev.plumbline.scene;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.BodyFields;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something that is done at the start of each tick from {@code tick} through {@code until}.
 *
 * @param atLoad whether an action of tick 1 is done as the scene loads, so that tick 0 already shows it
 */
public record Action(int tick, int until, Effect effect, boolean atLoad) {
    public Action(int tick, int until, Effect effect) {
        this(tick, until, effect, false);
    }

    /** An action that is done as the scene loads. */
    public static Action onLoad(Effect effect) {
        return new Action(1, 1, effect, true);
    }

    /** An action for one tick. */
    public static Action at(int tick, Effect effect) {
        return new Action(tick, tick, effect);
    }

    public Action withTicks(int tick, int until) {
        return new Action(tick, until, effect, atLoad && until == 1);
    }

    public Action withEffect(Effect effect) {
        return new Action(tick, until, effect, atLoad);
    }

    /** What an action does. */
    public sealed interface Effect {
        /** The id of the body, character, joint, group or query that it is done to. Empty if that is the whole world. */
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

    /**
     * The {@code set} action on a joint: replaces whatever is not null. Positions count from the pose at load.
     *
     * @param cleared the keys whose values it takes away, such as {@code motor}
     */
    public record ChangeJoint(
            String target,
            Joint.@Nullable Motor motor,
            Joint.@Nullable Limits limits,
            Joint.@Nullable Limits twist,
            Joint.@Nullable Spring spring,
            @Nullable Double breakForce,
            @Nullable Double breakTorque,
            @Nullable Boolean collide,
            Set<String> cleared)
            implements Effect {
        public ChangeJoint(
                String target,
                Joint.@Nullable Motor motor,
                Joint.@Nullable Limits limits,
                Joint.@Nullable Limits twist,
                Joint.@Nullable Spring spring,
                @Nullable Double breakForce,
                @Nullable Double breakTorque,
                @Nullable Boolean collide,
                Set<String> cleared) {
            this.target = target;
            this.motor = motor;
            this.limits = limits;
            this.twist = twist;
            this.spring = spring;
            this.breakForce = breakForce;
            this.breakTorque = breakTorque;
            this.collide = collide;
            this.cleared = Set.copyOf(cleared);
        }

        public ChangeJoint(
                String target,
                Joint.@Nullable Motor motor,
                Joint.@Nullable Limits limits,
                Joint.@Nullable Limits twist,
                Joint.@Nullable Spring spring) {
            this(target, motor, limits, twist, spring, null, null, null, Set.of());
        }

        @Override
        public ChangeJoint withTarget(String target) {
            return new ChangeJoint(target, motor, limits, twist, spring, breakForce, breakTorque, collide, cleared);
        }
    }

    /** Makes one of the scene's joints, which is not in the world until then. It takes its bodies as they then stand. */
    public record AddJoint(String target) implements Effect {
        @Override
        public AddJoint withTarget(String target) {
            return new AddJoint(target);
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

    /**
     * Brings in one of the scene's characters, which is not in the world until then. As the scene loads, it may be added
     * {@code before} a body, since the order of adding settles ties.
     */
    public record AddCharacter(String target, @Nullable String before) implements Effect {
        @Override
        public AddCharacter withTarget(String target) {
            return new AddCharacter(target, before);
        }
    }

    /** Removes a character. */
    public record RemoveCharacter(String target) implements Effect {
        @Override
        public RemoveCharacter withTarget(String target) {
            return new RemoveCharacter(target);
        }
    }

    /** Runs one tick of a character alone, while all else stands still. */
    public record Advance(String target) implements Effect {
        @Override
        public Advance withTarget(String target) {
            return new Advance(target);
        }
    }

    /** Gives a body or a character the engine's own numbers, as a recording has kept them, and what a character stands on. */
    public record Restore(
            String target, String state, @Nullable String ground) implements Effect {
        @Override
        public Restore withTarget(String target) {
            return new Restore(target, state, ground);
        }
    }

    /** The same for a joint: where it sits in its two bodies. */
    public record RestoreJoint(String target, String state) implements Effect {
        @Override
        public RestoreJoint withTarget(String target) {
            return new RestoreJoint(target, state);
        }
    }

    /** Makes two bodies or characters pass through each other, or takes that back. */
    public record Ignore(String target, String other, boolean ignored) implements Effect {
        @Override
        public Ignore withTarget(String target) {
            return new Ignore(target, other, ignored);
        }
    }

    /** Wakes a body, with all that fell asleep with it. */
    public record Wake(String target) implements Effect {
        @Override
        public Wake withTarget(String target) {
            return new Wake(target);
        }
    }

    /** Sets the clock of a body's path, in seconds, and teleports it to where the path has it then. */
    public record Seek(String target, double time) implements Effect {
        @Override
        public Seek withTarget(String target) {
            return new Seek(target, time);
        }
    }

    /** From now on, loads the streamed groups that are within a radius of a body or a character. */
    public record Follow(String target, double radius) implements Effect {
        @Override
        public Follow withTarget(String target) {
            return new Follow(target, radius);
        }
    }

    /** Changes whichever of the world's settings is not null. */
    public record ChangeSettings(
            @Nullable Vec3 gravity,
            @Nullable Boolean sleep,
            @Nullable Double sleepSpeed,
            @Nullable Double bounceSpeed) implements Effect {
        @Override
        public String target() {
            return "";
        }

        @Override
        public ChangeSettings withTarget(String target) {
            return this;
        }
    }

    /** Changes one cell of the matrix. */
    public record ChangeMatrix(String layer, String otherLayer, Response response) implements Effect {
        @Override
        public String target() {
            return "";
        }

        @Override
        public ChangeMatrix withTarget(String target) {
            return this;
        }
    }

    /**
     * Asks a query once, of the world as the actions before it have left it. As in a game's recording, the answer belongs to
     * the last step, and so is in the frame of the tick before the action's.
     *
     * @param nearest whether it seeks only the nearest block
     * @param measureDepth whether an overlap gives each hit a point, a normal and a depth
     */
    public record Ask(SceneQuery query, boolean nearest, boolean measureDepth) implements Effect {
        @Override
        public String target() {
            return query.id();
        }

        @Override
        public Ask withTarget(String target) {
            return new Ask(query.withId(target), nearest, measureDepth);
        }
    }
}
