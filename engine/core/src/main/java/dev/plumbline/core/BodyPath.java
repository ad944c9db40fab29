package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.move.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The route of a kinematic body, in world space. Immutable. */
@SuppressWarnings("exports")
public final class BodyPath {
    private final List<Key> keys;
    private final Mode mode;
    private final boolean smooth;
    private final MoveKind kind;

    /** A pose at a time in seconds. A key with no rotation keeps that of the key before, or the body's own. */
    public record Key(double time, Vec3 position, @Nullable Quat rotation) {
        public Key {
            Require.notNegative("time", time);
            Require.vector("position", position);
            if (rotation != null) {
                Require.rotation("rotation", rotation, new Q4());
            }
        }

        public Key(double time, Vec3 position) {
            this(time, position, null);
        }
    }

    /** What happens at the last key. */
    public enum Mode {
        /** It travels back to the first key, and so on. */
        PINGPONG,
        /** It stays. */
        ONCE,
        /** It teleports to the first key. */
        LOOP
    }

    private BodyPath(List<Key> keys, Mode mode, boolean smooth, MoveKind kind) {
        this.keys = keys;
        this.mode = mode;
        this.smooth = smooth;
        this.kind = kind;
    }

    /** Plain moves at a steady speed, back and forth through keys whose times rise. */
    public static BodyPath through(List<Key> keys) {
        if (Require.given("keys", keys).isEmpty()) {
            throw new IllegalArgumentException("keys must not be empty");
        }
        for (int i = 1; i < keys.size(); i++) {
            if (keys.get(i).time() <= keys.get(i - 1).time()) {
                throw Require.refusal(
                        "the time of keys[" + i + "]",
                        "later than the one before",
                        keys.get(i).time());
            }
        }
        return new BodyPath(List.copyOf(keys), Mode.PINGPONG, false, MoveKind.PLAIN);
    }

    public BodyPath withMode(Mode newMode) {
        return new BodyPath(keys, Require.given("mode", newMode), smooth, kind);
    }

    /** A path that starts and stops gently at each key, by 3t² − 2t³. */
    public BodyPath withSmoothing(boolean on) {
        return new BodyPath(keys, mode, on, kind);
    }

    /** A path taken by another kind of move. While a swept one is blocked, the path's clock waits. */
    public BodyPath withMoves(MoveKind newKind) {
        return new BodyPath(keys, mode, smooth, Require.given("kind", newKind));
    }

    public List<Key> keys() {
        return keys;
    }

    public Mode mode() {
        return mode;
    }

    public boolean isSmooth() {
        return smooth;
    }

    public MoveKind moves() {
        return kind;
    }

    Route route(Q4 ownRotation) {
        return new Route(keys, mode, smooth, kind, ownRotation);
    }
}
