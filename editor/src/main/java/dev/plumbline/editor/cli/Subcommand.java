package dev.plumbline.editor.cli;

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
}
