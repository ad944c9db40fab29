package dev.plumbline.inspectors;

import dev.plumbline.debug.audit.Exploration;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.InPlace;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * How the document is being looked at. None of it is saved, undone or simulated. The sets are immutable, and a group's
 * id in one stands for all of its members.
 */
public final class ViewState {
    private final ObjectProperty<Set<String>> hidden = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Set<String>> locked = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Set<String>> isolated = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Set<String>> hiddenLayers = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<@Nullable InPlace> inPlace = new SimpleObjectProperty<>();
    private Supplier<Scene> document = Scene::empty;
    private final IntegerProperty pickedPart = new SimpleIntegerProperty(-1);
    private final ObjectProperty<Set<String>> mutedKinds = new SimpleObjectProperty<>(Set.of());
    private final IntegerProperty openings = new SimpleIntegerProperty();
    private final ObjectProperty<Highlight> highlight = new SimpleObjectProperty<>(Highlight.NONE);
    private final ObjectProperty<@Nullable Exploration> exploration = new SimpleObjectProperty<>();
    private final ObjectProperty<Integer> pluginLoads = new SimpleObjectProperty<>(0);
    private final ObjectProperty<List<FileWarning>> fileWarnings = new SimpleObjectProperty<>(List.of());

    /** Which part of the selected body's compound the tools work on, or -1 for the whole body. */
    public IntegerProperty pickedPart() {
        return pickedPart;
    }

    /** The kinds of finding that Problems counts and does not list. They are the user's, and outlast the document. */
    public ObjectProperty<Set<String>> mutedKinds() {
        return mutedKinds;
    }

    /** Says where to look up the instance that a part belongs to, since an instance's id stands for its parts. */
    public void findInstancesIn(Supplier<Scene> scene) {
        document = scene;
    }

    /** The prefab that is being edited in place, if any. */
    public ObjectProperty<@Nullable InPlace> inPlace() {
        return inPlace;
    }

    /** Counts the documents that have been opened, so that work on an earlier one can be dropped. */
    public ObservableValue<Number> openings() {
        return openings;
    }

    /** Forgets all about the document, since another is being opened. */
    public void startAgain() {
        reset();
        exploration.set(null);
        openings.set(openings.get() + 1);
    }

    /** Ids that are neither drawn nor picked. */
    public ObjectProperty<Set<String>> hidden() {
        return hidden;
    }

    /** Ids that are drawn, and cannot be picked or moved in the viewport. */
    public ObjectProperty<Set<String>> locked() {
        return locked;
    }

    /** Unless empty, the only ids that are drawn. */
    public ObjectProperty<Set<String>> isolated() {
        return isolated;
    }

    /** Names of layers whose bodies and characters are not drawn. */
    public ObjectProperty<Set<String>> hiddenLayers() {
        return hiddenLayers;
    }

    public ObjectProperty<Highlight> highlight() {
        return highlight;
    }

    /** What the audit last found of the ground, for the viewport to paint. */
    public ObjectProperty<@Nullable Exploration> exploration() {
        return exploration;
    }

    /** What is wrong with the files that the scene names, for the Problems panel to list. */
    public ObjectProperty<List<FileWarning>> fileWarnings() {
        return fileWarnings;
    }

    /** Goes up each time that the plugin folder has changed. */
    public ObjectProperty<Integer> pluginLoads() {
        return pluginLoads;
    }

    public boolean isVisible(String id, @Nullable String group, @Nullable String layer) {
        return !covers(hidden.get(), id, group)
                && (isolated.get().isEmpty() || covers(isolated.get(), id, group))
                && (layer == null || !hiddenLayers.get().contains(layer));
    }

    public boolean isLocked(String id, @Nullable String group) {
        return covers(locked.get(), id, group);
    }

    /** Takes the names out of one of these sets if all of them are in it, and otherwise puts them in. */
    public static void toggle(ObjectProperty<Set<String>> set, Collection<String> names) {
        Set<String> next = new HashSet<>(set.get());
        if (!next.addAll(names)) {
            names.forEach(next::remove);
        }
        set.set(Set.copyOf(next));
    }

    public boolean isIsolating() {
        return !isolated.get().isEmpty();
    }

    /** Shows these things alone, or everything again if some already are. */
    public void toggleIsolation(Set<String> ids) {
        isolated.set(isIsolating() ? Set.of() : ids);
    }

    /** Shows and unlocks everything. */
    public void reset() {
        hidden.set(Set.of());
        locked.set(Set.of());
        isolated.set(Set.of());
        hiddenLayers.set(Set.of());
        highlight.set(Highlight.NONE);
    }

    private boolean covers(Set<String> ids, String id, @Nullable String group) {
        Instance instance = ids.isEmpty() ? null : document.get().instanceOf(id);
        InPlace opened = inPlace.get();
        return ids.contains(id)
                || (group != null && ids.contains(group))
                || (instance != null && ids.contains(instance.id()))
                || (opened != null && opened.holds(id) && ids.contains(opened.instance()));
    }
}
