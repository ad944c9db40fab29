package dev.plumbline.editor.tool;

import dev.plumbline.editor.viewport.sketch.Sketch;

/** One drag in the viewport, from its first movement until it is kept or cancelled. */
interface Gesture {
    void follow(Pointer pointer);

    /** Takes the numbers that the user has typed in place of the pointer. There is at least one. */
    default void type(double[] numbers) {}

    /** Called on Enter. Returns false if the gesture goes on to another stage. */
    boolean finish();

    /** The same when the button is let go. */
    default boolean release() {
        return finish();
    }

    /** Called on Backspace, when no figure is being typed. */
    default void back() {}

    void cancel();

    /**
     * Called when the keyboard goes elsewhere. Returns true if the gesture waits to be taken up again. It must then hold no
     * preview, since the document may be edited meanwhile.
     */
    default boolean pause() {
        return false;
    }

    default void draw(Sketch sketch) {}

    /** The figures being set, for beside the pointer. */
    default String readout() {
        return "";
    }

    /** Sentences on what to do next, each with a space after it. */
    default String advice() {
        return "";
    }

    /** What typed numbers would mean, or empty if they mean nothing. */
    default String typable() {
        return "";
    }
}
