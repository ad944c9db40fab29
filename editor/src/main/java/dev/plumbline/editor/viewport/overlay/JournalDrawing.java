package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Outline;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.scene.Drawing;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.text.JournalWords;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Draws what a game or a behaviour drew in a tick, and its notes at their places. */
record JournalDrawing(Sketch sketch, Frame frame) {
    /** The tick's outlines share this many lines, so that a crowd of them is drawn thinner and none is left out. */
    private static final int MOST_LINES = 40_000;

    private static final int MOST_LABELLED = 40;

    /** In characters. The log has the whole text. */
    private static final int LONGEST_LABEL = 60;

    private static final int OPAQUE = 0xFF000000;

    void drawNotes() {
        int labelled = 0;
        for (Note note : frame.notes()) {
            Vec3 place = note.position();
            if (place != null && sketch.shows(place)) {
                int colour = Ink.of(Palette.NOTE);
                sketch.diamond(place, note.bookmark() ? 7 : 5, colour);
                if (labelled++ < MOST_LABELLED) {
                    sketch.label(place, brief(note.text()), colour);
                }
            }
        }
    }

    /** Of those that share a label, such as the legs of a route, only the first shows it. */
    void drawShapes(boolean labels) {
        long outlines = frame.drawings().stream()
                .filter(Drawing.Outline.class::isInstance)
                .count();
        int linesEach = (int) Math.max(12, MOST_LINES / Math.max(10, outlines));
        Set<String> shown = new HashSet<>(Set.of(""));
        for (Drawing drawing : frame.drawings()) {
            Stroke stroke = Stroke.solid(OPAQUE | drawing.rgb(), 1.6);
            Vec3 place = drawing instanceof Drawing.Line line
                    ? draw(line, stroke)
                    : draw((Drawing.Outline) drawing, stroke, linesEach);
            if (labels && shown.size() <= MOST_LABELLED && sketch.shows(place) && shown.add(drawing.label())) {
                sketch.label(place, brief(drawing.label()), stroke.colour());
            }
        }
    }

    /** Returns where its label goes. */
    private Vec3 draw(Drawing.Line line, Stroke stroke) {
        if (line.from().equals(line.to())) {
            sketch.dot(line.to(), 3.5, stroke.colour());
        } else if (line.arrow()) {
            sketch.arrow(line.from(), line.to(), stroke);
        } else {
            sketch.line(line.from(), line.to(), stroke);
        }
        return line.from().plus(line.to()).times(0.5);
    }

    private Vec3 draw(Drawing.Outline outline, Stroke stroke, int mostLines) {
        Pose pose = new Pose(outline.position(), outline.rotation());
        if (outline.shape() instanceof ShapeDef.Sphere sphere && mostLines > 100) {
            // A sphere is mostly a reach around other things, which its full mesh would hide.
            List.of(0, 1, 2).forEach(axis -> sketch.circle(pose.position(), pose.axis(axis), sphere.radius(), stroke));
            return pose.position().plus(pose.axis(1).times(sphere.radius()));
        }
        Outline.lines(sketch, outline.shape(), pose, stroke, mostLines);
        return pose.position();
    }

    private static String brief(String text) {
        String line = JournalWords.line(text);
        return line.codePointCount(0, line.length()) <= LONGEST_LABEL
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_LABEL)) + "…";
    }
}
