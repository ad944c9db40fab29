package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.Cast;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Outline;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.text.Words;
import java.util.List;

/** Draws a query: its way, its shape, a ring for each touch and a square for the block. */
record CastDrawing(Sketch sketch, Picture picture, Cast cast) {
    private static final int MOST_TOUCHES = 64;
    private static final int MOST_LABELS = 6;

    void draw(boolean selected, boolean labelled) {
        SceneQuery query = cast.query();
        Frame.QueryResult result = cast.result();
        Frame.QueryHit block = result == null ? null : result.block();
        List<Frame.QueryHit> touches = result == null ? List.of() : result.touches();
        boolean overlap = query.type() == SceneQuery.Type.OVERLAP;
        int colour = block != null ? Ink.BLOCK : overlap && !touches.isEmpty() ? Ink.TOUCH : Ink.CLEAR;
        Vec3 start = cast.start().position();
        if (!overlap) {
            sketch.line(
                    start,
                    cast.stop(),
                    Stroke.solid(selected ? Ink.faded(Ink.WHITE, 0.45) : Ink.faded(Ink.DARK, 0.45), selected ? 6 : 4));
            if (block == null) {
                sketch.arrow(start, cast.stop(), Stroke.solid(colour, 1.6));
            } else {
                sketch.line(start, cast.stop(), Stroke.solid(colour, 2));
            }
            if (block != null && selected) {
                sketch.line(cast.stop(), cast.end(), Stroke.dashes(Ink.faded(Ink.MUTED, 0.8)));
            }
        }
        drawShape(colour, selected);
        sketch.dot(start, 3, selected ? Ink.WHITE : colour);
        if (labelled) {
            String count = overlap ? " · " + (touches.isEmpty() ? "clear" : Words.count(touches.size(), "body")) : "";
            sketch.label(start, query.id() + count, selected ? Ink.WHITE : colour);
        }
        boolean figures =
                labelled && (selected || picture.moment().scene().queries().size() <= 2);
        if (block != null) {
            sketch.normal(where(block), block.normal(), 24, Ink.WHITE);
            sketch.square(where(block), 4.5, Ink.BLOCK);
            label(where(block), block, Ink.BLOCK, figures);
        }
        for (int i = 0; i < Math.min(MOST_TOUCHES, touches.size()); i++) {
            Frame.QueryHit touch = touches.get(i);
            Vec3 point = overlap ? within(touch.body(), start) : where(touch);
            sketch.ring(point, 4.5, Ink.TOUCH);
            label(point, touch, Ink.TOUCH, figures && !overlap && i < MOST_LABELS);
        }
    }

    /** A hit whose point a trace leaves unknown is marked on the query's way, at its distance. */
    private Vec3 where(Frame.QueryHit hit) {
        return hit.point().isFinite() ? hit.point() : cast.at(hit.distance());
    }

    private void drawShape(int colour, boolean selected) {
        ShapeDef named = cast.query().shape();
        if (named == null || cast.query().type() == SceneQuery.Type.RAY) {
            return;
        }
        ShapeDef shape = Shapes.expand(picture.moment().scene(), named);
        Pose stopped = new Pose(cast.stop(), cast.start().rotation());
        if (!stopped.equals(cast.start())) {
            Outline.draw(sketch, shape, cast.start(), Stroke.solid(Ink.faded(colour, 0.4), 1));
        }
        Outline.draw(sketch, shape, stopped, Stroke.solid(colour, selected ? 1.8 : 1.2));
    }

    /** An overlap has no point of contact, so its mark goes on the body, as near to the query as the body's box allows. */
    private Vec3 within(String body, Vec3 near) {
        Placed placed = picture.get(body);
        if (placed == null) {
            return near;
        }
        Bounds box = placed.bounds();
        return near.zip(box.min(), Math::max).zip(box.max(), Math::min);
    }

    private void label(Vec3 point, Frame.QueryHit hit, int colour, boolean wanted) {
        if (wanted) {
            sketch.label(
                    point, hit.body() + "  " + (hit.startedInside() ? "inside" : Words.length(hit.distance())), colour);
        }
    }
}
