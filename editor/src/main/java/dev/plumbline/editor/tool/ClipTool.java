package dev.plumbline.editor.tool;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.edit.Brushes;
import dev.plumbline.scene.edit.Clipping;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Cuts the selected bodies with a plane through two or three points. */
public final class ClipTool implements Mode {
    /** What stays. */
    public enum Side {
        LARGER("Keep the larger side", Clipping.Keep.BACK),
        SMALLER("Keep the smaller side", Clipping.Keep.FRONT),
        BOTH("Keep both sides", Clipping.Keep.BOTH);

        private final String title;
        private final Clipping.Keep keep;

        Side(String title, Clipping.Keep keep) {
            this.title = title;
            this.keep = keep;
        }

        public String title() {
            return title;
        }
    }

    /** More solids than this are cut without a preview, which is made for each picture. */
    private static final int MOST_PREVIEWED = 300;

    private final Editor editor;
    private final SelectedSolids solids;
    private final List<Vec3> points = new ArrayList<>();
    private final ObjectProperty<Side> side = new SimpleObjectProperty<>(Side.LARGER);

    /** With two points, the plane also holds this: the normal at the first, or the line of sight of a flat view. */
    private Vec3 along = Vec3.Y;

    ClipTool(Editor editor) {
        this.editor = editor;
        solids = new SelectedSolids(editor, Brushes::solids);
        side.addListener((property, before, now) -> editor.viewport().repaint());
    }

    public ObjectProperty<Side> side() {
        return side;
    }

    /** The plane, with the smaller side in front. Null until the points give one. */
    private @Nullable Plane plane() {
        if (points.size() < 2) {
            return null;
        }
        Vec3 first = points.get(0);
        Vec3 normal = points.get(1)
                .minus(first)
                .cross(points.size() > 2 ? points.get(2).minus(first) : along);
        if (normal.length() < 1e-6) {
            return null;
        }
        Plane plane = Plane.through(first, normal.normalized());
        double lead = 0;
        for (Polyhedron.Halves halves : halves(plane)) {
            lead += (halves.front() == null ? 0 : halves.front().volume())
                    - (halves.back() == null ? 0 : halves.back().volume());
        }
        return lead > 1e-9 ? plane.flipped() : plane;
    }

    private List<Polyhedron.Halves> halves(Plane plane) {
        return solids.all().stream().map(solid -> solid.split(plane)).toList();
    }

    public boolean canApply() {
        return points.size() > 1 && editor.hasSelection();
    }

    public void apply() {
        Plane plane = plane();
        List<Body> bodies = SelectedSolids.bodies(editor);
        if (plane == null) {
            throw new Refusal("These points give no plane. Drag one aside, or click a third.");
        } else if (bodies.isEmpty()) {
            throw new Refusal("Select the bodies to clip. Those that have moved can be clipped at tick 0.");
        }
        Clipping.Outcome outcome = Clipping.clipped(editor.scene(), bodies, plane, side.get().keep);
        if (editor.edit("Clip " + Words.items(bodies), outcome.rest(), outcome.ids())) {
            clear();
        }
    }

    private void add(Pointer pointer) {
        Spot spot = Snaps.start(editor, pointer);
        Camera camera = editor.viewport().camera().get();
        if (points.size() == 3) {
            points.clear();
        }
        if (points.isEmpty()) {
            along = camera.flat() ? camera.forward().negated() : spot.normal();
        }
        points.add(spot.point());
    }

    @Override
    public boolean click(Pointer pointer) {
        if (pointer.adding() || !editor.hasSelection()) {
            return false;
        }
        add(pointer);
        return true;
    }

    @Override
    public Gesture begin(Pointer pressed) {
        if (!editor.hasSelection()) {
            return new BoxSelectGesture(editor, pressed);
        }
        List<Vec3> before = List.copyOf(points);
        points.clear();
        add(pressed);
        points.add(points.get(0));
        return new Drag(1, before);
    }

    @Override
    public List<Handle> handles() {
        return IntStream.range(0, points.size())
                .mapToObj(i -> Handle.dragged(
                        "clip point " + (i + 1),
                        List.of(points.get(i)),
                        (sketch, colour) -> sketch.dot(points.get(i), 5, colour.applyAsInt(Ink.WHITE)),
                        pointer -> new Drag(i, List.copyOf(points))))
                .toList();
    }

    @Override
    public boolean key(Tools.Key key) {
        if (points.isEmpty()) {
            return false;
        }
        switch (key) {
            case ENTER -> editor.notices().attempt(this::apply);
            case ESCAPE -> clear();
            case DELETE -> points.remove(points.size() - 1);
            case TAB ->
                side.set(
                        switch (side.get()) {
                            case LARGER -> Side.SMALLER;
                            case SMALLER -> Side.BOTH;
                            case BOTH -> Side.LARGER;
                        });
        }
        return true;
    }

    @Override
    public void draw(Sketch sketch, @Nullable Pointer pointer) {
        Plane plane = solids.all().size() > MOST_PREVIEWED ? null : plane();
        if (plane != null) {
            for (Polyhedron.Halves halves : halves(plane)) {
                draw(sketch, halves.front(), side.get() != Side.LARGER);
                draw(sketch, halves.back(), side.get() != Side.SMALLER);
            }
        }
        sketch.polyline(points, Stroke.solid(Ink.WHITE, 1.5));
        if (pointer != null && editor.hasSelection()) {
            sketch.dot(Snaps.start(editor, pointer).point(), 3.5, Ink.HOT);
        }
    }

    private static void draw(Sketch sketch, @Nullable Polyhedron piece, boolean stays) {
        if (piece == null) {
            return;
        }
        for (Polygon face : piece.faces()) {
            if (!stays && face.normal().dot(sketch.camera().sightOf(face.centre())) < 0) {
                sketch.fill(face.corners(), Ink.faded(Ink.BLOCK, 0.45));
            }
        }
        piece.edges()
                .forEach(edge -> sketch.polyline(edge, stays ? Stroke.solid(Ink.HOT, 1.5) : Stroke.dashes(Ink.BLOCK)));
    }

    @Override
    public void clear() {
        points.clear();
        solids.clear();
    }

    /** Moves one point. The two points of a plane stay on the surface where it was begun. */
    private final class Drag implements Gesture {
        private final int index;
        private final List<Vec3> before;

        Drag(int index, List<Vec3> before) {
            this.index = index;
            this.before = before;
        }

        @Override
        public void follow(Pointer pointer) {
            if (index >= points.size()) {
                return;
            }
            Vec3 corner = Snaps.corner(editor, pointer, Set.of());
            Vec3 met = points.size() > 2 ? null : pointer.ray().onPlane(points.get(0), along);
            points.set(
                    index,
                    corner != null
                            ? corner
                            : met != null
                                    ? editor.toolSettings().snapping().onSurface(met, along, pointer.inverted())
                                    : Snaps.ground(editor, pointer).point());
        }

        /** Angles count from here: along X on a floor, and level on a wall. */
        private Vec3 level() {
            return DrawGesture.standingOn(along).rotate(Vec3.X);
        }

        @Override
        public void type(double[] numbers) {
            if (points.size() == 2) {
                double length = Math.max(1, points.get(0).distanceTo(points.get(1)));
                points.set(
                        index,
                        points.get(1 - index)
                                .plus(Quat.aboutAxis(along, numbers[0])
                                        .rotate(level())
                                        .times(length)));
            }
        }

        @Override
        public boolean finish() {
            return true;
        }

        @Override
        public void cancel() {
            points.clear();
            points.addAll(before);
        }

        @Override
        public String readout() {
            if (points.size() != 2) {
                return "";
            }
            Vec3 way = points.get(index).minus(points.get(1 - index));
            return Words.degrees(Math.toDegrees(Math.atan2(level().cross(way).dot(along), level().dot(way))));
        }

        @Override
        public String typable() {
            return points.size() == 2 ? "the angle of the cut in degrees" : "";
        }
    }
}
