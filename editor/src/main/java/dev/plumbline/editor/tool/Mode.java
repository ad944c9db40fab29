package dev.plumbline.editor.tool;

import dev.plumbline.editor.viewport.sketch.Sketch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tool that keeps something between drags, such as the points of a plane. */
interface Mode {
    default List<Handle> handles() {
        return List.of();
    }

    /** Begins a drag that is on no handle. Null if there is nothing to drag there. */
    @Nullable
    Gesture begin(Pointer pressed);

    /** Takes a click that is on no handle. If the answer is false, the click selects. */
    boolean click(Pointer pointer);

    /** Takes a key that is pressed between drags. If the answer is false, the key goes on to the commands. */
    boolean key(Tools.Key key);

    /** The pointer is null while it is away, on a handle or dragging. */
    default void draw(Sketch sketch, @Nullable Pointer pointer) {}

    /** What the user can do next, or null for the tool's usual hint. */
    default @Nullable String hint() {
        return null;
    }

    /** Forgets what it keeps, since another tool is taken. */
    void clear();
}
