package dev.plumbline.editor.cli;

import dev.plumbline.scene.plugin.Plugins;
import dev.plumbline.scene.script.Watchdog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. Only the commands that open a window load JavaFX. */
public final class Main {
    static final int FINE = 0;

    /** A failed check, a difference or a finding of the audit. */
    static final int FOUND = 1;

    static final int BAD_INPUT = 2;

    /** A fault in Plumbline itself, which must not pass for a finding or for bad input. */
    static final int CRASHED = 3;

    private static final List<String> COMMANDS = List.of(
            "validate",
            "run",
            "profile",
            "check",
            "find",
            "why",
            "diff",
            "audit",
            "cut",
            "fit",
            "import",
            "export",
            "screenshot",
            "attach");

    /** These are spared the second or two that compiling a plugin takes. */
    private static final Set<String> WITHOUT_PLUGINS = Set.of("validate", "-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        // Picocli would load the classes of dates and times, which no option has.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        if (args.length == 0 || !WITHOUT_PLUGINS.contains(args[0])) {
            Plugins.loadFolder(Plugins.userFolder());
        }
        System.exit(run(Console.standard(), args));
    }

    /** Runs a command, and returns its exit status. */
    static int run(Console console, String... args) {
        try {
            String name = args.length == 0 ? "" : args[0];
            CommandLine line = commandLine(console, name);
            // The window deals with a behaviour that hangs by itself, and stays open.
            int status = COMMANDS.contains(name) && !name.equals("attach")
                    ? Watchdog.call(() -> line.execute(args), console.faults::warn)
                    : line.execute(args);
            console.progress.end();
            Plugins.problems().forEach(problem -> console.error(problem.toString()));
            console.finish();
            return status;
        } catch (Watchdog.Hung hung) {

            console.error(console.faults.describe(hung.fault()));
            return BAD_INPUT;
        } catch (OutOfMemoryError e) {
            console.error("plumbline: out of memory at " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB. Give it more, as in JAVA_OPTS=-Xmx8g");
            return BAD_INPUT;
        } catch (IOException | RuntimeException | Error e) {
            return report(e, console);
        } finally {
            console.progress.end();
        }
    }

    /** Picocli reads each command by reflection, which takes time, so only the named one is added if there is one. */
    static CommandLine commandLine(Console console, String name) {
        CommandLine line = new CommandLine(new OpenCommand(console));
        for (String added : COMMANDS.contains(name) ? List.of(name) : COMMANDS) {
            line.addSubcommand(command(added));
        }
        // A file's name may begin with @.
        return line.setExpandAtFiles(false)
                .registerConverter(int.class, WholeNumber.FROM_ZERO)
                .registerConverter(Integer.class, WholeNumber.FROM_ZERO)
                .setOut(console.help())
                .setErr(console.err())
                .setParameterExceptionHandler((e, args) -> misused(e, console))
                .setExecutionExceptionHandler((e, command, parsed) -> report(e, console));
    }

    private static Subcommand command(String name) {
        return switch (name) {
            case "validate" -> new ValidateCommand();
            case "run" -> new RunCommand();
            case "profile" -> new ProfileCommand();
            case "check" -> new CheckCommand();
            case "find" -> new FindCommand();
            case "why" -> new WhyCommand();
            case "diff" -> new DiffCommand();
            case "fit" -> new FitCommand();
            case "audit" -> new AuditCommand();
            case "cut" -> new CutCommand();
            case "import" -> new ImportCommand();
            case "export" -> new ExportCommand();
            case "screenshot" -> new ScreenshotCommand();
            case "attach" -> new AttachCommand();
            default -> throw new IllegalArgumentException(name);
        };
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

    private static int report(Throwable e, Console console) {
        console.progress.end();
        Throwable cause = e instanceof UncheckedIOException unchecked ? unchecked.getCause() : e;
        if (cause instanceof Console.ReaderLeft) {
            return FINE;
        } else if (cause instanceof IOException refused) {
            console.refusal(refused);
            return BAD_INPUT;
        }
        console.error("plumbline: this is a fault in Plumbline. Please report it with the scene and what follows.");
        console.stackTrace(e);
        return CRASHED;
    }
}
