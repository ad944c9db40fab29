package dev.plumbline.editor.viewport.sketch;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;

/** The reference grid. Its cells grow and shrink with the zoom, and it fades into the distance. */
public final class Grid {
    /** Cells from the middle to where a set of lines has faded out. */
    private static final int REACH = 36;

    private static final int PIECES = 12;
    private static final double LEAST_CELL_PIXELS = 9;

    private Grid() {}

    /** The normal of the plane that the grid lies in: up, or towards the viewer in a front or side view. */
    public static Vec3 normal(Camera camera) {
        return camera.flat() ? camera.forward().times(-1).nearestAxis() : Vec3.Y;
    }

    public static void draw(Sketch sketch, int colour) {
        Camera camera = sketch.camera();
        int across = normal(camera).longestAxis();
        Vec3 middle =
                camera.target().with(across, camera.flat() ? camera.target().get(across) : 0);
        double pixel = Math.max(camera.metresPerPixel(middle), camera.metresPerPixel(camera.target()));
        double cell = Math.pow(10, Math.ceil(Math.log10(pixel * LEAST_CELL_PIXELS)));
        for (int turn = 1; turn <= 2; turn++) {
            int along = (across + turn) % 3;
            int apart = 3 - across - along;
            lines(sketch, middle, along, apart, cell, Ink.faded(colour, 0.16));
            lines(sketch, middle, along, apart, cell * 10, Ink.faded(colour, 0.26));
            line(sketch, middle, middle.with(apart, 0), along, cell * REACH * 4, Ink.faded(Ink.axis(along), 0.6));
        }
    }

    private static void lines(Sketch sketch, Vec3 middle, int along, int apart, double cell, int colour) {
        int reach = sketch.camera().flat() ? (int) (sketch.camera().width() / LEAST_CELL_PIXELS) : REACH;
        double first = Math.rint(middle.get(apart) / cell);
        for (int i = -reach; i <= reach; i++) {
            line(sketch, middle, middle.with(apart, (first + i) * cell), along, cell * reach, colour);
        }
    }

    private static void line(Sketch sketch, Vec3 middle, Vec3 through, int along, double reach, int colour) {
        boolean flat = sketch.camera().flat();
        int pieces = flat ? 1 : PIECES;
        Vec3 step = Vec3.unit(along).times(2 * reach / pieces);
        for (int i = 0; i < pieces; i++) {
            Vec3 from = through.plus(step.times(i - pieces / 2.0));
            double out = from.plus(step.times(0.5)).distanceTo(middle) / reach;
            if (flat || out < 1) {
                sketch.line(from, from.plus(step), Stroke.solid(Ink.faded(colour, flat ? 1 : 1 - out * out), 1));
            }
        }
    }
}
