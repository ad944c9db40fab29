package dev.plumbline.editor.cli;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "validate", description = "Reads scenes, and lists everything that is wrong with them.")
final class ValidateCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(arity = "1..*", paramLabel = "SCENE", description = "The files to read.")
    List<Path> files = List.of();

    ValidateCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        int status = Main.FINE;
        for (Path file : files) {
            Scene scene;
            try {
                scene = SceneFiles.read(file).scene();
            } catch (IOException e) {
                console.error(String.valueOf(e.getMessage()));
                status = Main.BAD_INPUT;
                continue;
            }
            console.line(file + ": valid, with " + Contents.of(scene));
        }
        return status;
    }
}
