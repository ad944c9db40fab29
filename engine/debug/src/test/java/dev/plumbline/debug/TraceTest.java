package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.check.CheckFile;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a trace's lines mean. */
class TraceTest {
    @TempDir
    Path folder;

    private static Recording frozen() throws IOException {
        return Recording.open(Traces.FROZEN.resolve("version-1.pltrace"));
    }

    @Test
    void versionOneOpensWhole() throws IOException {
        try (Recording run = frozen()) {
            assertThat(run.gaps()).containsExactly(new TickGap(4, 6));
            assertThat(run.warning()).isEmpty();
            assertThat(run.remarks())
                    .singleElement()
                    .asString()
                    .endsWith(":5: the recorder says: the cloth is left out");
            assertThat(run.frameAt(0).traceEngine()).isEqualTo("Some Engine 2.1");

            Frame third = run.frameAt(3);
            assertThat(third.bodies().get("crate"))
                    .isEqualTo(new Frame.BodyState(
                            "crate",
                            new Vec3(0, 0.5, 4),
                            Quat.IDENTITY,
                            Vec3.ZERO,
                            new Vec3(0, 0.5, 0),
                            true,
                            BodyType.DYNAMIC,
                            "default",
                            null));
            assertThat(third.characters().get("hero").groundBody()).isEqualTo("floor");
            assertThat(third.characters().get("hero").height()).isEqualTo(1.2);
            assertThat(third.joints().get("hinge"))
                    .isEqualTo(new Frame.JointState("hinge", 10.0, 98, Double.NaN, false));
            assertThat(third.notes()).containsExactly(new Note("it happened here", new Vec3(2, 1, 0), true));
            assertThat(third.queries().get("shot").direction()).isEqualTo(Vec3.X);
            assertThat(third.queries().get("shot").block().fraction()).isEqualTo(0.275);
            assertThat(third.queries().get("near").overflow()).isTrue();
            assertThat(run.frameAt(2).events().get(0))
                    .isEqualTo(new Frame.Event(
                            EventKind.ENTER,
                            "floor",
                            "crate",
                            Frame.Meeting.CONTACT,
                            List.of(new Vec3(0.5, 0, 4.5)),
                            Vec3.Y,
                            0.002,
                            6.5,
                            null,
                            new Frame.Arrival(2.5, 0, 1, 2)));

            Scene later = run.sceneAt(7);
            assertThat(later.settings().gravity()).isEqualTo(new Vec3(0, -5, 0));
            assertThat(later.matrix().get("glass", "bullet")).isEqualTo(Response.TOUCH);
            assertThat(later.bodies().require("wall").mask()).containsExactly("default", "bullet");
            assertThat(later.resolve(later.bodies().require("coin").shape())).isEqualTo(new ShapeDef.Sphere(0.2));
            assertThat(later.queries().require("shot").ignore()).containsExactly("hero");
            assertThat(run.frameAt(7).values()).isEqualTo(Map.of("ammo", GameValue.of(6), "alive", GameValue.of(true)));
            assertThat(run.frameAt(7).characters()).containsOnlyKeys("hero", "guard");
            assertThat(run.frameAt(7).joints()).containsOnlyKeys("hinge", "string");

            Frame last = run.frameAt(8);
            assertThat(last.queries()).isEmpty();
            assertThat(last.removedBodies()).containsExactly("crate");
            assertThat(last.joints()).containsOnlyKeys("hinge");
            assertThat(last.breaks()).containsExactly("hinge");
        }
    }

    @Test
    void aPairTouchesFromItsEnterToItsExitOrRemoval() throws IOException {
        try (Recording run = frozen()) {
            assertThat(run.frameAt(7).events())
                    .extracting(Frame.Event::kind, Frame.Event::a, Frame.Event::meeting, Frame.Event::impulse)
                    .containsExactly(
                            tuple(EventKind.STAY, "zone", Frame.Meeting.SENSOR, 0.0),
                            tuple(EventKind.STAY, "floor", Frame.Meeting.CONTACT, Double.NaN));
            assertThat(run.frameAt(8).events())
                    .extracting(Frame.Event::kind, Frame.Event::a, Frame.Event::cause)
                    .containsExactly(
                            tuple(EventKind.EXIT, "zone", ExitCause.TELEPORTED),
                            tuple(EventKind.EXIT, "floor", ExitCause.REMOVED));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            door.angularSpeed < 100         | 1 | false
            door.speed == 0                 | 3 | true
            hero.speed < 100                | 1 | false
            not grounded(hero)              | 1 | false
            impulse(floor, crate) < 100     | 2 | true
            impulse(floor, crate) < 100     | 3 | false
            depth(*, crate) < 1             | 3 | false
            hinge.torque < 1000             | 3 | false
            crate.position.y > 0            | 3 | true
            """)
    void noCheckPassesOnAnUnknown(String condition, int ticks, boolean passes) throws IOException {
        Path checks = Files.writeString(
                folder.resolve("checks.json"),
                "{\"format\": \"plumbline-scene\", \"version\": 1, \"checks\": [{\"name\": \"c\", \"always\": \"%s\", \"ticks\": %d}]}"
                        .formatted(condition, ticks));
        try (Recording run = frozen()) {
            CheckResult result = CheckResult.of(run, CheckFile.read(checks)).get(0);
            assertThat(result.passed()).as(result.text()).isEqualTo(passes);
            assertThat(result.text().contains("not known")).as(result.text()).isEqualTo(!passes);
        }
    }

    @Test
    void aRangeKeepsItsGapsAndUnknowns() throws IOException {
        Path part = folder.resolve("part.plrec");
        try (Recording run = frozen()) {
            Recording.write(run, 0, 8, part);
            try (Recording copy = Recording.open(part)) {
                assertThat(Traces.frames(copy)).isEqualTo(Traces.frames(run));
                assertThat(copy.frameAt(1).traceEngine()).isEqualTo("Some Engine 2.1");
                assertThat(copy.frameAt(1).characters().get("hero").ground()).isNull();
                assertThat(Validator.check(copy.extractScene(0))).isEmpty();
                assertThat(copy.extractScene(0).characters().has("guard")).isFalse();
            }
        }
    }

    @Test
    void theFirstTickIsTheFirstLinesSceneAndEveryTickRuns() throws IOException {
        try (Recording run = Traces.open(folder, "{'tick': 1, 'remove': ['wall']}")) {
            String first = Traces.text().strip();
            assertThat(run.extractScene(0))
                    .isEqualTo(SceneFiles.parse(
                            first.substring(first.indexOf("\"scene\":") + 8, first.length() - 1), "first"));
        }
        try (Recording run = frozen()) {
            for (Frame frame : Traces.frames(run)) {
                Scene scene = run.extractScene(frame.tick());
                assertThat(Validator.check(scene)).isEmpty();
                assertThat(new Timeline(scene).frameAt(0).bodies().keySet()).contains("door");
            }
            List<String> omitted = new ArrayList<>();
            run.extractScene(1, omitted::add);
            assertThat(omitted).contains("At rest, since their velocities are unknown: door, hero.");
        }
    }

    @Test
    void aBodyIsReplacedOrComesAndGoesInOneLine() throws IOException {
        String ball = "{'id': '%s', 'type': 'dynamic', 'shape': {'type': 'sphere', 'radius': 2}}";
        try (Recording run = Traces.open(
                folder,
                "{'tick': 1, 'events': [{'kind': 'enter', 'a': 'floor', 'b': 'ball'}]}",
                "{'tick': 2, 'add': [" + ball.formatted("ball") + ", " + ball.formatted("spark")
                        + "], 'remove': ['spark', 'ball']}")) {
            assertThat(run.frameAt(2).bodies()).containsOnlyKeys("ball");
            assertThat(run.sceneAt(2).bodies().require("ball").shape()).isEqualTo(new ShapeDef.Sphere(2));
            assertThat(run.frameAt(2).events()).extracting(Frame.Event::cause).containsExactly(ExitCause.REMOVED);
        }
    }

    @Test
    void diffComparesWhatBothGive() throws IOException {
        String shot =
                "'queries': {'shot': {'type': 'ray', 'direction': [1, 0, 0], 'distance': 9, 'block': {'body': 'wall', 'distance': 5.5%s}}}}";
        String moved = "{'tick': 1, 'bodies': {'ball': {'position': [0, 2, 5]%s}}, ";
        List<String> fields = new ArrayList<>();
        for (List<String> pair : List.of(
                List.of("", "", ", 'velocity': [0, -1, 0]", ", 'normal': [-1, 0, 0]"),
                List.of(", 'velocity': [0, -2, 0]", "", ", 'velocity': [0, -1, 0]", ""),
                List.of("", ", 'normal': [0, 1, 0]", "", ", 'normal': [-1, 0, 0]"))) {
            try (Recording one = Traces.open(folder, moved.formatted(pair.get(0)) + shot.formatted(pair.get(1)));
                    Recording other = Traces.open(
                            Files.createDirectories(folder.resolve("b")),
                            moved.formatted(pair.get(2)) + shot.formatted(pair.get(3)))) {
                fields.add(
                        Difference.between(one, other, 1).map(Difference::field).orElse("none"));
            }
        }
        assertThat(fields).containsExactly("none", "velocity", "block");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'layer': 'bullet'   | {'body': 'wall', 'distance': 5.505} | wall | block          |           | blocked by wall
            'layer': 'bullet'   | {'body': 'wall', 'distance': 5.5}   | pane | matrix         | matrix    | bullet and glass
            'mask': ['default'] | {'body': 'wall', 'distance': 5.5}   | pane | query-mask     | mask      | lacks the layer glass
            'layer': 'bullet'   | {'body': 'pane', 'distance': 1.95}  | pane | engine-differs | matrix    | blocked by pane at 1.95 m, but
            'mask': ['default'] | {'body': 'pane', 'distance': 1.95}  | pane | engine-differs | mask      | lacks the layer glass
            'mask': ['default'] | {'body': 'pane', 'distance': 1.95}  | wall | engine-differs |           | meets it at 5.5 m
            'mask': null        | {'body': 'pane', 'distance': 1.95}  | wall | behind-block   |           | blocked first, by pane
            'mask': null        | {'body': 'wall', 'distance': 5.5}   | pane | engine-differs |           | did not meet pane
            'mask': null        | {'body': 'wall', 'distance': 5.5}   | wall | engine-differs |           | blocked first, by pane
            'mask': null        | null                                | pane | engine-differs |           | meets it at 1.95 m
            'mask': null        | null                                | wall | engine-differs |           | did not meet wall
            'layer': 'bullet'   | {'body': 'wall', 'distance': 5}     | wall | engine-differs |           | meets it at 5.5 m
            'layer': 'bullet'   | {'body': 'ball', 'distance': 1}     | ball | engine-differs |           | from ball
            'touch': ['glass']  | {'body': 'pane', 'distance': 1.95}  | pane | engine-differs | touch     | only touches the layer glass
            """)
    void whySaysBothAnswersToAQuery(
            String filter, String block, String body, String reason, String setting, String words) throws IOException {
        try (Recording run = Traces.open(
                folder,
                "{'tick': 1, 'queries': {'shot': {'type': 'ray', 'origin': [0, 1, 0], 'direction': [1, 0, 0], 'distance': 20, "
                        + filter + ", 'block': " + block + "}}}")) {
            Explanation why = Why.query(run.sceneAt(1), run.frameAt(1), "shot", body);
            expect(why, reason, setting, words);
            if (reason.equals("engine-differs")) {
                assertThat(Why.query(run.sceneAt(1), run.frameAt(1), "shot").reason())
                        .isEqualTo(reason);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'position': [0, 0.5, 5]                         | floor | true  | touching       |        | impulse that is unknown
            'position': [0, 3, 5]                           | floor | false | apart          |        | 2.5 m apart
            'position': [0, 0.3, 5], 'mask': ['glass']      | floor | false | mask           | mask   | lacks the layer default
            'position': [0, 0.5, 5], 'mask': ['glass']      | floor | true  | engine-differs | mask   | lacks the layer default
            'position': [1.45, 1, 0], 'layer': 'bullet'     | pane  | true  | engine-differs | matrix | bullet and glass
            'position': [0, 3, 5]                           | floor | true  | engine-differs |        | 2.5 m apart
            'position': [0, 0.3, 5]                         | floor | false | engine-differs |        | no contact event
            'position': [0, 5, -6]                          | zone  | true  | sensor         | sensor | is inside it
            'position': [0, 5, -6]                          | zone  | false | engine-differs |        | no event
            'position': [0, 5, -6], 'mask': []              | zone  | true  | engine-differs | mask   | lacks the layer default
            """)
    void whySaysBothAnswersToAPair(String ball, String other, boolean meet, String reason, String setting, String words)
            throws IOException {
        try (Recording run = Traces.open(
                folder,
                "{'tick': 5, 'bodies': {'ball': {" + ball + "}}"
                        + (meet ? ", 'events': [{'kind': 'enter', 'a': 'ball', 'b': '" + other + "'}]}" : "}"))) {
            expect(Why.pair(run, 5, "ball", other), reason, setting, words);
        }
    }

    private static void expect(Explanation why, String reason, String setting, String words) {
        assertThat(why.reason()).as(why.text()).isEqualTo(reason);
        assertThat(why.setting() == null ? null : why.setting().key())
                .as(why.text())
                .isEqualTo(setting);
        assertThat(why.text()).contains(words).doesNotContain("NaN");
        assertThat(why.point() == null || why.point().isFinite()).isTrue();
    }

    @Test
    void whySaysWhatIsUnknown() throws IOException {
        try (Recording run = frozen()) {
            assertThat(Why.character(run, 1, "hero").text())
                    .isEqualTo("hero moves at an unknown speed, and the trace does not say on what");
            assertThat(Why.pair(run, 2, "hero", "floor").reason()).isEqualTo("touching");
            assertThat(Why.survey(run, 1, "door", List.of()).itself().reason()).isEqualTo("unknown");
        }
    }
}
