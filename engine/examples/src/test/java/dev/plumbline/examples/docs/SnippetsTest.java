package dev.plumbline.examples.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Recording;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.pack.LevelPack;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java in the engine's docs is the code of this module, and prints what its comments say. */
class SnippetsTest {
    private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));
    private static final Path SOURCES = ROOT.resolve("engine/examples/src/main/java/dev/plumbline/examples/docs");
    private static final Pattern IN_SOURCE = Pattern.compile("(?s)// snippet: (\\S+)\n(.*?) *// end snippet");
    private static final Pattern IN_PAGE = Pattern.compile("(?s)(?:<!-- snippet: (\\S+) -->\n)?```java\n(.*?)```");
    private static final Pattern PRINTED = Pattern.compile("out\\.println\\(.*; // (.*)");

    private record Page(String name, Class<?> source, List<Consumer<PrintStream>> parts) {
        String code() throws IOException {
            return read(SOURCES.resolve(source.getSimpleName() + ".java"));
        }
    }

    static Stream<Page> pages() {
        return Stream.of(
                new Page("engine.md", EngineSnippets.class, List.of(EngineSnippets::world)),
                new Page("gameplay.md", GameplaySnippets.class, List.of(out -> GameplaySnippets.all(ROOT, out))),
                new Page("characters.md", CharacterSnippets.class, List.of(CharacterSnippets::all)),
                new Page("saved-worlds.md", SavedWorldSnippets.class, List.of(SavedWorldSnippets::save)),
                new Page("queries.md", QuerySnippets.class, List.of(QuerySnippets::casts, QuerySnippets::colliders)));
    }

    static Stream<Page> pagesThatPrintNothing() {
        return Stream.of(
                new Page("navigation.md", NavigationSnippets.class, List.of()),
                new Page("recordings.md", RecordingSnippets.class, List.of()),
                new Page("traces.md", TraceSnippets.class, List.of()),
                new Page("journal.md", JournalSnippets.class, List.of()),
                new Page("live.md", LiveSnippets.class, List.of()));
    }

    @ParameterizedTest
    @MethodSource({"pages", "pagesThatPrintNothing"})
    void thePageShowsTheCompiledCode(Page page) throws IOException {
        assertThat(snippets(IN_PAGE, read(ROOT.resolve("docs").resolve(page.name))))
                .isNotEmpty()
                .isEqualTo(snippets(IN_SOURCE, page.code()));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theCodePrintsWhatItsCommentsSay(Page page) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        page.parts.forEach(part -> part.accept(new PrintStream(printed, true, UTF_8)));
        assertThat(printed.toString(UTF_8).lines())
                .isNotEmpty()
                .isEqualTo(PRINTED.matcher(page.code())
                        .results()
                        .map(line -> line.group(1))
                        .toList());
    }

    /** Each case is the pages whose code a reader pastes, in order. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "engine.md saved-worlds.md live.md",
                "gameplay.md",
                "characters.md",
                "queries.md",
                "recordings.md",
                "traces.md"
            })
    void theCodeCompilesInTheProgramThatTheManualGives(String pages, @TempDir Path folder) throws IOException {
        StringBuilder code = new StringBuilder();
        for (String page : pages.split(" ")) {
            code.append(javaOf(page));
        }
        Path source = Files.writeString(
                folder.resolve("Try.java"), javaOf("installing.md").replace("// The page's code goes here.", code));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, "-proc:none", source.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }

    private static String javaOf(String page) throws IOException {
        return IN_PAGE.matcher(read(ROOT.resolve("docs").resolve(page)))
                .results()
                .map(block -> block.group(2))
                .collect(Collectors.joining());
    }

    @Test
    void thePathCrossesAFloor(@TempDir Path folder) throws IOException {
        Scene level = Scene.empty().with(Body.of("floor", new ShapeDef.Box(10, 1, 10)));
        Formats.exportFile(level, folder.resolve("a.plpack"), null, Map.of());
        Vec3 goal = new Vec3(3, 0.5, 3);
        try (LevelPack pack = LevelPack.open(folder.resolve("a.plpack"))) {
            List<Vec3> corners = NavigationSnippets.path(pack, new Vec3(-3, 0.5, 0), goal);
            assertThat(corners).hasSize(2);
            assertThat(corners.get(1).distanceTo(goal)).isLessThan(0.1);
        }
    }

    @Test
    void theRecordingHoldsTheShot(@TempDir Path folder) throws IOException {
        RecordingSnippets.record(folder);
        try (Recording recording = Recording.open(folder.resolve("bug.plrec"))) {
            assertThat(recording.frameAt(60).queries().get("shot").block().body())
                    .isEqualTo("floor");
        }
    }

    @Test
    void theTraceHoldsTheShot(@TempDir Path folder) throws IOException {
        TraceSnippets.write(folder);
        try (Recording trace = Recording.open(folder.resolve("bug.pltrace"))) {
            assertThat(trace.remarks()).isEmpty();
            assertThat(trace.frameAt(1).queries().get("shot").block().body()).isEqualTo("wall");
        }
    }

    @Test
    void theRecordingHoldsTheJournal(@TempDir Path folder) throws IOException {
        World world = new World();
        BodyId player = world.add(BodyDef.of(Shape.sphere(1)).name("player").position(1, 2, 3));
        Recorder recorder = Recorder.start(world, folder.resolve("bug.plrec"));
        JournalSnippets.write(world, player, 7);
        recorder.close();
        try (Recording recording = Recording.open(folder.resolve("bug.plrec"))) {
            assertThat(recording.frameAt(0).values()).containsOnlyKeys("ammo", "guard");
            assertThat(recording.frameAt(0).notes()).hasSize(3);
            assertThat(recording.frameAt(0).drawings()).hasSize(2);
        }
    }

    @Test
    void theLastSecondsAreSaved(@TempDir Path folder) throws IOException {
        RecordingSnippets.keepLast(new World(), folder);
        try (Recording recording = Recording.open(folder.resolve("reported.plrec"))) {
            assertThat(recording.lastTick()).isEqualTo(3600);
            assertThat(recording.firstTick()).isBetween(1800 - 64, 1800);
        }
    }

    private static Map<String, String> snippets(Pattern pattern, String text) {
        return pattern.matcher(text).results().collect(Collectors.toMap(found -> found.group(1), SnippetsTest::body));
    }

    private static String body(MatchResult snippet) {
        return snippet.group(2).stripTrailing().stripIndent();
    }

    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }
}
