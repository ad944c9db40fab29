package dev.plumbline.editor.cli;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.document.Output;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.window.EditorApp;
import dev.plumbline.scene.io.FileKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "screenshot", description = "Writes a picture of the whole editor window. It needs a display.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ScreenshotCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "The scene to show.")
    Path file;

    @Option(names = "--tick", paramLabel = "T", description = "The tick to show. The default is the first.")
    @Nullable
    Integer tick;

    @Option(names = "--select", paramLabel = "ID", description = "What to select.")
    @Nullable
    String select;

    @Option(
            names = "--camera",
            arity = "6",
            paramLabel = "X Y Z X Y Z",
            hideParamSyntax = true,
            description = "Where the camera is, and the point that it looks at. By default it shows the whole level.")
    double @Nullable [] camera;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.png",
            description = "The picture to write.")
    Path output;

    @Override
    public Integer call() throws IOException {
        // Bad input is reported before a window opens, and also where none can.
        boolean replaces;
        Camera view = camera == null ? null : camera(camera);
        try (Input input = Input.open(file, console())) {
            int shown = tick == null ? input.run().firstTick() : tick;
            input.require(shown);
            if (select != null) {
                Arguments.requireId(file, input.run().scene(), "--select", select);
            }
            replaces = Output.of(FileKind.PNG).approve(output, List.of(file));
            Display.require("screenshot");
            EditorApp.screenshot(file, input.run(), shown, select, view, output);
        }
        if (replaces) {
            console().wrote(output, true, FileKind.PNG.title());
        }
        return Main.FINE;
    }

    private static Camera camera(double[] numbers) throws IOException {
        List<Vec3> points = Vec3.listOf(numbers);
        if (points.size() != 2
                || !Arrays.stream(numbers).allMatch(Double::isFinite)
                || points.get(0).equals(points.get(1))) {
            throw new IOException("--camera: give two different points, the camera's and the one that it looks at");
        }
        return Camera.HOME.placed(points.get(0), points.get(1));
    }
}
