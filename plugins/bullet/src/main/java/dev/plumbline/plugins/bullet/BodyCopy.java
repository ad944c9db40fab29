package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.plugins.bullet.binding.ShapeKey;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.Body;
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
        this.motion = motion;
    }

    boolean isScenery() {
        return traits.type() == BodyType.STATIC && !hasChanged;
    }
}
