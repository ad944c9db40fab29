package dev.plumbline.editor.cli;

import dev.plumbline.scene.plugin.Plugins;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. Only the commands that open a window load JavaFX. */
public final class Main {
    static final int FINE = 0;

    /** A failed check or a difference. */
    static final int FOUND = 1;

    static final int BAD_INPUT = 2;

    /** A fault in Plumbline itself, which must not pass for a finding or for bad input. */
    static final int CRASHED = 3;

    private Main() {}

    public static void main(String[] args) {
        Plugins.loadFolder(Plugins.userFolder());
        // Not System.out, which hides a full disk and a closed pipe.
        System.exit(run(new FileOutputStream(FileDescriptor.out), System.err, args));
    }

    /** Runs a command, and returns its exit status. */
    static int run(OutputStream out, OutputStream err, String... args) {
        Console console = new Console(out, err);
        try {
            int status = commandLine(console).execute(args);
            Plugins.problems().forEach(problem -> console.error(problem.toString()));
            return status;
        } catch (OutOfMemoryError e) {
            console.error("plumbline: out of memory at " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB. Give it more, as in JAVA_OPTS=-Xmx8g");
            return BAD_INPUT;
        }
    }

    static CommandLine commandLine(Console console) {
        CommandLine line = new CommandLine(new OpenCommand());
        List.of(
                        new ValidateCommand(console),
                        new RunCommand(console),
                        new ProfileCommand(console),
                        new CheckCommand(console),
                        new WhyCommand(console),
                        new DiffCommand(console),
                        new AuditCommand(console),
                        new CutCommand(console),
                        new ImportCommand(console),
                        new ExportCommand(console),
                        new ScreenshotCommand(console))
                .forEach(line::addSubcommand);
        // A file's name may begin with @.
        return line.setExpandAtFiles(false)
                .setOut(new PrintWriter(console.out()))
                .setErr(console.err())
                .setParameterExceptionHandler((e, args) -> misused(e, console))
                .setExecutionExceptionHandler((e, command, parsed) -> report(e, console));
    }

    private static int misused(ParameterException e, Console console) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String hint = "";
        if (e instanceof UnmatchedArgumentException && command.userObject() instanceof OpenCommand open) {
            hint = open.likelyCommand();
        }
        console.error(command.qualifiedName() + ": " + (hint.isEmpty() ? e.getMessage() : hint));
        if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            unmatched.printSuggestions(console.err());
        }
        console.error("See '" + command.qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    private static int report(Exception e, Console console) {
        Exception cause = e instanceof UncheckedIOException unchecked ? unchecked.getCause() : e;
        if (cause instanceof Console.ReaderLeft) {
            return FINE;
        } else if (cause instanceof IOException) {
            console.error(String.valueOf(cause.getMessage()));
            return BAD_INPUT;
        }
        console.error("plumbline: this is a fault in Plumbline. Please report it with the scene and what follows.");
        e.printStackTrace(console.err());
        return CRASHED;
    }
}
