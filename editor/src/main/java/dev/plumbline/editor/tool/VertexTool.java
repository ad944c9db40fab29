package dev.plumbline.editor.tool;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.PickedCorners;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.edit.Reshaping;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Drags the corners, edges and faces of the selected boxes and hulls. */
final class VertexTool implements Mode {
    /** The handles of more corners than this would cover what they belong to. */
    private static final int MOST_CORNERS = 600;

    /** The select tool shows the corners of a hull that has no more than this. */
    private static final int FEW_CORNERS = 32;

    private final Editor editor;
    private final SelectedSolids solids;
    private final PickedCorners picked;

    VertexTool(Editor editor) {
        this.editor = editor;
        solids = new SelectedSolids(editor, Reshaping::solids);
        picked = editor.toolSettings().pickedCorners();
    }

    /** The picked corners as something to move, or null if none is picked. */
    static @Nullable Subject pickedSubject(Editor editor) {
        PickedCorners picked = editor.toolSettings().pickedCorners();
        List<Vec3> corners = picked.isEmpty()
                ? List.of()
                : picked.among(cornersOf(new SelectedSolids(editor, Reshaping::solids).all()));
        return corners.isEmpty()
                ? null
                : subject(editor, corners, Bounds.around(corners).centre());
    }

    private static Subject subject(Editor editor, List<Vec3> corners, Vec3 at) {
        List<Body> bodies = SelectedSolids.bodies(editor);
        PickedCorners picked = editor.toolSettings().pickedCorners();
        boolean arePicked = picked.has(corners.get(0));
        Quat own = bodies.size() == 1 ? bodies.get(0).startPose().rotation() : Quat.IDENTITY;
        return new Subject(
                editor,
                (corners.size() == 1 ? "a corner" : corners.size() + " corners") + " of " + Words.items(bodies),
                editor.toolSettings().gizmoAt(at, own),
                Set.of(),
                (scene, motion) -> {
                    Scene moved = Reshaping.cornersMoved(scene, bodies, corners, motion);
                    if (arePicked) {
                        picked.expect(corners.stream().map(motion::apply).toList());
                    }
                    return moved;
                });
    }

    private static List<Vec3> cornersOf(List<Polyhedron> solids) {
        List<Vec3> corners = new ArrayList<>();
        solids.stream()
                .flatMap(solid -> solid.corners().stream())
                .filter(corner -> corners.size() <= MOST_CORNERS && !Reshaping.isAmong(corner, corners))
                .forEachOrdered(corners::add);
        return corners;
    }

    @Override
    public List<Handle> handles() {
        List<Vec3> corners = cornersOf(solids.all());
        if (corners.size() > MOST_CORNERS) {
            return List.of();
        }
        // Of two handles in one place the later is taken, as in a flat view, where a face is seen as an edge.
        List<Handle> handles = new ArrayList<>();
        for (Polyhedron solid : solids.all()) {
            solid.edges().stream()
                    .filter(edge -> hasRoom(edge) && (!camera().flat() || facesViewer(solid, edge)))
                    .forEach(edge -> handles.add(edge(edge, corners)));
        }
        solids.byBody()
                .forEach((body, parts) -> parts.stream()
                        .flatMap(solid -> solid.faces().stream())
                        .filter(face -> hasRoom(face.corners()) && isDraggable(face))
                        .forEach(face -> handles.add(face(body, face))));
        corners.forEach(corner -> handles.add(corner(corner, corners, true)));
        Subject subject = pickedSubject(editor);
        if (subject != null) {
            Gizmos.move(editor, subject, "move", Gizmos.SMALL).stream()
                    .filter(arrow -> arrow.grip().size() > 1)
                    .forEach(handles::add);
        }
        return handles;
    }

    /** For the select tool: the corners of the one selected body, if that is a hull with room for them. */
    List<Handle> hullCorners() {
        if (!(editor.single() instanceof Body body)
                || !(editor.scene().resolve(body.shape()) instanceof ShapeDef.Hull hull)
                || hull.pointCount() > FEW_CORNERS) {
            return List.of();
        }
        List<Vec3> corners = cornersOf(solids.all());
        return corners.isEmpty() || !hasRoom(corners)
                ? List.of()
                : corners.stream().map(corner -> corner(corner, corners, false)).toList();
    }

    private Camera camera() {
        return editor.viewport().camera().get();
    }

    private boolean facesViewer(Polyhedron solid, List<Vec3> edge) {
        return solid.faces().stream()
                .anyMatch(face ->
                        face.corners().containsAll(edge) && face.normal().dot(camera().forward()) < -0.01);
    }

    private boolean isDraggable(Polygon face) {
        return Math.abs(face.normal().dot(camera().sightOf(face.centre()))) < Handle.END_ON;
    }

    /** Whether points are spread widely enough on the screen for a handle between them. */
    private boolean hasRoom(List<Vec3> points) {
        Pixel first = camera().project(points.get(0));
        return first != null
                && points.stream()
                        .map(camera()::project)
                        .anyMatch(pixel -> pixel == null || pixel.distanceTo(first) > 4 * Handle.REACH);
    }

    /** In a flat view, these corners and all that are hidden behind them. */
    private List<Vec3> stacked(List<Vec3> some, List<Vec3> all) {
        return !camera().flat()
                ? some
                : all.stream()
                        .filter(corner -> some.stream()
                                .anyMatch(one -> corner.minus(one)
                                                .cross(camera().forward())
                                                .length()
                                        < Polyhedron.SLIVER))
                        .toList();
    }

    private Handle corner(Vec3 corner, List<Vec3> all, boolean pickable) {
        boolean lit = picked.has(corner);
        return new Handle(
                "corner " + Words.coordinates(corner),
                List.of(corner),
                (sketch, colour) -> sketch.square(corner, lit ? 4.5 : 3, colour.applyAsInt(lit ? Ink.HOT : Ink.WHITE)),
                pointer -> drag(stacked(List.of(corner), all), corner, pointer),
                pickable ? pointer -> pick(stacked(List.of(corner), all), pointer) : null);
    }

    private Handle edge(List<Vec3> ends, List<Vec3> all) {
        Vec3 middle = ends.get(0).lerp(ends.get(1), 0.5);
        return new Handle(
                "edge " + Words.coordinates(middle),
                List.of(middle),
                (sketch, colour) -> {
                    sketch.polyline(ends, Stroke.solid(colour.applyAsInt(Ink.faded(Ink.SELECTED_LINE, 0.5)), 1.2));
                    sketch.diamond(middle, 3.5, colour.applyAsInt(Ink.SELECTED_LINE));
                },
                pointer -> drag(stacked(ends, all), middle, pointer),
                pointer -> pick(stacked(ends, all), pointer));
    }

    private Handle face(Body body, Polygon face) {
        Vec3 middle = face.centre();
        boolean near = face.normal().dot(camera().sightOf(middle)) < 0.01;
        return new Handle(
                "face " + Words.coordinates(middle),
                List.of(middle),
                (sketch, colour) -> {
                    sketch.fill(face.corners(), Ink.faded(colour.applyAsInt(0), 0.25));
                    sketch.dot(
                            middle,
                            near ? 4.5 : 2.5,
                            colour.applyAsInt(Ink.axis(face.normal().longestAxis())));
                },
                pointer -> new PlaneGesture(editor, body, face, pointer),
                pointer -> pick(face.corners(), pointer));
    }

    /** A picked corner takes the other picked ones along. */
    private Gesture drag(List<Vec3> corners, Vec3 through, Pointer pressed) {
        boolean arePicked = corners.stream().allMatch(picked::has);
        if (!arePicked) {
            picked.set(List.of());
        }
        Subject subject = subject(editor, arePicked ? picked.among(cornersOf(solids.all())) : corners, through);
        return camera().flat()
                ? MoveGesture.free(editor, subject, through, pressed)
                : new CornerGesture(editor, subject, pressed);
    }

    private void pick(List<Vec3> corners, Pointer pointer) {
        List<Vec3> all = new ArrayList<>(pointer.adding() ? picked.among(cornersOf(solids.all())) : List.of());
        all.removeIf(corner -> Reshaping.isAmong(corner, corners));
        if (!pointer.adding() || !corners.stream().allMatch(picked::has)) {
            all.addAll(corners);
        }
        picked.set(all);
    }

    @Override
    public Gesture begin(Pointer pressed) {
        List<Vec3> corners = cornersOf(solids.all());
        return corners.isEmpty()
                ? new BoxSelectGesture(editor, pressed)
                : new BoxSelectGesture(
                        editor,
                        pressed,
                        inside -> pick(corners.stream().filter(inside).toList(), pressed));
    }

    @Override
    public boolean click(Pointer pointer) {
        return !pointer.adding() && key(Tools.Key.ESCAPE);
    }

    @Override
    public boolean key(Tools.Key key) {
        List<Vec3> corners = picked.among(cornersOf(solids.all()));
        if (corners.isEmpty() || (key != Tools.Key.ESCAPE && key != Tools.Key.DELETE)) {
            return false;
        }
        if (key == Tools.Key.DELETE) {
            editor.notices()
                    .attempt(() -> editor.edit(
                            "Delete " + subject(editor, corners, corners.get(0)).name(),
                            Reshaping.cornersRemoved(editor.scene(), SelectedSolids.bodies(editor), corners)));
        }
        picked.set(List.of());
        return true;
    }

    /** Why there is nothing to drag, or null if there is something. */
    @Override
    public @Nullable String hint() {
        int corners = cornersOf(solids.all()).size();
        return corners > MOST_CORNERS
                ? "The selection has more than " + MOST_CORNERS + " corners. Select less."
                : corners == 0 ? "Select boxes or hulls. Those that have moved can be reshaped at tick 0." : null;
    }

    @Override
    public void clear() {
        picked.set(List.of());
        solids.clear();
    }
}
