package dev.plumbline.scene;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.BodyFields;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The route of a kinematic body. Immutable. */
public final class MotionPath {
    private final Fields fields;

    /** A pose in world space at a time in seconds. Keys without a rotation leave turning to the body's spin. */
    public record Key(double time, Vec3 position, @Nullable Rotation rotation) {}

    /** What happens at the last key. */
    public enum Mode {
        /** It travels back to the first key. */
        PINGPONG,
        /** It stays. */
        ONCE,
        /** It teleports to the first key. */
        LOOP
    }

    /** How it moves between two keys. */
    public enum Ease {
        LINEAR,
        /** 3t² − 2t³. */
        SMOOTH
    }

    private MotionPath(Fields fields) {
        this.fields = fields;
    }

    /** One with the default for everything else. */
    public static MotionPath of(List<Key> keys) {
        return new MotionPath(new Fields(List.copyOf(keys)));
    }

    /** By rising time, from 0. */
    public List<Key> keys() {
        return fields.keys;
    }

    public MotionPath withKeys(List<Key> keys) {
        return changed(copy -> copy.keys = List.copyOf(keys));
    }

    public Mode mode() {
        return fields.mode;
    }

    public MotionPath withMode(Mode mode) {
        return changed(copy -> copy.mode = mode);
    }

    public Ease ease() {
        return fields.ease;
    }

    public MotionPath withEase(Ease ease) {
        return changed(copy -> copy.ease = ease);
    }

    public boolean teleport() {
        return fields.teleport;
    }

    public MotionPath withTeleport(boolean teleport) {
        return changed(copy -> copy.teleport = teleport);
    }

    /** Whether the body stops at what blocks it. The path's clock waits meanwhile. */
    public boolean sweep() {
        return fields.sweep;
    }

    public MotionPath withSweep(boolean sweep) {
        return changed(copy -> copy.sweep = sweep);
    }

    private MotionPath changed(Consumer<Fields> change) {
        return new MotionPath(fields.changed(change));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof MotionPath that && BodyFields.PATH.equal(this, that));
    }

    @Override
    public int hashCode() {
        return BodyFields.PATH.hash(this);
    }

    @Override
    public String toString() {
        return BodyFields.PATH.describe(this);
    }

    private static final class Fields extends Copyable<Fields> {
        List<Key> keys;
        Mode mode = Mode.PINGPONG;
        Ease ease = Ease.LINEAR;
        boolean teleport;
        boolean sweep;

        Fields(List<Key> keys) {
            this.keys = keys;
        }
    }
}
