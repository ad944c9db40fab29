package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneQuery;
import org.jspecify.annotations.Nullable;

/**
 * A query as it is shown: in the world, with a unit direction.
 *
 * @param result its answer, or null until the run has given one
 */
public record Cast(SceneQuery query, Pose start, Vec3 direction, Frame.@Nullable QueryResult result) {
    public static Cast of(Moment moment, SceneQuery query) {
        Frame frame = moment.frame();
        return of(moment, query, frame == null ? null : frame.queries().get(query.id()));
    }

    public static Cast of(Moment moment, SceneQuery query, Frame.@Nullable QueryResult result) {
        Vec3 direction = moment.poseOf(query.attach()).rotation().rotate(query.direction());
        return new Cast(query, moment.poseOf(query), direction.normalized(), result);
    }

    public Vec3 at(double distance) {
        return start.position().plus(direction.times(query.type() == SceneQuery.Type.OVERLAP ? 0 : distance));
    }

    /** As far as it reaches. */
    public Vec3 end() {
        return at(query.distance());
    }

    /** As far as it got. */
    public Vec3 stop() {
        Frame.QueryHit block = result == null ? null : result.block();
        return block == null ? end() : at(block.distance());
    }
}
