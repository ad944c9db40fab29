package dev.plumbline.editor.cli;

import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Simulates a scene, and prints its ticks.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class RunCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "SCENE", description = "The scene to run.")
    Path file;

    @Option(
            names = "--ticks",
            required = true,
            paramLabel = "N",
            converter = WholeNumber.FromZero.class,
            description = "Runs ticks 0 to N.")
    int ticks;

    @Option(
            names = "--every",
            paramLabel = "K",
            converter = WholeNumber.FromOne.class,
            description = "Prints every Kth tick, and the last. The default is 1.")
    int every = 1;

    @Option(names = "--json", description = "Prints one line of JSON for each tick.")
    boolean json;

    RunCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Scene scene = SceneFiles.read(file).scene();
        Simulation simulation = Simulation.of(scene);
        for (int tick = 0; tick <= ticks; tick++) {
            if (tick > 0) {
                simulation.step();
            }
            if (tick % every == 0 || tick == ticks) {
                Frame frame = simulation.frame();
                console.stream(
                        json
                                ? FrameJson.of(frame)
                                : FrameText.of(frame, scene.settings().tickRate()));
            }
        }
        return Main.FINE;
    }
}
