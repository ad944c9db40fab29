package dev.plumbline.inspectors;

import dev.plumbline.scene.Scene;
import java.util.Collection;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;

/** All that a panel knows of the editor. Everything here is read, called and changed on the JavaFX thread. */
public interface Workbench {
    /** The open document, which is always valid. */
    ObservableValue<Scene> document();

    /** The ids of the selected things, groups included. The editor drops an id once nothing has it. */
    ObjectProperty<Selection> selection();

    /** Makes {@code edited} the document as one undo step with this name, and ends any preview. */
    void edit(String name, Scene edited);

    /**
     * Shows {@code edited} as the document during a drag, with no undo step. The drag ends with {@link #edit}, which is
     * one step from the document before the first preview, or with {@link #cancelPreview}.
     */
    void preview(Scene edited);

    /** Goes back to the document before the first preview, if there was one. */
    void cancelPreview();

    /** Points the camera at these things. */
    void frameInViewport(Collection<String> ids);

    Playback playback();

    ViewState view();
}
