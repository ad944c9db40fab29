package dev.plumbline.editor.viewport.sketch;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaves;

/** Draws shapes as lines. */
public final class Outline {
    /** With more lines than this, an outline is a smear that costs a frame; the shape's box stands for it. */
    private static final int MOST_LINES = 4000;

    private Outline() {}

    public static void draw(Sketch sketch, ShapeDef shape, Pose pose, Stroke stroke) {
        if (Solids.weight(shape) > MOST_LINES) {
            Bounds box = Leaves.of(shape, Pose.IDENTITY).bounds();
            draw(sketch, new ShapeDef.Box(box.size()), pose.times(Pose.at(box.centre())), stroke);
        } else {
            lines(sketch, shape, pose, stroke, MOST_LINES);
        }
    }

    /** Draws up to about {@code most} of a shape's lines, evenly chosen, and says how many. */
    public static int lines(Sketch sketch, ShapeDef shape, Pose pose, Stroke stroke, int most) {
        int[] total = {0};
        Solids.solids(shape, pose, (solid, at) -> total[0] += solid.edgeCount());
        int stride = 1 + total[0] / Math.max(1, most);
        Solids.solids(shape, pose, (solid, at) -> {
            for (int i = 0; i < solid.edgeCount(); i += stride) {
                sketch.line(at.apply(solid.point(solid.end(i, 0))), at.apply(solid.point(solid.end(i, 1))), stroke);
            }
        });
        return total[0] / stride;
    }
}
