package dev.plumbline.editor.model;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.ArtLibrary;
import dev.plumbline.editor.art.Disagreement;
import dev.plumbline.editor.art.Drawing;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.run.Runner;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.ArtView;
import dev.plumbline.editor.viewport.content.Colouring;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.content.Picker;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Showing;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.SceneCharacter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What the viewport shows, and from where. It needs no display. */
public final class ViewportModel {
    private final Workbench workbench;
    private final Runner runner;
    private final Picture picture;
    private final Picker picker;
    private final Views views = new Views(this::repaint);
    private final ObjectProperty<Camera> camera = views.camera();
    private final BooleanProperty light = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Section> section = new SimpleObjectProperty<>();
    private final ObjectProperty<Set<Note>> notes = new SimpleObjectProperty<>(Note.usual());
    private final ObjectProperty<Colouring> colouring = new SimpleObjectProperty<>(Colouring.LAYER_AND_TYPE);
    private final List<Runnable> watchers = new ArrayList<>();
    private final Map<String, List<Decal>> decals = new LinkedHashMap<>();
    private final ObjectProperty<Showing> showing = new SimpleObjectProperty<>(Showing.BOTH);
    private final ObjectProperty<Map<String, Drawing>> painted = new SimpleObjectProperty<>(Map.of());
    private final ArtLibrary art;
    private final DisagreementModel disagreement;
    private Runnable whenArtArrives = () -> {};
    private boolean keepsView;
    private boolean stale = true;

    ViewportModel(Workbench workbench, Runner runner, Executor uiThread) {
        art = new ArtLibrary(uiThread);
        disagreement = new DisagreementModel(workbench, art, uiThread);
        watch(workbench.document(), () -> art.follow(workbench.scene()));
        watch(workbench.document(), disagreement::follow);
        watch(art.loaded(), disagreement::follow);
        watch(disagreement.paint(), () -> {
            Disagreement paint = disagreement.paint().getValue();
            painted.set(paint == null ? Map.of() : paint.drawings());
        });
        this.workbench = workbench;
        this.runner = runner;
        ViewState view = workbench.view();
        picture = new Picture(view);
        picker = new Picker(picture);
        for (ObservableValue<?> source : List.<ObservableValue<?>>of(
                workbench.document(),
                workbench.selection(),
                runner.frame(),
                colouring,
                showing,
                painted,
                art.loaded(),
                view.hidden(),
                view.isolated(),
                view.hiddenLayers())) {
            watch(source, () -> stale = true);
        }
        watch(art.loaded(), () -> {
            Runnable once = whenArtArrives;
            whenArtArrives = () -> {};
            once.run();
        });
        repaintOn(
                view.highlight(),
                view.locked(),
                runner.playing(),
                runner.failure(),
                runner.probed(),
                runner.ghostFrame(),
                light,
                section,
                disagreement.status(),
                notes);
    }

    /** The document and the selection that are drawn. */
    public Workbench workbench() {
        return workbench;
    }

    /** The run that is drawn. */
    public Runner playback() {
        return runner;
    }

    /** Opens another document of the same place, and leaves the view as the user had it. */
    public void keepViewThrough(Runnable opening) {
        keepsView = true;
        try {
            opening.run();
        } finally {
            keepsView = false;
        }
    }

    /** Shows the whole of a document that has just been opened. */
    void startAgain() {
        if (keepsView) {
            art.follow(workbench.scene());
            return;
        }
        section.set(null);
        showing.set(Showing.BOTH);
        disagreement.setOn(false);
        art.follow(workbench.scene());
        views.startAgain();
        frame(List.of());
        Camera framed = views.camera(0);
        // Until they are loaded, models are known only by their boxes.
        // A file that was written by hand may have those wrong.
        whenArtArrives = () -> {
            if (views.camera(0).eye().equals(framed.eye())) {
                frame(List.of());
            }
        };
        if (!art.isLoading()) {
            whenArtArrives = () -> {};
        }
    }

    void repaintOn(ObservableValue<?>... sources) {
        Arrays.stream(sources).forEach(source -> watch(source, () -> {}));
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

    /** With no ids, it frames everything that is shown. */
    public void frame(Collection<String> ids) {
        Bounds box = ids.isEmpty() ? Extents.ofAll(picture()) : Extents.of(picture(), ids, Pose.IDENTITY);
        if (box != null) {
            views.changeAll(each -> each.framing(box));
        }
    }

    public void frame(Vec3 place) {
        Vec3 reach = new Vec3(1.5, 1.5, 1.5);
        views.changeAll(each -> each.framing(new Bounds(place, place).expanded(reach)));
    }

    /** What is shown, brought up to date. */
    public Picture picture() {
        if (stale) {
            stale = false;
            picture.update(new Moment(
                    workbench.scene(),
                    runner.frame().getValue(),
                    runner.frameScene(),
                    workbench.selection().get(),
                    colouring.get(),
                    new ArtView(showing.get(), art.hasArt(), art.loaded().getValue(), painted.get())));
        }
        return picture;
    }

    public Picker picker() {
        picture();
        picker.cutAt(cutaway());
        return picker;
    }

    public Views views() {
        return views;
    }

    /** Whether the level is lit for the light theme. */
    public BooleanProperty light() {
        return light;
    }

    /** The camera of the active view. Read it when it is needed, since the pointer may go to another view. */
    public ObjectProperty<Camera> camera() {
        return camera;
    }

    public ObjectProperty<@Nullable Section> section() {
        return section;
    }

    public ObjectProperty<Colouring> colouring() {
        return colouring;
    }

    public ObjectProperty<Showing> showing() {
        return showing;
    }

    public DisagreementModel disagreement() {
        return disagreement;
    }

    public ArtLibrary art() {
        return art;
    }

    /** By a reference body's id, what is drawn in place of its own looks. The map is immutable. */
    public ObjectProperty<Map<String, Drawing>> painted() {
        return painted;
    }

    /** The character for which terrain is coloured. Null if there is no terrain, or colours stand for something else. */
    public @Nullable SceneCharacter terrainWalker() {
        boolean coloured = shows(Note.WALKABLE_TERRAIN)
                && colouring.get() == Colouring.LAYER_AND_TYPE
                && !picture().terrains().isEmpty();
        return coloured ? picture().moment().walker() : null;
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
}
