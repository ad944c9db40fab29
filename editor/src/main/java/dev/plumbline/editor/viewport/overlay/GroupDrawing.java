package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.stream.Stream;

/** Draws the bounds of groups, solid when loaded and dashed when not, and the streaming radius. */
final class GroupDrawing {
    private static final double CORNER_PIXELS = 18;

    private GroupDrawing() {}

    static void draw(Sketch sketch, Picture picture, ColliderGroup group, boolean few, boolean labelled) {
        Bounds box = picture.boundsOfGroup(group.id());
        if (box == null) {
            return;
        }
        boolean loaded = picture.moment().isLoaded(group.id());
        boolean selected = picture.moment().selection().contains(group.id());
        int colour = selected ? Ink.SELECTED_LINE : loaded ? Ink.LOADED : Ink.MUTED;
        int faint = Ink.faded(colour, few || selected ? 1 : 0.55);
        Stroke stroke = loaded ? Stroke.solid(faint, selected ? 1.8 : 1) : Stroke.dashes(faint);
        if (selected) {
            sketch.box(box, stroke);
        } else if (few) {
            drawCorners(sketch, box, stroke);
        } else {
            // Among many groups, whole boxes are a thicket and footprints are a map.
            List<Vec3> corners = box.corners();
            sketch.polyline(Stream.of(0, 1, 5, 4, 0).map(corners::get).toList(), stroke);
        }
        if (labelled) {
            Vec3 corner = box.min().with(1, box.max().y());
            sketch.label(corner, group.id() + " · " + (loaded ? "loaded" : "unloaded"), colour);
        }
    }

    /** Whole edges, which show through everything, would be taken for the level's own. */
    private static void drawCorners(Sketch sketch, Bounds box, Stroke stroke) {
        List<Vec3> corners = box.corners();
        for (int corner = 0; corner < 8; corner++) {
            Vec3 from = corners.get(corner);
            for (int bit = 1; bit < 8; bit <<= 1) {
                Vec3 edge = corners.get(corner ^ bit).minus(from);
                double length = Math.min(
                        edge.length() / 3, CORNER_PIXELS * sketch.camera().metresPerPixel(from));
                sketch.line(from, from.plus(edge.normalized().times(length)), stroke);
            }
        }
    }

    static void drawStreaming(Sketch sketch, Moment moment, Attention attention) {
        Streaming streaming = moment.scene().streaming();
        if (streaming != null) {
            Vec3 centre = moment.poseOf(streaming.follow()).position();
            double radius = streaming.radius();
            sketch.circle(centre, Vec3.Y, radius, Stroke.solid(Ink.LOADED, 1.6));
            sketch.circle(centre, Vec3.Y, streaming.unloadRadius(), Stroke.dashes(Ink.faded(Ink.LOADED, 0.7)));
            if (attention.names(streaming.follow(), true)) {
                sketch.label(
                        centre.plus(sketch.camera().right().times(radius)),
                        "loads within " + Words.dimension(radius),
                        Ink.LOADED);
            }
        }
    }
}
