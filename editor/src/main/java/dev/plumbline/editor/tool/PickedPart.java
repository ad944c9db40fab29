package dev.plumbline.editor.tool;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Query;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Outline;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.edit.CompoundParts;
import dev.plumbline.scene.geometry.Leaves;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of the selected body's compound that the tools work on, in place of the body.
 *
 * @param shown where the body is drawn
 */
public record PickedPart(Scene scene, Body body, Pose shown, int index) {
    /** More parts than this are not all outlined, since the lines would hide them. */
    private static final int MOST_OUTLINED = 200;

    /** Null unless a body's parts are being edited. */
    public static @Nullable PickedPart of(Editor editor) {
        int index = editor.toolSettings().pickedPart().get();
        if (index < 0 || !(editor.single() instanceof Body body) || editor.isLocked(body)) {
            return null;
        }
        Pose shown = editor.viewport().picture().moment().poseOf(body);
        // An undo may have taken the last parts away.
        return new PickedPart(
                editor.scene(),
                body,
                shown,
                Math.min(index, CompoundParts.of(editor.scene(), body).size() - 1));
    }

    public List<ShapeDef.Child> all() {
        return CompoundParts.of(scene, body);
    }

    public ShapeDef.Child child() {
        return all().get(index);
    }

    public String name() {
        return "part " + (index + 1) + " of " + body.id();
    }

    /** Where the part is drawn. */
    Pose pose() {
        return shown.times(child().pose());
    }

    Bounds box() {
        return Leaves.of(scene, child().shape(), Pose.IDENTITY).bounds();
    }

    Subject subject(Editor editor) {
        return new Subject(
                editor,
                name(),
                editor.toolSettings().gizmoAt(pose().apply(box().centre()), pose().rotation()),
                Set.of(body.id()),
                (before, motion) -> CompoundParts.moved(
                        before, body, index, shown.inverse().times(motion).times(shown)));
    }

    /** The parts that a ray meets, nearest first. */
    List<Integer> along(Ray ray) {
        BodySet parts = new BodySet();
        for (ShapeDef.Child part : all()) {
            Pose at = shown.times(part.pose());
            parts.add(BodyDef.of(Shapes.build(scene, part.shape()))
                    .position(at.position())
                    .rotation(at.rotation()));
        }
        Hits hits = new Hits();
        parts.query(Query.ray().from(ray.origin()).along(ray.direction(), 1e9).touchLayers(-1L), hits);
        return IntStream.range(0, hits.touchCount())
                .mapToObj(i -> hits.touch(i).body().index())
                .toList();
    }

    void draw(Sketch sketch) {
        for (ShapeDef.Child part : all().size() > MOST_OUTLINED ? List.<ShapeDef.Child>of() : all()) {
            Outline.draw(
                    sketch,
                    Shapes.expand(scene, part.shape()),
                    shown.times(part.pose()),
                    Stroke.solid(Ink.faded(Ink.WHITE, 0.45), 1));
        }
        Outline.draw(sketch, Shapes.expand(scene, child().shape()), pose(), Stroke.solid(Ink.HOT, 2.2));
    }
}
