package dev.plumbline.editor.model;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.editor.history.Session;
import dev.plumbline.editor.run.Runner;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.AddedBodies;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.InPlace;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.prefab.PartNames;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;

/** The parts of one editor window, and the way by which its document is edited. It needs no display. A class that needs
 * only some of the parts takes those. */
public final class Editor implements Workbench, AutoCloseable {
    private final Session session = new Session();
    private final ViewState view = new ViewState();
    private final Worker jobs;
    private final Runner runner;
    private final Notices notices = new Notices();
    private final ToolSettings toolSettings;
    private final ViewportModel viewport;
    private BiConsumer<String, Supplier<String>> exporter =
            (name, text) -> notices.complain("There is no window to save from.");

    private Consumer<Witness> watcher = Workbench.super::watch;
    private Runnable fitOffer = () -> {};

    public Editor(Executor uiThread) {
        jobs = new Worker(uiThread);
        runner = new Runner(session, uiThread, notices::complain);
        view.findInstancesIn(this::scene);
        view.inPlace().bind(session.inPlace());
        toolSettings = new ToolSettings(this);
        viewport = new ViewportModel(this, runner, uiThread);
        viewport.repaintOn(
                toolSettings.localAxes(),
                toolSettings.pivot(),
                toolSettings.pickedKey(),
                toolSettings.pickedPart(),
                toolSettings.targetGroup(),
                toolSettings.targetLayer());
    }

    /** Replaces the document, its history and its run, and frames it. */
    public void open(Scene scene, boolean stored) {
        runner.restart();
        view.startAgain();
        toolSettings.startAgain();
        viewport.art().startAgain();
        session.open(scene, stored);
        runner.seek(0);
        viewport.startAgain();
    }

    /** While a prefab is edited in place, all else is locked. */
    public boolean isLocked(Item item) {
        InPlace prefab = session.inPlace().get();
        return (prefab != null && !prefab.holds(item.id())) || view.isLocked(item.id(), PartNames.groupOf(item));
    }

    /** The ids of the selected things that are not locked, groups being replaced by their members. */
    public List<String> movable() {
        return SceneItems.items(scene(), selected()).stream()
                .filter(item -> !isLocked(item))
                .map(Item::id)
                .toList();
    }

    public boolean hasMovable() {
        return !movable().isEmpty();
    }

    /** The ids of {@link #movable}, and then those of {@link #movableAdded}. */
    public List<String> movableWithAdded() {
        return Stream.concat(movable().stream(), movableAdded().stream().map(Body::id))
                .toList();
    }

    /** The selected bodies that actions add, and that are in view at the cursor. A child's place is its parent's to give. */
    public List<Body> movableAdded() {
        return AddedBodies.among(scene(), selected()).stream()
                .filter(body -> body.parent() == null
                        && !isLocked(body)
                        && viewport.picture().get(body.id()) != null)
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

    /** Makes an edit and selects its things. If it is refused, the user is told why, and the answer is false. */
    public boolean edit(String name, EditResult outcome) {
        return edit(name, outcome.scene(), Selection.of(outcome.ids()));
    }

    /** The same for an edit that deletes things. The user is told what else had to go with them. */
    public boolean edit(String name, Deletion rest, List<String> selected) {
        boolean done = edit(name, new EditResult(rest.scene(), selected));
        if (done && !rest.consequences().isEmpty()) {
            notices.complain(String.join(" ", rest.consequences()).replace("will be", "had to be"));
        }
        return done;
    }

    private boolean edit(String name, Scene edited, Selection selected) {
        try {
            if (!runner.can(Run.Ability.EDIT)) {
                throw new Refusal("A recording cannot be changed. The Debug menu takes a tick of it out as a scene.");
            }
            List<String> consequences = session.edit(name, edited, selected);
            if (!consequences.isEmpty()) {
                notices.complain(name + ". " + String.join(" ", consequences).replace(" will be ", " now "));
                return true;
            }
        } catch (Refusal refusal) {
            session.cancelPreview();
            notices.complain(name + " was not done. " + refusal.reason());
            return false;
        }
        notices.say(name);
        return true;
    }

    @Override
    public void preview(Scene edited) {
        try {
            if (runner.can(Run.Ability.EDIT)) {
                session.preview(edited);
            }
        } catch (Refusal refusal) {
            // A drag may pass through places that are not allowed. The last valid preview stays.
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
                        notices.complain(name + " was not done, since the scene changed meanwhile.");
                    }
                },
                notices::complain);
    }

    @Override
    public void export(String name, Supplier<String> text) {
        exporter.accept(name, text);
    }

    @Override
    public void offerFit() {
        fitOffer.run();
    }

    @Override
    public void watch(Witness witness) {
        watcher.accept(witness);
    }

    /** Says what plays a witness for {@link #watch}. */
    public void onWatch(Consumer<Witness> play) {
        watcher = play;
    }

    /** Says what {@link #offerFit} opens. */
    public void onFitOffer(Runnable open) {
        fitOffer = open;
    }

    /** Says how {@link #export} asks for a file and writes it. */
    public void onExport(BiConsumer<String, Supplier<String>> save) {
        exporter = save;
    }

    @Override
    public Runner playback() {
        return runner;
    }

    @Override
    public ViewState view() {
        return view;
    }

    @Override
    public void frameInViewport(Collection<String> ids) {
        viewport.frame(ids);
    }

    @Override
    public void frameInViewport(Vec3 place) {
        viewport.frame(place);
    }

    public ViewportModel viewport() {
        return viewport;
    }

    public ToolSettings toolSettings() {
        return toolSettings;
    }

    public Notices notices() {
        return notices;
    }

    public Session session() {
        return session;
    }

    public Worker jobs() {
        return jobs;
    }

    @Override
    public void close() {
        runner.close();
        jobs.cancel();
        viewport.art().close();
        viewport.disagreement().setOn(false);
    }
}
