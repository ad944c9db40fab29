package dev.plumbline.editor.cli;

import dev.plumbline.debug.CheckResult;
import dev.plumbline.editor.document.Output;
import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.script.BehaviourFault;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Runs the checks that scenes hold.")
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "SCENE", description = "The scenes or recordings to check.")
    List<Path> files = List.of();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also writes the results as JUnit XML.")
    @Nullable
    Path junit;

    @Override
    public Integer call() throws IOException {
        boolean replaces = junit != null && Output.of(FileKind.JUNIT).approve(junit, files);
        List<JunitReport.Suite> suites = new ArrayList<>();
        for (Path file : files) {
            JunitReport.Suite suite = check(file);
            suites.add(suite);
            print(suite);
        }
        long failed = suites.stream().mapToLong(JunitReport.Suite::failures).sum();
        long all = suites.stream().mapToLong(suite -> suite.results().size()).sum();
        long unread = suites.stream().filter(suite -> suite.error() != null).count();
        if (unread < files.size()) {
            console()
                    .line((all - failed) + " passed, " + failed + " failed"
                            + (unread == 0 ? "" : ", " + Words.count(unread, "file") + " not read"));
        }
        if (junit != null) {
            AtomicFile.write(junit, out -> JunitReport.write(suites, out));
            if (replaces) {
                console().wrote(junit, true, FileKind.JUNIT.title());
            }
        }
        return unread > 0 ? Main.BAD_INPUT : failed > 0 ? Main.FOUND : Main.FINE;
    }

    private JunitReport.Suite check(Path file) {
        long start = System.nanoTime();
        try (Input input = Input.open(file, console())) {
            List<CheckResult> results = CheckResult.of(input.run());
            if (results.isEmpty()) {
                BehaviourFault.atStart(input.run().scene()).forEach(console().faults::warn);
            }
            return new JunitReport.Suite(file.toString(), results, null, (System.nanoTime() - start) / 1e9);
        } catch (IOException e) {
            return new JunitReport.Suite(file.toString(), List.of(), String.valueOf(e.getMessage()), 0);
        }
    }

    private void print(JunitReport.Suite suite) throws IOException {
        if (suite.error() != null) {
            console().error(suite.error());
            return;
        }
        console().line(suite.file() + (suite.results().isEmpty() ? ": it has no checks" : ""));
        for (CheckResult result : suite.results()) {
            console()
                    .line(
                            result.passed()
                                    ? "  pass  " + result.check().name()
                                    : "  FAIL  " + result.check().name() + ": " + result.text());
        }
    }
}
