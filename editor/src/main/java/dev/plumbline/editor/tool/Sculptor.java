package dev.plumbline.editor.tool;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.Paints;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Terrain;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.inspectors.ui.Keyboard;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.edit.GridMeasures;
import dev.plumbline.scene.edit.SculptBrush;
import dev.plumbline.scene.edit.SculptStroke;
import dev.plumbline.scene.edit.Terrains;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The sculpt tool. It sees only terrain, so it reaches the ground under buildings and inside holes. */
public final class Sculptor implements Mode {
    private static final int CURSOR_SIDES = 64;

    private final Editor editor;
    private final ObjectProperty<SculptBrush> brush = new SimpleObjectProperty<>(SculptBrush.USUAL);

    /** The point is in the terrain's frame. */
    private record Aim(Terrain terrain, Vec3 point) {}

    Sculptor(Editor editor) {
        this.editor = editor;
        brush.addListener((property, before, now) -> editor.viewport().repaint());
    }

    public ObjectProperty<SculptBrush> brush() {
        return brush;
    }

    /** Multiplies the radius, within its limits. */
    public void resize(double factor) {
        double radius = Rounding.toDecimals(brush.get().radius() * factor, 2);
        brush.set(brush.get().withRadius(Math.max(0.05, Math.min(10_000, radius))));
    }

    @Override
    public String hint() {
        if (editor.viewport().picture().terrains().isEmpty()) {
            return "There is no terrain to sculpt. Add one from the Add menu, or import a height map.";
        }
        SculptBrush.Mode mode = brush.get().mode();
        String how =
                switch (mode) {
                    case RAISE, LOWER, SMOOTH -> "Drag over the ground to " + Words.of(mode) + " it.";
                    case FLATTEN -> "Press at the height that you want, and drag over the ground.";
                    case RAMP -> "Drag from one end of the ramp to the other.";
                    case CUT -> "Drag to cut a hole, as for the mouth of a cave.";
                    case FILL -> "Drag over a hole to close it.";
                };
        return how
                + (mode.opposite() == mode
                        ? ""
                        : " Hold " + Keyboard.SHORTCUT + " to " + Words.of(mode.opposite()) + ".")
                + (mode == SculptBrush.Mode.SMOOTH ? "" : " Hold Shift to smooth.")
                + " Shift+[ and ] change the radius.";
    }

    @Override
    public @Nullable Gesture begin(Pointer from) {
        Aim aim = aim(from);
        return aim == null ? null : new Drag(aim, brushFor(from));
    }

    /** A click is a stroke of one dab. */
    @Override
    public boolean click(Pointer at) {
        Gesture stroke = begin(at);
        if (stroke != null) {
            editor.notices().attempt(() -> stroke.follow(at));
            stroke.finish();
        }
        return stroke != null;
    }

    @Override
    public void draw(Sketch sketch, @Nullable Pointer pointer) {
        Aim aim = pointer == null ? null : aim(pointer);
        if (pointer != null && aim != null) {
            cursor(sketch, aim.terrain, aim.terrain.grid(), aim.point, brushFor(pointer));
        }
    }

    @Override
    public boolean key(Tools.Key key) {
        return false;
    }

    @Override
    public void clear() {
        // The brush stays as it is for the next time.
    }

    private SculptBrush brushFor(Pointer pointer) {
        SculptBrush.Mode mode = brush.get().mode();
        return brush.get()
                .withMode(pointer.adding() ? SculptBrush.Mode.SMOOTH : pointer.inverted() ? mode.opposite() : mode);
    }

    private @Nullable Aim aim(Pointer pointer) {
        Picture picture = editor.viewport().picture();
        Aim nearest = null;
        double least = Double.MAX_VALUE;
        for (Terrain terrain : picture.terrains()) {
            boolean open = terrain.owner().look().isSeen()
                    && picture.asAuthored(terrain.owner().id()) != null
                    && !editor.isLocked(terrain.owner().item());
            Vec3 point = open ? terrain.sighted(pointer.ray()) : null;
            if (point != null) {
                double depth = terrain.pose().apply(point).dot(pointer.ray().direction());
                if (depth < least) {
                    least = depth;
                    nearest = new Aim(terrain, point);
                }
            }
        }
        return nearest;
    }

    /** The brush's rim, laid on the ground. It breaks off at the border. */
    private static void cursor(Sketch sketch, Terrain terrain, HeightGrid grid, Vec3 at, SculptBrush brush) {
        double radius = SculptStroke.radiusOn(grid, brush);
        List<Vec3> rim = new ArrayList<>();
        for (int side = 0; side <= CURSOR_SIDES; side++) {
            double angle = 2 * Math.PI * side / CURSOR_SIDES;
            rim.add(onGround(terrain, grid, at.x() + radius * Math.cos(angle), at.z() + radius * Math.sin(angle)));
        }
        int colour = brush.mode() == SculptBrush.Mode.CUT ? Ink.BLOCK : Ink.HOT;
        for (Stroke stroke : List.of(Stroke.solid(Ink.faded(Ink.DARK, 0.6), 4), Stroke.solid(colour, 2))) {
            for (int side = 0; side < CURSOR_SIDES; side++) {
                if (!Double.isNaN(rim.get(side).y() + rim.get(side + 1).y())) {
                    sketch.line(rim.get(side), rim.get(side + 1), stroke);
                }
            }
        }
        Vec3 middle = onGround(terrain, grid, at.x(), at.z());
        if (!Double.isNaN(middle.y())) {
            sketch.dot(middle, 2.5, colour);
        }
    }

    private static Vec3 onGround(Terrain terrain, HeightGrid grid, double x, double z) {
        return terrain.pose().apply(new Vec3(x, GridMeasures.mendedAt(grid, x, z), z));
    }

    /** It aims at the ground as that was at the start. Rising ground would otherwise pull the brush towards the eye. */
    private final class Drag extends EditGesture {
        private final Terrain terrain;
        private final SculptBrush held;
        private final Vec3 start;
        private SculptStroke stroke;
        private Vec3 at;
        private boolean lifted;

        Drag(Aim aim, SculptBrush held) {
            super(editor, title(held.mode()) + " " + aim.terrain.owner().id());
            this.held = held;
            terrain = aim.terrain;
            start = aim.point;
            at = start;
            stroke = SculptStroke.begin(terrain.grid(), held, start);
        }

        private static String title(SculptBrush.Mode mode) {
            return switch (mode) {
                case RAMP -> "Make a ramp on";
                case CUT -> "Cut a hole in";
                case FILL -> "Fill a hole in";
                case RAISE, LOWER, SMOOTH, FLATTEN -> Words.capital(Words.of(mode));
            };
        }

        @Override
        public void follow(Pointer pointer) {
            Vec3 point = terrain.sighted(pointer.ray());
            if (point != null) {
                // Over the brow of a hill, the point leaps to ground far behind. What lies between was not aimed at.
                boolean leaps = held.mode() != SculptBrush.Mode.RAMP && (lifted || isHiddenBetween(at, point, pointer));
                stroke = leaps ? stroke.liftedTo(point) : stroke.to(point);
                at = point;
            }
            lifted = point == null;
            show(Terrains.withGround(before(), terrain.owner().id(), terrain.leaf(), stroke.grid()));
        }

        private boolean isHiddenBetween(Vec3 from, Vec3 to, Pointer pointer) {
            double radius = SculptStroke.radiusOn(terrain.grid(), held);
            Vec3 half = from.lerp(to, 0.5);
            Vec3 middle = onGround(terrain, terrain.grid(), half.x(), half.z());
            if (from.distanceTo(to) < 2 * radius || Double.isNaN(middle.y())) {
                return false;
            }
            Vec3 sight = editor.viewport().camera().get().sightOf(middle);
            double away = middle.distanceTo(pointer.ray().origin());
            Vec3 seen = terrain.sighted(new Ray(middle.minus(sight.times(away)), sight));
            return seen != null && terrain.pose().apply(seen).distanceTo(middle) > radius;
        }

        @Override
        public void draw(Sketch sketch) {
            if (held.mode() == SculptBrush.Mode.RAMP) {
                cursor(sketch, terrain, stroke.grid(), start, held);
                sketch.line(terrain.pose().apply(start), terrain.pose().apply(at), Stroke.solid(Ink.HOT, 2));
            }
            cursor(sketch, terrain, stroke.grid(), at, held);
        }

        @Override
        public String readout() {
            if (held.mode() == SculptBrush.Mode.FLATTEN) {
                return "to " + Words.metres(terrain.pose().apply(start).y(), 2);
            }
            Vec3 along = at.minus(start);
            Vec3 normal = along.cross(Vec3.Y).cross(along);
            if (held.mode() != SculptBrush.Mode.RAMP || normal.length() == 0) {
                return "";
            }
            normal = terrain.pose().rotation().rotate(normal.normalized());
            SceneCharacter walker = editor.viewport().picture().moment().walker();
            return Words.metres(along.length(), 1) + " at "
                    + Words.degrees(walker.up().degreesTo(normal)) + ", " + Paints.verdict(walker.canStandOn(normal));
        }
    }
}
