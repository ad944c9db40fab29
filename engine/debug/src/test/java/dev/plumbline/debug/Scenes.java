package dev.plumbline.debug;

import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Simulation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Scenes for tests. */
public final class Scenes {
    public static final Path SAMPLES = Path.of(System.getProperty("plumbline.root"), "sample-scenes");

    private Scenes() {}

    public static Scene sample(String name) {
        try {
            return SceneFiles.read(SAMPLES.resolve(name + ".scene.json")).scene();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A scene from its keys, with single quotes for double ones. */
    public static Scene of(String keys) {
        try {
            String json = "{'format': 'plumbline-scene', 'version': 1, " + keys + "}";
            return SceneFiles.parse(json.replace('\'', '"'), "test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ticks 0 to the last of an unbroken run. */
    public static List<Frame> frames(Scene scene, int last) {
        Simulation simulation = Simulation.of(scene);
        simulation.traceCharacters(true);
        List<Frame> frames = new ArrayList<>(List.of(simulation.frame()));
        while (simulation.tick() < last) {
            simulation.step();
            frames.add(simulation.frame());
        }
        return frames;
    }

    /** Boxes that land and fall asleep. One is removed, and another takes over its index. */
    static Scene pile() {
        String box = "'type': 'dynamic', 'shape': {'type': 'box', 'size': [1, 1, 1]}";
        String boxes = IntStream.range(0, 40)
                .mapToObj(i -> "{'id': 'box-" + i + "', " + box + ", 'position': [" + i / 2 * 2 + ", "
                        + (1.1 + i % 2 * 1.2) + ", 0]}")
                .collect(Collectors.joining(", "));
        return of(
                "'layers': ['default', 'odd'], 'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [99, 1, 9]}}, "
                        + boxes
                        + "], 'actions': [{'tick': 40, 'do': 'remove', 'body': 'box-2'}, {'tick': 40, 'do': 'add', 'body': {'id': 'late', "
                        + box + ", 'position': [8, 4, 0], 'layer': 'odd', 'mask': ['default']}}]");
    }
}
