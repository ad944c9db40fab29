package dev.plumbline.editor.cli;

import dev.plumbline.debug.CheckResult;
import dev.plumbline.debug.check.CheckFile;
import dev.plumbline.editor.document.Output;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.script.BehaviourFault;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Runs the checks of scenes and recordings.")
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "SCENE", description = "The scenes, recordings or traces to check.")
    List<Path> files = List.of();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also writes the results as JUnit XML.")
    @Nullable
    Path junit;

    @Option(
            names = "--checks",
            paramLabel = "SCENE",
            description = "Runs the checks of this file instead of their own.")
    @Nullable
    Path checksFile;

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        List<Path> read =
                Stream.concat(files.stream(), Stream.ofNullable(checksFile)).toList();
        boolean replaces = junit != null && Output.of(FileKind.JUNIT).approve(junit, read);
        List<Check> given = checksFile == null ? null : CheckFile.read(checksFile);
        if (given != null && given.isEmpty()) {
            throw new IOException(checksFile + ": it has no checks");
        }
        List<JunitReport.Suite> suites = new ArrayList<>();
        for (Path file : files) {
            String which = files.size() == 1 ? "" : " file " + (suites.size() + 1) + " of " + files.size() + ":";
            JunitReport.Suite suite = check(file, given, which);
            suites.add(suite);
            print(suite);
        }
        long failed = suites.stream().mapToLong(JunitReport.Suite::failures).sum();
        long all = suites.stream().mapToLong(suite -> suite.results().size()).sum();
        long unread = suites.stream().filter(suite -> suite.error() != null).count();
        if (json) {
            console()
                    .line(toJson(suites)
                            .put("passed", all - failed)
                            .put("failed", failed)
                            .toString());
        } else if (unread < files.size()) {
            console()
                    .line((all - failed) + " passed, " + failed + " failed"
                            + (unread == 0 ? "" : ", " + Words.count(unread, "file") + " not read"));
        }
        console().progress.end();
        if (junit != null) {
            AtomicFile.write(junit, out -> JunitReport.write(suites, out));
            if (replaces && !json) {
                console().wrote(junit, true, FileKind.JUNIT.title());
            }
        }
        boolean invalid =
                suites.stream().flatMap(suite -> suite.results().stream()).anyMatch(CheckResult::invalid);
        return unread > 0 || invalid ? Main.BAD_INPUT : failed > 0 ? Main.FOUND : Main.FINE;
    }

    private JunitReport.Suite check(Path file, @Nullable List<Check> given, String which) {
        long start = System.nanoTime();
        DoubleConsumer progress = console().progress.begin("Checking" + which);
        try (Input input = Input.open(file, console())) {
            List<CheckResult> results = CheckResult.of(input.run(), given != null ? given : checksOf(input), progress);
            if (results.isEmpty()) {
                BehaviourFault.atStart(input.run().scene()).forEach(console().faults::warn);
            }
            return new JunitReport.Suite(file.toString(), results, null, (System.nanoTime() - start) / 1e9);
        } catch (IOException e) {
            console().refusal(e);
            return new JunitReport.Suite(file.toString(), List.of(), String.valueOf(e.getMessage()), 0);
        }
    }

    private static List<Check> checksOf(Input input) throws IOException {
        List<Check> kept = input.hasEnd() ? CheckFile.readBeside(input.file()) : List.of();
        return Stream.concat(input.run().scene().checks().stream(), kept.stream())
                .toList();
    }

    private void print(JunitReport.Suite suite) throws IOException {
        if (suite.error() != null) {
            return;
        } else if (!json) {
            console().line(suite.file() + (suite.results().isEmpty() ? ": it has no checks" : ""));
        }
        for (CheckResult result : suite.results()) {
            String name = result.check().name();
            if (result.invalid()) {
                console().error(suite.file() + ": the check " + Words.quote(name) + ": " + result.text());
            }
            if (!json) {
                console().line(result.passed() ? "  pass  " + name : "  FAIL  " + name + ": " + result.text());
            }
        }
    }

    private static JsonObject toJson(List<JunitReport.Suite> suites) {
        List<JsonObject> checks = new ArrayList<>();
        List<JsonObject> errors = new ArrayList<>();
        for (JunitReport.Suite suite : suites) {
            if (suite.error() != null) {
                errors.add(new JsonObject().put("file", suite.file()).put("text", suite.error()));
            }
            for (CheckResult result : suite.results()) {
                checks.add(new JsonObject()
                        .put("file", suite.file())
                        .put("name", result.check().name())
                        .put("passed", result.passed())
                        .put("tick", result.tick())
                        .put("text", result.text())
                        .put("ids", result.ids()));
            }
        }
        return new JsonObject().put("checks", checks).put("errors", errors);
    }
}
