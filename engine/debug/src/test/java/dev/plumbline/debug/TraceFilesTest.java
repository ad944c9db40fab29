package dev.plumbline.debug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Traces as they are really saved, cut short, wrong, too large or still being written. */
class TraceFilesTest {
    private static final String TEXT = Traces.text(
            "{'tick': 1, 'bodies': {'ball': {'position': [0, 2.5, 5], 'asleep': true}}, 'notes': [{'text': 'Ċafé ⌂'}]}",
            "{'tick': 2, 'values': {'ammo': -1.5e1, 'state': null}}");

    @TempDir
    Path folder;

    private List<Frame> frames(byte[] bytes) throws IOException {
        try (Recording run = Recording.open(Files.write(folder.resolve("no extension"), bytes))) {
            assertThat(run.warning()).isEmpty();
            return Traces.frames(run);
        }
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static List<byte[]> spellings() throws IOException {
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        for (String line : TEXT.lines().toList()) {
            members.write(gzip(line + "\n"));
        }
        List<byte[]> all = new ArrayList<>(List.of(gzip(TEXT), members.toByteArray()));
        for (String text :
                List.of(TEXT, TEXT.strip(), TEXT.replace("\n", "\r"), "\uFEFF" + TEXT.replace("\n", "\r\n\r\n"))) {
            for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
                all.add(text.getBytes(Charset.forName(charset)));
            }
        }
        return all;
    }

    @Test
    void everySpellingReadsTheSameWholeOrAsItGrows() throws IOException {
        List<Frame> expected = frames(TEXT.getBytes(UTF_8));
        assertThat(expected).hasSize(3);
        assertThat(expected.get(1).notes().get(0).text()).isEqualTo("Ċafé ⌂");
        for (byte[] bytes : spellings()) {
            assertThat(frames(bytes)).isEqualTo(expected);
            int start = bytes.length - (bytes[0] == 0x1F ? 60 : 150);
            Path file = Files.write(folder.resolve("growing.pltrace"), Arrays.copyOf(bytes, start));
            try (Recording run = Recording.open(file);
                    OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                assertThat(run.can(Run.Ability.GROW)).isTrue();
                for (int i = start; i < bytes.length; i++) {
                    out.write(bytes[i]);
                    run.refresh();
                }
                assertThat(run.warning()).isEmpty();
                assertThat(Traces.frames(run)).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{",
                "{\"tick\": 3, \"bodies\": {\"ball\": {\"asleep\": tr",
                "{\"tick\": 3, \"notes\": [{\"te\r\n\n",
                "{\"tick\": 3\0\0\0"
            })
    void aLastLineThatIsCutShortIsDropped(String end) throws IOException {
        try (Recording run = Recording.open(Files.writeString(folder.resolve("cut.pltrace"), TEXT + end))) {
            assertThat(run.lastTick()).isEqualTo(2);
            assertThat(run.isComplete()).isFalse();
            assertThat(run.warning()).contains("cut.pltrace:4: the last line is dropped");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'tick': 2, 'bodies': {                                         | the text ends early
            nonsense                                                        | not valid JSON
            {'tick': 2} {'tick': 3}                                         | a line of its own
            [2]                                                             | must be an object
            [                                                               | no brackets around them all
            {'tik': 2}                                                      | tick: is required
            {'tick': 1}                                                     | ticks must rise
            {'tick': 2.5}                                                   | a whole number
            {'tick': 100000003}                                             | limit of 100,000,000
            {'tick': 2000000000}                                            | limit of 1,999,999,999
            {'tick': 2, 'bodies': {'bal': {}}}                              | did you mean "ball"
            {'tick': 2, 'bodies': {'pane': {}}}                             | has been removed
            {'tick': 2, 'bodies': {'ball': {'position': [0, NaN, 0]}}}      | bodies.ball.position: each number must be finite
            {'tick': 2, 'bodies': {'ball': {'position': null}}}             | a list of 3 numbers
            {'tick': 2, 'bodies': {'ball': {'rotation': [0, 0, 0, 0]}}}     | must not be zero
            {'tick': 2, 'bodies': {'ball': {'layer': 'glas'}}}              | unknown layer
            {'tick': 2, 'characters': {'ball': {}}}                         | belongs under "bodies"
            {'tick': 2, 'joints': {'hinge': {}}}                            | no joint has the id
            {'tick': 2, 'remove': ['pane']}                                 | removed already
            {'tick': 2, 'add': [{'id': 'ball', 'shape': 'none'}]}           | duplicate id
            {'tick': 2, 'add': [{'id': 'b', 'shape': 'none'}]}              | add[0].shape
            {'tick': 2, 'events': [{'kind': 'enter', 'a': 'ball'}]}         | events[0].b: is required
            {'tick': 2, 'events': [{'kind': 'exit', 'a': 'x', 'b': 'y'}]}   | events[0].a: no body
            {'tick': 2, 'queries': {'q': {'block': null}}}                  | queries.q.type: is required
            {'tick': 2, 'values': {'ammo': [1]}}                            | values.ammo: must be a number
            {'tick': 2, 'queries': {'q': {'type': 'ray', 'direction': [0, 0, 0], 'distance': 1}}} | queries.q.direction
            {'tick': 2, 'queries': {'q': {'type': 'ray', 'direction': [1, 0, 0], 'distance': 1, 'block': {'body': 'wall'}}}} | block.distance: is required
            """)
    void anyOtherBadLineIsAnErrorWithItsNumber(String line, String cause) {
        assertThatThrownBy(() -> Traces.open(folder, "{'tick': 1, 'remove': ['pane']}\r", line, "{'tick': 9}"))
                .isInstanceOf(SceneException.class)
                .hasMessageContainingAll("game.pltrace:3: ", cause);
    }

    @Test
    void aBadFileNamesItsCause() {
        Map.of(
                        "",
                        "it is empty",
                        TEXT.substring(0, 200),
                        ":1: it is cut short",
                        TEXT + "nonsense",
                        ":4: not valid JSON",
                        TEXT + "{\"tick\": \"three\"}",
                        ":4: tick: must be",
                        TEXT.replaceFirst("\"version\": 1", "\"version\": 2"),
                        ":1: version: version 2 is newer",
                        TEXT.replace("\"radius\": 0.5", "\"radius\": -1"),
                        ":1: scene.bodies[4].shape.radius of \"ball\"")
                .forEach((text, cause) -> assertThatThrownBy(
                                () -> Recording.open(Files.writeString(folder.resolve("bad.pltrace"), text)))
                        .hasMessageContaining(cause));
    }

    @Test
    void anUnknownKeyGetsOneWarning() throws IOException {
        String keys = "'weather': 1, 'bodies': {'ball': {'velocty': [1, 0, 0], 'asleep': true}}}";
        try (Recording run = Traces.open(folder, "{'tick': 1}", "{'tick': 2, " + keys, "{'tick': 3, " + keys)) {
            assertThat(run.remarks()).hasSize(2).allMatch(text -> text.contains("game.pltrace:3: "));
            assertThat(run.remarks().get(1)).contains("\"velocty\"", "\"velocity\"");
            assertThat(run.frameAt(3).bodies().get("ball").asleep()).isTrue();
        }
    }

    @Test
    void whatOtherEnginesReportOfThemselvesIsTaken() throws IOException {
        try (Recording run = Traces.open(
                folder,
                "{'tick': 1, 'add': [{'id': 'post', 'shape': {'type': 'sphere', 'radius': 1}, 'mass': 0}], 'addJoints': ["
                        + "{'id': 'rope', 'type': 'ball', 'a': 'ball'}, {'id': 'old', 'type': 'ball', 'a': 'ball'}],"
                        + " 'joints': {'old': {'broken': true}}}",
                "{'tick': 2, 'remove': ['rope', 'old'], 'joints': {'rope': {'broken': true}, 'old': {'broken': true}},"
                        + " 'bodies': {'ball': {'type': 'static', 'mass': 0, 'asleep': null}}}")) {
            assertThat(run.remarks()).isEmpty();
            assertThat(run.sceneAt(2).bodies().require("post").mass()).isNull();
            assertThat(run.sceneAt(2).bodies().require("ball").mass()).isNull();
            assertThat(run.frameAt(2).breaks()).containsExactly("rope");
            assertThat(run.frameAt(2).joints()).isEmpty();
            assertThat(Why.pair(run, 2, "ball", "floor").reason()).isEqualTo("no-dynamic");
        }
        assertThatThrownBy(() -> Traces.open(folder, "{'tick': 1, 'bodies': {'ball': {'mass': 0}}}"))
                .hasMessageContaining("must be greater than 0");
    }

    @Test
    void whatCanOnlyBeGuessedIsWarnedOf() throws IOException {
        String ray = "{'type': 'ray', 'direction': [1, 0, 0], 'distance': 1";
        try (Recording run = Traces.open(
                folder,
                "{'tick': 1, 'addCharacters': [{'id': 'hero'}], 'queries': {'q': " + ray + ", 'block': null}}}",
                "{'tick': 2, 'remove': ['hero'], 'addCharacters': [{'id': 'hero'}], 'queries': {'q': " + ray + "}}}",
                "{'tick': 3, 'remove': ['hero'], 'addCharacters': [{'id': 'hero', 'radius': 0.7}], 'queries': {'q': {}}}")) {
            assertThat(run.remarks()).hasSize(2);
            assertThat(run.remarks().get(0)).contains(":3: a cast with no \"block\"");
            assertThat(run.remarks().get(1)).contains(":4: \"hero\" comes back with another radius");
        }
    }

    @Test
    void noLineTurnsABodyIntoArt() throws IOException {
        try (Recording run = Traces.open(folder, "{'tick': 1, 'bodies': {'ball': {'reference': true}}}")) {
            assertThat(run.remarks()).singleElement().asString().contains("unknown key \"reference\"");
            assertThat(Why.pair(run, 1, "ball", "floor").reason()).isEqualTo("apart");
        }
    }

    @Test
    void followingStopsAtABadLineOrAnotherTrace() throws IOException {
        Path file = Files.writeString(folder.resolve("live.pltrace"), TEXT);
        try (Recording run = Recording.open(file)) {
            Files.writeString(
                    file,
                    "{\"tick\": 3}\n{\"tick\": 4, \"remove\": [\"x\"]}\n{\"tick\": 5}\n",
                    StandardOpenOption.APPEND);
            assertThatThrownBy(run::refresh).hasMessageContaining("live.pltrace:5: remove");
            assertThat(run.frameAt(run.lastTick()).tick()).isEqualTo(3);
            assertThat(run.can(Run.Ability.GROW_AGAIN)).isFalse();
        }
        try (Recording run = Recording.open(Files.writeString(file, TEXT))) {
            Files.writeString(file, TEXT.replace("2.5", "2.25"));
            assertThatThrownBy(run::refresh).hasMessageContaining("another trace has taken its place");
            assertThat(run.frameAt(1).bodies().get("ball").position().y()).isEqualTo(2.5);
        }
    }

    @Test
    void aHugeLineAndABombAreRefusedByName() throws IOException {
        Map.of(
                        " ".repeat(1 << 20) + "\n",
                        "limit of 500 times",
                        new Random(1)
                                .ints(4000, 'a', 'z')
                                .mapToObj(Character::toString)
                                .collect(Collectors.joining())
                                .repeat(262),
                        ":4: the line is longer than the limit of 64 MB")
                .forEach((filling, cause) -> assertThatThrownBy(() -> {
                            Path file = Files.write(folder.resolve("huge.pltrace.gz"), gzip(TEXT));
                            byte[] member = gzip(filling);
                            for (int i = 0; i < 100; i++) {
                                Files.write(file, member, StandardOpenOption.APPEND);
                            }
                            Recording.open(file).close();
                        })
                        .hasMessageContaining(cause));
    }
}
