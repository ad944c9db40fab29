package dev.plumbline.plugins.bullet.binding;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one engine's world, and changes nothing in it.
 *
 * @param <B> the engine's collision object
 */
public interface WorldReader<B> {
    /** What can change about a body from one step to the next, but for its motion. */
    record Traits(
            BodyType type,
            boolean sensor,
            int group,
            int mask,
            double mass,
            double friction,
            double restitution,
            @Nullable Drag drag) {}

    /**
     * How a dynamic body falls and slows.
     *
     * @param linearDamping the part of its speed that it loses in a second
     */
    record Drag(double linearDamping, double angularDamping, Vec3 gravity, boolean lockRotation) {}

    /** The velocities are those of a dynamic body. Any other has zero. */
    record Motion(Pose pose, Vec3 velocity, Vec3 angularVelocity, boolean asleep) {}

    /** One point of a manifold. The normal points from {@code a} to {@code b}, and an overlap has a depth above 0. */
    record Contact<B>(B a, B b, Vec3 point, Vec3 normal, double depth, double impulse) {}

    /** Where a cast met a body, as a fraction of its length. The normal is null if the engine gave none. */
    record Hit<B>(B body, double fraction, @Nullable Vec3 normal) {}

    /** Hears of each of the engine's steps, with its length in seconds. */
    interface Steps {
        void before(double seconds);

        void after(double seconds);

        /** Whether {@link #before} must come before the solver. Otherwise it may come at any time before {@link #after}. */
        default boolean setsVelocities() {
            return false;
        }
    }

    /** The engine's name and version. */
    String engine();

    FilterRule rule();

    Vec3 gravity();

    List<B> bodies();

    /** The name that the game keeps on a body, if there is one. */
    @Nullable
    String label(B body);

    Pose pose(B body);

    Motion motion(B body);

    Traits traits(B body);

    /** Whether a level made it only to hold a joint together. */
    boolean isHelper(B body);

    ShapeKey shapeKey(B body);

    /** Hands each part of a body's shape over, in the body's frame. */
    void shape(B body, ReadShape into);

    /** What else bears on a body of the game's, and is not read. */
    default List<String> unread(B body) {
        return List.of();
    }

    /** Pairs that are near each other now, and that a list of one of them keeps apart. It may find only some in each call. */
    default List<List<B>> ignoredPairs() {
        return List.of();
    }

    int constraintCount();

    List<Contact<B>> contacts();

    /** Tells a listener of steps, after the earlier listeners, until the result is run. */
    Runnable listen(Steps steps);
}
