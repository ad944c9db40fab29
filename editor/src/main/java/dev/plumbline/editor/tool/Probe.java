package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Grid;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.NewItems;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * A query that is asked at the cursor without being part of the document. As a workbench it shows the document with
 * that query added and selected, so the properties panel and the handles of any query work on it unchanged.
 */
public final class Probe implements Workbench {
    /** How far off a surface a probe starts, in metres: waist height, which clears the floor for any usual shape. */
    private static final double LIFT = 1;

    private final Editor editor;
    private final ObjectProperty<Scene> document = new SimpleObjectProperty<>(Scene.empty());
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);
    private SceneQuery kept = SceneQuery.of("probe", SceneQuery.Type.RAY).withDistance(10);
    private SceneQuery shown = kept;
    private boolean placed;
    private boolean active;

    Probe(Editor editor) {
        this.editor = editor;
        editor.document().addListener((property, before, now) -> show(shown));
    }

    void setActive(boolean on) {
        active = on;
        editor.playback().probe(null);
        show(kept);
    }

    /** The query, or null until it has been dragged out. */
    public @Nullable SceneQuery query() {
        return active && placed ? shown : null;
    }

    private void show(SceneQuery query) {
        if (!active) {
            return;
        }
        Scene scene = editor.scene();
        shown = fitted(query, scene);
        selection.set(Selection.of(
                selection.get().ids().stream().filter(shown.id()::equals).toList()));
        document.set(scene.with(shown));
        selection.set(Selection.of(shown.id()));
        editor.playback().probe(query());
        editor.viewport().repaint();
    }

    /** Nothing in the document refers to the probe, so an edit may take its id or remove what its filter names. */
    private static SceneQuery fitted(SceneQuery query, Scene scene) {
        SceneQuery named = query.withId(Ids.fresh(scene, query.id()));
        if (Validator.check(scene, named).isEmpty()) {
            return named;
        }
        return SceneQuery.of(named.id(), SceneQuery.Type.RAY)
                .withOrigin(query.origin())
                .withDirection(query.direction())
                .withDistance(query.distance());
    }

    /** Makes it a ray, a sweep or an overlap, with a ball for a shape if it has none. */
    public void setType(SceneQuery.Type type) {
        ShapeDef shape = Objects.requireNonNullElse(shown.shape(), new ShapeDef.Sphere(0.5));
        kept = shown.withType(type).withShape(type == SceneQuery.Type.RAY ? null : shape);
        show(kept);
    }

    public SceneQuery.Type type() {
        return shown.type();
    }

    /** Adds it to the document as a query. */
    public void keep() {
        if (query() != null) {
            SceneQuery query = NewItems.trimmed(shown);
            editor.edit("Keep the probe as " + query.id(), EditResult.adding(editor.scene(), List.of(query)));
        }
    }

    /** Starts above the pointer and aims level at it, or with Shift at the very point that it is on. */
    Gesture begin(Pointer pressed) {
        Camera camera = editor.viewport().camera().get();
        Vec3 origin = lifted(pressed);
        boolean wasPlaced = placed;
        placed = true;
        return new EditGesture(this, "Probe") {
            @Override
            public void follow(Pointer pointer) {
                Spot spot = editor.viewport().picker().ground(camera, pointer.ray());
                Vec3 level = pointer.ray()
                        .onPlane(origin.minus(Vec3.Y.times(camera.flat() ? 0 : LIFT)), Grid.normal(camera));
                Vec3 tip = pointer.adding() || level == null
                        ? spot.point().plus(spot.point().minus(origin).normalized())
                        : level.plus(Vec3.Y.times(camera.flat() ? 0 : LIFT));
                SceneQuery loose = shown.withAttach(null);
                show(before().with(
                                loose.type() == SceneQuery.Type.OVERLAP
                                        ? loose.withOrigin(lifted(pointer))
                                        : QueryHandles.aimed(loose.withOrigin(origin), tip)));
            }

            @Override
            public void cancel() {
                placed = wasPlaced;
                super.cancel();
            }
        };
    }

    private Vec3 lifted(Pointer pointer) {
        Spot spot = Snaps.ground(editor, pointer);
        return Rounding.tidy(spot.point().plus(spot.normal().times(LIFT)));
    }

    List<Handle> handles() {
        SceneQuery query = query();
        return query == null ? List.of() : QueryHandles.ofBothEnds(editor, this, query);
    }

    @Override
    public ObservableValue<Scene> document() {
        return document;
    }

    @Override
    public ObjectProperty<Selection> selection() {
        return selection;
    }

    @Override
    public void edit(String name, Scene edited) {
        preview(edited);
        kept = shown;
    }

    @Override
    public void preview(Scene edited) {
        edited.queries().changesSince(editor.scene().queries()).added().forEach(this::show);
    }

    @Override
    public void cancelPreview() {
        show(kept);
    }

    @Override
    public void frameInViewport(Collection<String> ids) {
        editor.frameInViewport(ids);
    }

    @Override
    public Playback playback() {
        return editor.playback();
    }

    @Override
    public ViewState view() {
        return editor.view();
    }

    @Override
    public void frameInViewport(Vec3 place) {
        editor.frameInViewport(place);
    }

    @Override
    public void export(String name, Supplier<String> text) {
        editor.export(name, text);
    }
}
