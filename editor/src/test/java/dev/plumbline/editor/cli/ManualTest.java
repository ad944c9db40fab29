package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs what the manual shows. In a console block, a line of "..." stands for any lines. */
class ManualTest {
    private static final Path DOCS = Outcome.ROOT.resolve("docs");

    @TempDir
    Path folder;

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(DOCS.resolve(page)))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(DOCS)) {
            return Stream.concat(
                            Stream.of("README.md", "CONTRIBUTING.md", "CHANGELOG.md")
                                    .map(Outcome.ROOT::resolve),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .toList();
        }
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        Pattern link = Pattern.compile("(?:\\]\\(|src=\")(?!https:)([^)#\"]*)(?:#([^)]+))?");
        List<Path> reached = new ArrayList<>();
        for (Path page : pages()) {
            for (MatchResult found :
                    link.matcher(Files.readString(page)).results().toList()) {
                Path target = found.group(1).isEmpty()
                        ? page
                        : page.resolveSibling(found.group(1)).normalize();
                assertThat(target).as("a link in %s", page).exists();
                if (found.group(2) != null) {
                    assertThat(anchors(target))
                            .as("%s in %s", found.group(), page)
                            .contains(found.group(2));
                }
                reached.add(target);
            }
        }
        reached.add(Outcome.ROOT.resolve("README.md"));
        assertThat(reached).containsAll(pages());
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../README.md", "import-export.md"})
    void shellLinesEndAsTheirCommentsSay(String page) throws IOException {
        List<MatchResult> commands = Pattern.compile("(?m)^(?:\\./)?plumbline (\\w[^#\n]*)(?:# exits with (\\d))?")
                .matcher(String.join("", blocks(page, "sh")))
                .results()
                .toList();
        assertThat(commands).isNotEmpty();
        for (MatchResult command : commands) {
            Outcome outcome = run(command.group(1));
            assertThat(outcome.status())
                    .as("%s: %s", command.group(), outcome.err())
                    .isEqualTo(command.group(2) == null ? 0 : Integer.parseInt(command.group(2)));
        }
    }

    @Test
    void theReadmesRayReallyPassesThroughThePane() throws IOException {
        String line =
                String.join("", blocks("../README.md", "sh")).replaceFirst("(?s).*plumbline (why [^\n]*).*", "$1");
        assertThat(run(line).fine()).contains("laser touches pane", "and goes on");
    }

    private Outcome run(String line) {
        return Outcome.of(Pattern.compile("\"[^\"]*\"|\\S+")
                .matcher(line)
                .results()
                .map(word -> placed(word.group().replace("\"", "")))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"command-line.md", "level-packs.md"})
    void commandsPrintWhatIsShown(String page) throws IOException {
        String[] commands = String.join("", blocks(page, "console")).split("(?m)^\\$ plumbline ");
        assertThat(commands).hasSizeGreaterThan(1);
        for (int i = 1; i < commands.length; i++) {
            List<String> lines = commands[i].lines().toList();
            Outcome outcome = run(lines.get(0));
            assertThat(outcome.status()).as(outcome.err()).isZero();
            String shown = lines.stream()
                    .skip(1)
                    .map(line -> line.equals("...") ? "(?:.*\n)*" : Pattern.quote(line) + "\n")
                    .collect(Collectors.joining());
            String printed = outcome.out()
                    .replace(folder + File.separator, "")
                    .replace(Outcome.ROOT + File.separator, "")
                    .replace(File.separator, "/");
            assertThat(printed).as(lines.get(0)).matches(shown);
        }
    }

    private Object placed(String argument) {
        return argument.startsWith("sample-scenes/")
                ? Outcome.ROOT.resolve(argument)
                : argument.matches(".*\\.[a-z]+") ? folder.resolve(argument) : argument;
    }

    @Test
    void theSceneThatIsShownPassesItsCheck() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("shown.scene.json"),
                blocks("scene-format.md", "json").get(0));
        assertThat(Outcome.of("check", scene).fine()).contains("1 passed, 0 failed");
    }

    @Test
    void everyCommandAndOptionIsDescribed() throws IOException {
        assertThat(Files.readString(DOCS.resolve("command-line.md")))
                .contains(Outcome.commands().getSubcommands().values().stream()
                        .flatMap(command -> Stream.concat(
                                Stream.of(command.getCommandName()),
                                command.getCommandSpec().optionsMap().keySet().stream()))
                        .toList());
    }
}
