package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.edit.Ids;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The least editor that a panel can work in. It fails on any edit that leaves the document invalid. */
public final class Bench implements Workbench, Playback {
    final List<String> steps = new ArrayList<>();
    final List<String> framed = new ArrayList<>();
    final Map<String, String> exported = new HashMap<>();
    final ObjectProperty<Frame> frame = new SimpleObjectProperty<>();
    final ObjectProperty<List<TimelineMark>> marks = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<Action>> liveInput = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Scene> document = new SimpleObjectProperty<>();
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);
    private final ObjectProperty<Integer> lastTick = new SimpleObjectProperty<>(0);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final ViewState view = new ViewState();
    private final DebugState debug = new DebugState();
    private Scene committed;
    private Simulation simulation;

    Bench(Scene scene) {
        committed = scene;
        document.set(scene);
        seek(0);
    }

    public static Scene yard() {
        try {
            return SceneFiles.read(
                            Path.of(Bench.class.getResource("/yard.scene.json").toURI()))
                    .scene();
        } catch (SceneException | URISyntaxException e) {
            throw new AssertionError(e);
        }
    }

    Body body(String id) {
        return scene().bodies().require(id);
    }

    @Override
    public ObservableValue<Scene> document() {
        return document;
    }

    @Override
    public ObjectProperty<Selection> selection() {
        return selection;
    }

    @Override
    public void edit(String name, Scene edited) {
        steps.add(name);
        committed = edited;
        preview(edited);
        selection.set(Selection.of(
                selected().stream().filter(id -> Ids.isTaken(edited, id)).toList()));
    }

    @Override
    public void preview(Scene edited) {
        assertThat(Validator.check(edited)).isEmpty();
        document.set(edited);
        simulation = null;
        seek(tick());
    }

    @Override
    public void cancelPreview() {
        preview(committed);
    }

    @Override
    public void frameInViewport(Collection<String> ids) {
        framed.addAll(ids);
    }

    @Override
    public Playback playback() {
        return this;
    }

    @Override
    public ViewState view() {
        return view;
    }

    @Override
    public ObservableValue<Frame> frame() {
        return frame;
    }

    @Override
    public ObservableValue<Integer> lastTick() {
        return lastTick;
    }

    @Override
    public BooleanProperty playing() {
        return playing;
    }

    @Override
    public DoubleProperty speed() {
        return speed;
    }

    @Override
    public void seek(int tick) {
        if (simulation == null || simulation.tick() > tick) {
            simulation = Simulation.of(scene());
            simulation.traceCharacters(true);
        }
        while (simulation.tick() < tick) {
            simulation.step();
        }
        lastTick.set(Math.max(lastTick.get(), tick));
        frame.set(simulation.frame());
    }

    @Override
    public ObservableValue<List<TimelineMark>> marks() {
        return marks;
    }

    @Override
    public ObservableValue<List<Action>> liveInput() {
        return liveInput;
    }

    @Override
    public void keepLiveInput() {
        edit(
                "Keep",
                scene().withActions(Stream.concat(scene().actions().stream(), liveInput.get().stream())
                        .toList()));
        dropLiveInput();
    }

    @Override
    public void dropLiveInput() {
        liveInput.set(List.of());
    }

    @Override
    public void frameInViewport(Vec3 place) {
        framed.add(place.toString());
    }

    @Override
    public void export(String name, Supplier<String> text) {
        exported.put(name, text.get());
    }

    @Override
    public Scene frameScene() {
        return scene();
    }

    @Override
    public void replay(List<Action> input) {
        liveInput.set(input);
    }

    /** It reads the run as far as it has got, once. */
    @Override
    public <R> Runnable scan(Supplier<Scan<R>> start, Consumer<Scan.Progress<R>> show) {
        Scan<R> scan = start.get();
        Timeline run = new Timeline(scene());
        int last = lastTick.get();
        IntStream.rangeClosed(0, last).forEach(tick -> scan.take(scene(), run.frameAt(tick)));
        Platform.runLater(() -> show.accept(new Scan.Progress<>(scan.result(), last)));
        return () -> {};
    }

    @Override
    public <T> Callable<T> onReplica(RunWork<T> work) {
        Scene scene = scene();
        return () -> work.apply(new Timeline(scene));
    }

    @Override
    public void dropComparison() {
        debug.comparison().set(null);
    }

    @Override
    public DebugState debug() {
        return debug;
    }

    @Override
    public List<Action.Effect> frameActions() {
        return new Timeline(scene()).actionsAt(tick());
    }
}
