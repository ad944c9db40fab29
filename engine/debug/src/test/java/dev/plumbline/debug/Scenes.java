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
}
