package dev.plumbline.editor.viewport.content;

import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.editor.art.Drawing;
import dev.plumbline.scene.Body;
import java.util.Map;

/**
 * What a moment needs to know of art.
 *
 * @param any whether the scene has art. Without it, every collider is solid whatever is asked for
 * @param painted by a reference body's id, what is drawn in place of its own looks
 */
public record ArtView(Showing showing, boolean any, ArtSet loaded, Map<String, Drawing> painted) {
    public static final ArtView NONE = new ArtView(Showing.BOTH, false, ArtSet.NONE, Map.of());

    /** What is selected is always drawn, so that an edit of it can be seen. {@link ArtCover} says what is covered. */
    Look.Veil veil(Body body, boolean selected, boolean covered) {
        if (body.reference()) {
            return showing == Showing.COLLISION && !selected ? Look.Veil.UNSEEN : Look.Veil.NONE;
        } else if (!any || showing == Showing.COLLISION) {
            return Look.Veil.NONE;
        } else if (showing == Showing.ART) {
            return selected ? Look.Veil.X_RAY : Look.Veil.UNSEEN;
        }
        return covered ? Look.Veil.X_RAY : Look.Veil.TRACED;
    }
}
