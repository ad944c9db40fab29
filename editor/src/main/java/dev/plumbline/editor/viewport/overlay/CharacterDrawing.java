package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.text.Words;

/** Draws what a character stands on, and the casts that it made in the tick. */
final class CharacterDrawing {
    /** A tick's casts are a few centimetres long, so each arrow is drawn at least this many pixels. */
    private static final double LEAST_ARROW = 44;

    private CharacterDrawing() {}

    static void draw(Sketch sketch, Picture picture, SceneCharacter character, boolean casts, boolean labelled) {
        Placed placed = picture.get(character.id());
        Frame frame = picture.moment().frame();
        Frame.CharacterState state = frame == null ? null : frame.characters().get(character.id());
        if (placed == null || frame == null || state == null) {
            return;
        }
        Vec3 up = character.up().normalized();
        if (labelled) {
            String ground = frame.tick() == 0 ? "" : " · " + Words.ground(state);
            Vec3 head = placed.pose().position().plus(up.times(state.height()));
            sketch.label(head, character.id() + ground, placed.look().colour());
        }
        if (!casts) {
            return;
        }
        for (Frame.Cast cast : state.casts()) {
            int colour = Ink.of(Palette.cast(cast.purpose()));
            Vec3 way = cast.to().minus(cast.from());
            double least =
                    Math.min(character.height(), LEAST_ARROW * sketch.camera().metresPerPixel(cast.from()));
            Vec3 tip = cast.from().plus(way.normalized().times(Math.max(way.length(), least)));
            // Grey on a grey floor needs a dark rim.
            Stroke rim = Stroke.solid(Ink.DARK, 3.4);
            Stroke line = Stroke.solid(Ink.mixed(colour, Ink.WHITE, 0.25), 1.8);
            sketch.circle(cast.to(), up, character.radius(), rim);
            sketch.circle(cast.to(), up, character.radius(), line);
            sketch.line(cast.from(), tip, rim);
            sketch.arrow(cast.from(), tip, line);
            Frame.QueryHit hit = cast.hit();
            if (hit != null) {
                sketch.square(hit.point(), 3, colour);
            }
        }
    }
}
