package dev.plumbline.editor.cli;

import dev.plumbline.editor.document.Installation;
import dev.plumbline.editor.window.EditorApp;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The outermost command, which opens the editor. */
@Command(
        name = "plumbline",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = OpenCommand.Version.class,
        sortOptions = false,
        description = "A 3D editor and debugger for physics scenes. Without a command, it opens the editor.",
        footer = {
            "%nExit status: 0 fine; 1 a failed check, a difference or an audit finding;",
            "2 bad input or usage; 3 a fault in Plumbline."
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class OpenCommand implements Callable<Integer> {
    final Console console;

    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "What to open. Without it, the start screen is shown.")
    @Nullable
    Path file;

    OpenCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (file != null && !Files.exists(file)) {
            String hint = likelyCommand();
            throw new IOException(hint.isEmpty() ? file + ": there is no such file or command" : hint);
        }
        Display.require("the editor");
        EditorApp.open(file);
        return Main.FINE;
    }

    /** What to say if the file is rather a misspelt command, or else nothing. */
    String likelyCommand() {
        if (file == null || Files.exists(file)) {
            return "";
        }
        String hint =
                new Suggestions().suggest(file.toString(), spec.subcommands().keySet());
        return hint.isEmpty() ? "" : "there is no file or command " + Words.quote(file.toString()) + hint;
    }

    /** The version in the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {Installation.name()};
        }
    }
}
