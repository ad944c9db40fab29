package dev.plumbline.editor.tool;

import dev.plumbline.editor.model.Notices;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.scene.edit.Refusal;
import org.jspecify.annotations.Nullable;

/** A gesture that is under way, with the numbers that have been typed for it. Typed numbers override the pointer. */
final class CurrentGesture {
    private final Gesture gesture;
    private final Notices notices;
    private final Figures typed = new Figures();

    /** Why the gesture cannot go where it was last sent, or empty. */
    private String refused = "";

    CurrentGesture(Gesture gesture, Notices notices) {
        this.gesture = gesture;
        this.notices = notices;
    }

    Gesture gesture() {
        return gesture;
    }

    void follow(Pointer pointer) {
        if (typed.isEmpty()) {
            attempt(() -> gesture.follow(pointer));
        }
    }

    /** Takes a character of a number, or a backspace. */
    void type(char character) {
        if (gesture.typable().isEmpty()) {
            return;
        }
        if (character == '\b' && typed.isEmpty()) {
            gesture.back();
        }
        if (typed.take(character) && typed.numbers().length > 0) {
            attempt(() -> gesture.type(typed.numbers()));
        }
    }

    private void attempt(Runnable step) {
        try {
            step.run();
            refused = "";
        } catch (Refusal refusal) {
            refused = refusal.reason();
            notices.complain(refused);
        }
    }

    /** Forgets what was typed and refused, as the gesture goes on to its next stage. */
    void reset() {
        refused = "";
        typed.clear();
    }

    /** What the user can do next. */
    String hint() {
        String typing = gesture.typable().isEmpty() ? "" : "Type " + gesture.typable() + ", then Enter. ";
        return refused.isEmpty() ? gesture.advice() + typing + "Esc cancels." : refused;
    }

    /** Draws the gesture, and its readout beside the pointer if that is in this view. */
    void draw(Sketch sketch, @Nullable Pointer pointer) {
        gesture.draw(sketch);
        String readout = gesture.readout();
        if (pointer != null && !readout.isEmpty()) {
            String text = typed.isEmpty() ? readout : readout + "   ‹ " + typed.text() + "_";
            sketch.pen().label(pointer.at().plus(8, 40), text, Ink.HOT, true);
        }
    }
}
