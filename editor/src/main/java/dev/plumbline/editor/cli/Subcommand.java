package dev.plumbline.editor.cli;

import dev.plumbline.editor.document.Output;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.ParentCommand;

/** A command after {@code plumbline}. Its call gives the exit status. */
@SuppressWarnings("NullAway.Init") // Picocli sets the field.
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private OpenCommand parent;

    final Console console() {
        return parent.console;
    }

    /** Shows progress while a file is written, unless that is a pipe or a device, which may be the terminal itself. */
    final void beginWriting(Path file, String words) {
        if (Output.isStream(file)) {
            console().progress.end();
        } else {
            console().progress.begin(words);
        }
    }
}
