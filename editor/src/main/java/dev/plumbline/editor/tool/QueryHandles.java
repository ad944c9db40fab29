package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.content.Cast;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.Sizes;
import java.util.List;
import java.util.stream.Stream;

/** The handles that aim a ray or a sweep. */
final class QueryHandles {
    private QueryHandles() {}

    /** The query, reaching from where it is to a point in the same frame. */
    static SceneQuery aimed(SceneQuery query, Vec3 tip) {
        Vec3 span = tip.minus(query.origin());
        return span.length() < Sizes.LEAST
                ? query
                : query.withDirection(Rounding.tidy(span.normalized())).withDistance(Rounding.tidy(span.length()));
    }

    static List<Handle> ofTip(Editor editor, Workbench bench, SceneQuery query) {
        if (query.type() == SceneQuery.Type.OVERLAP) {
            return List.of();
        }
        Moment moment = editor.viewport().picture().moment();
        Pose into = moment.poseOf(query.attach()).inverse();
        Subject tip = Subject.point(
                bench,
                "the end of " + query.id(),
                Cast.of(moment, query).end(),
                (scene, to) -> scene.with(aimed(query, into.apply(to))));
        return Gizmos.move(editor, tip, "end", Gizmos.SMALL);
    }

    static List<Handle> ofBothEnds(Editor editor, Workbench bench, SceneQuery query) {
        Moment moment = editor.viewport().picture().moment();
        Pose into = moment.poseOf(query.attach()).inverse();
        Subject start = Subject.point(
                bench,
                query.id(),
                moment.poseOf(query).position(),
                (scene, to) -> scene.with(query.withOrigin(Rounding.tidy(into.apply(to)))));
        return Stream.concat(
                        Gizmos.move(editor, start, "start", Gizmos.SMALL).stream(),
                        ofTip(editor, bench, query).stream())
                .toList();
    }
}
