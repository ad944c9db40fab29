package dev.plumbline.inspectors.plugin;

import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a plugin's panel knows of the editor, for use on the JavaFX thread. Plumbline implements it, and later releases
 * may add methods.
 */
public interface PanelContext {
    Scene document();

    /** The frame under the cursor, or null until the first is ready. It may lag a little behind an edit or a seek. */
    @Nullable
    Frame frame();

    /** The ids of the selected things. */
    List<String> selection();

    /**
     * Calls this when the panel comes into view, and while it is in view whenever the document, the frame or the
     * selection changes. If it throws, the plugin is set aside.
     */
    void onChange(Runnable refresh);

    /** Selects the things with these ids, leaving out any that the document lacks. */
    void select(Collection<String> ids);

    /** Moves the cursor to a tick. */
    void seek(int tick);

    /** Makes a scene the document, as one undo step. If it is invalid or a recording is open, it tells the user and gives false. */
    boolean edit(String name, Scene edited);
}
