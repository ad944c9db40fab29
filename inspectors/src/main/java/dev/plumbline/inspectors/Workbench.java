package dev.plumbline.inspectors;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.SceneItems;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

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

    /** Points the camera at a place, from near enough to see what happens there. */
    void frameInViewport(Vec3 place);

    /** Asks where to save a file, offering this name, and writes the text there in the background. */
    void export(String name, Supplier<String> text);

    /** Offers to make the selected bodies dynamic, with convex parts in place of their meshes. */
    default void offerFit() {}

    /** Plays a witness as live input. A workbench with a camera follows its character, and pauses at its end. */
    default void watch(Witness witness) {
        playback().replay(witness.actions());
        select(witness.character());
        playback().playing().set(true);
    }

    Playback playback();

    ViewState view();

    default Scene scene() {
        return document().getValue();
    }

    default Set<String> selected() {
        return selection().get().ids();
    }

    /** The selection, with each instance replaced by its {@linkplain SceneItems#mainBody main body}. A run has no instances. */
    default List<String> selectedMainBodies() {
        return selected().stream()
                .map(id -> SceneItems.mainBody(scene(), id))
                .distinct()
                .toList();
    }

    /** The selection, with each instance followed by all its parts. */
    default Set<String> selectedWithParts() {
        Set<String> ids = new LinkedHashSet<>();
        for (String id : selected()) {
            ids.add(id);
            scene().partsOf(id).forEach(part -> ids.add(part.id()));
        }
        return ids;
    }

    /** Selects just these things, in this order. */
    default void select(Collection<String> ids) {
        selection().set(Selection.of(ids));
    }

    default void select(String id) {
        select(List.of(id));
    }

    default boolean hasSelection() {
        return !selected().isEmpty();
    }

    /** The selected thing, if there is just one. */
    default @Nullable Item single() {
        return selected().size() == 1 ? scene().find(selected().iterator().next()) : null;
    }
}
