package dev.plumbline.plugins.bullet;

import dev.plumbline.core.Pose;
import dev.plumbline.plugins.bullet.binding.BodyPlan;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One body of a loaded level. Its object in the engine is made when it is first needed. */
final class LevelBody<B> {
    final Body body;
    /** The engine's frame for it, in its own. */
    final Pose frame;

    final List<LevelBody<B>> children = new ArrayList<>();
    final List<LevelJoint<B, ?>> joints = new ArrayList<>();

    @Nullable
    LevelBody<B> parent;

    @Nullable
    B object;

    @Nullable
    BodyPlan plan;

    boolean present;
    /** Whether the game has taken it out of the level. */
    boolean removed;

    LevelBody(Body body, Pose frame) {
        this.body = body;
        this.frame = frame;
    }

    B object() {
        return Objects.requireNonNull(object);
    }

    /** Where its origin is now. */
    Pose pose(WorldReader<B> reader) {
        return object == null ? body.startPose() : reader.pose(object).times(frame.inverse());
    }

    /** Where it is when its parent has a pose. */
    Pose ridingOn(Pose carrier) {
        return carrier.times(Objects.requireNonNull(parent).body.startPose().inverse())
                .times(body.startPose());
    }
}
