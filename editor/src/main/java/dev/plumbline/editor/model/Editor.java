package dev.plumbline.editor.model;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.document.Session;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.run.Runner;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Colouring;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.content.Picker;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.GroupEdits;
import dev.plumbline.scene.edit.Outcome;
import dev.plumbline.scene.edit.Poses;
import dev.plumbline.scene.edit.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The state of one editor window, which tools, commands and panels all work on. It needs no display. */
public final class Editor implements Workbench, AutoCloseable {
    /** No key of a path is picked. */
    public static final int NO_KEY = -1;

    private final Session session = new Session();
    private final ViewState view = new ViewState();
    private final Picture picture = new Picture(view);
    private final Picker picker = new Picker(picture);
    private final Snapping snapping = new Snapping();
    private final Worker jobs;
    private final Runner runner;
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.HOME);
    private final ObjectProperty<@Nullable Section> section = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable String> targetGroup = new SimpleObjectProperty<>();
    private final ObjectProperty<String> targetLayer = new SimpleObjectProperty<>(Layer.DEFAULT_NAME);
    private final ObjectProperty<Notice> notice = new SimpleObjectProperty<>(new Notice("", false));
    private final BooleanProperty localAxes = new SimpleBooleanProperty();
    private final IntegerProperty pickedKey = new SimpleIntegerProperty(NO_KEY);
    private final ObjectProperty<Set<Note>> notes = new SimpleObjectProperty<>(Note.usual());
    private final ObjectProperty<Colouring> colouring = new SimpleObjectProperty<>(Colouring.LAYER_AND_TYPE);
    private final List<Runnable> watchers = new ArrayList<>();
    private final Map<String, List<Decal>> decals = new LinkedHashMap<>();
    private BiConsumer<String, Supplier<String>> exporter =
            (name, text) -> complain("There is no window to save from.");
    private boolean stale = true;

    /** A sentence for the user: what was done, or why it could not be. */
    public record Notice(String text, boolean problem) {}

    public Editor(Executor uiThread) {
        jobs = new Worker(uiThread);
        runner = new Runner(session, uiThread);
        for (ObservableValue<?> source : List.<ObservableValue<?>>of(
                document(),
                selection(),
                runner.frame(),
                colouring,
                view.hidden(),
                view.isolated(),
                view.hiddenLayers())) {
            watch(source, () -> stale = true);
        }
        for (ObservableValue<?> source : List.<ObservableValue<?>>of(
                view.highlight(),
                view.locked(),
                runner.playing(),
                runner.failure(),
                runner.probed(),
                runner.ghostFrame(),
                camera,
                section,
                localAxes,
                pickedKey,
                notes,
                targetGroup,
                targetLayer)) {
            watch(source, () -> {});
        }
        selection().addListener((property, before, now) -> {
            pickedKey.set(NO_KEY);
            if (single() instanceof ColliderGroup group) {
                targetGroup.set(group.id());
            }
        });
        document().addListener((property, before, now) -> {
            if (!now.layerNames().contains(targetLayer.get())) {
                targetLayer.set(Layer.DEFAULT_NAME);
            }
            String group = targetGroup.get();
            if (group != null && !now.groups().has(group)) {
                targetGroup.set(null);
            }
        });
    }

    private void watch(ObservableValue<?> source, Runnable first) {
        source.addListener(changed -> {
            // Reading the value arms the listener again.
            source.getValue();
            first.run();
            repaint();
        });
    }

    /** Calls this whenever the viewport would look different. */
    public void onRepaint(Runnable watcher) {
        watchers.add(watcher);
    }

    /** What is painted over the level, by its owner's name. The lists are immutable, and a change needs a repaint. */
    public Map<String, List<Decal>> decals() {
        return decals;
    }

    public void repaint() {
        watchers.forEach(Runnable::run);
    }

    /** Replaces the document, its history and its run, and frames it. */
    public void open(Scene scene, boolean stored) {
        runner.restart();
        view.startAgain();
        section.set(null);
        targetLayer.set(Layer.DEFAULT_NAME);
        targetGroup.set(null);
        session.open(scene, stored);
        runner.seek(0);
        camera.set(Camera.HOME.resized(camera.get().width(), camera.get().height()));
        frameInViewport(List.of());
    }

    public Scene scene() {
        return session.document().get();
    }

    public Set<String> selected() {
        return selection().get().ids();
    }

    public boolean hasSelection() {
        return !selected().isEmpty();
    }

    /** The selected thing, if there is just one. */
    public @Nullable Item single() {
        return selected().size() == 1 ? scene().find(selected().iterator().next()) : null;
    }

    public boolean isLocked(Item item) {
        return view.isLocked(item.id(), GroupEdits.groupOf(item));
    }

    /** The ids of the selected things that are not locked, groups being replaced by their members. */
    public List<String> movable() {
        return Poses.items(scene(), selected()).stream()
                .filter(item -> !isLocked(item))
                .map(Item::id)
                .toList();
    }

    @Override
    public ObservableValue<Scene> document() {
        return session.document();
    }

    @Override
    public ObjectProperty<Selection> selection() {
        return session.selection();
    }

    @Override
    public void edit(String name, Scene edited) {
        edit(name, edited, selection().get());
    }

    public void edit(String name, Outcome outcome) {
        edit(name, outcome.scene(), Selection.of(outcome.ids()));
    }

    private void edit(String name, Scene edited, Selection selected) {
        String problem = runner.isRecording()
                ? "A recording cannot be changed. The Debug menu takes a tick of it out as a scene."
                : Soundness.problemOf(session.committed(), edited);
        if (problem == null) {
            session.edit(name, edited, selected);
            say(name);
        } else {
            session.cancelPreview();
            complain(name + " was not done. " + problem);
        }
    }

    @Override
    public void preview(Scene edited) {
        if (!runner.isRecording() && Soundness.problemOf(session.committed(), edited) == null) {
            session.preview(edited);
        }
    }

    @Override
    public void cancelPreview() {
        session.cancelPreview();
    }

    /** Works an edit out on another thread. It is dropped if the document has changed meanwhile. */
    public <T> void editLater(String name, Worker.Work<T> work, Consumer<T> apply) {
        Scene before = scene();
        jobs.start(
                name,
                work,
                result -> {
                    if (scene().equals(before)) {
                        apply.accept(result);
                    } else {
                        complain(name + " was not done, since the scene changed meanwhile.");
                    }
                },
                this::complain);
    }

    /** Runs something that the user asked for. If it is refused, the user is told why. */
    public void attempt(Runnable action) {
        try {
            action.run();
        } catch (Refusal refusal) {
            complain(refusal.reason());
        }
    }

    public void say(String text) {
        notice.set(new Notice(text, false));
    }

    public void complain(String text) {
        notice.set(new Notice(text, true));
    }

    public ObservableValue<Notice> notice() {
        return notice;
    }

    /** With no ids, it frames everything that is shown. */
    @Override
    public void frameInViewport(Collection<String> ids) {
        Bounds box = ids.isEmpty() ? Extents.ofAll(picture()) : Extents.of(picture(), ids, Pose.IDENTITY);
        if (box != null) {
            camera.set(camera.get().framing(box));
        }
    }

    @Override
    public void frameInViewport(Vec3 place) {
        Vec3 reach = new Vec3(1.5, 1.5, 1.5);
        camera.set(camera.get().framing(new Bounds(place.minus(reach), place.plus(reach))));
    }

    @Override
    public void export(String name, Supplier<String> text) {
        exporter.accept(name, text);
    }

    /** Says how {@link #export} asks for a file and writes it. */
    public void onExport(BiConsumer<String, Supplier<String>> save) {
        exporter = save;
    }

    /** What is shown, brought up to date. */
    public Picture picture() {
        if (stale) {
            stale = false;
            picture.update(new Moment(
                    scene(),
                    runner.frame().getValue(),
                    runner.frameScene(),
                    selection().get(),
                    colouring.get()));
        }
        return picture;
    }

    public Picker picker() {
        picture();
        picker.cutAt(cutaway());
        return picker;
    }

    @Override
    public Runner playback() {
        return runner;
    }

    @Override
    public ViewState view() {
        return view;
    }

    public Session session() {
        return session;
    }

    public Snapping snapping() {
        return snapping;
    }

    public Worker jobs() {
        return jobs;
    }

    public ObjectProperty<Camera> camera() {
        return camera;
    }

    public ObjectProperty<@Nullable Section> section() {
        return section;
    }

    public ObjectProperty<Colouring> colouring() {
        return colouring;
    }

    public Cutaway cutaway() {
        return new Cutaway(section.get(), shows(Note.MESH_BACKS));
    }

    public boolean shows(Note note) {
        return notes.get().contains(note);
    }

    public void toggle(Note note) {
        notes.set(Arrays.stream(Note.values())
                .filter(each -> shows(each) != (each == note))
                .collect(Collectors.toSet()));
    }

    /** The group that new bodies and markers go into. */
    public ObjectProperty<@Nullable String> targetGroup() {
        return targetGroup;
    }

    /** The layer that new bodies go on. */
    public ObjectProperty<String> targetLayer() {
        return targetLayer;
    }

    /** A new body, in the group and on the layer that are chosen for new ones. */
    public Body filed(Body body) {
        return body.withGroup(targetGroup.get()).withLayer(targetLayer.get());
    }

    /** Whether gizmos follow the selected thing's own axes. */
    public BooleanProperty localAxes() {
        return localAxes;
    }

    /** Which key of the selected body's path the gizmos work on. */
    public IntegerProperty pickedKey() {
        return pickedKey;
    }

    @Override
    public void close() {
        runner.close();
        jobs.cancel();
    }
}
