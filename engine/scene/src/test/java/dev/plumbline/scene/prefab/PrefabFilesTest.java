package dev.plumbline.scene.prefab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading prefabs, and what is said of those that are wrong. */
class PrefabFilesTest {
    private static final String BALL = "'shape': {'type': 'sphere', 'radius': 1}";
    private static final String LAMP = "'lamp': {'bodies': [{'id': 'arm', 'mass': 2, 'mask': [], " + BALL + "}]}";

    private static Scene parse(String members) throws SceneException {
        return SceneFiles.parse(
                ("{'format': 'plumbline-scene', 'version': 1,\n" + members + "}").replace('\'', '"'), "a.json");
    }

    private static List<String> problems(String members) {
        return catchThrowableOfType(SceneException.class, () -> parse(members)).problems().stream()
                .map(problem -> problem.line() + " " + problem.toString().replace('"', '\''))
                .toList();
    }

    /** Each level holds the one below it so many times. */
    private static String tower(String bottom, int levels, int each) {
        return "'prefabs': {'p0': " + bottom
                + IntStream.rangeClosed(1, levels)
                        .mapToObj(level -> ", 'p" + level + "': {'instances': ["
                                + IntStream.range(0, each)
                                        .mapToObj(i -> "{'id': 'i" + i + "', 'prefab': 'p" + (level - 1) + "'}")
                                        .collect(Collectors.joining(", "))
                                + "]}")
                        .collect(Collectors.joining())
                + "}, 'instances': [{'id': 'top', 'prefab': 'p" + levels + "'}";
    }

    @Test
    void overridesMayComeBeforeTheirPrefabAndTakeKeysAway() throws SceneException {
        Scene scene = parse(
                "'instances': [{'overrides': {'l/arm': {'density': 5, 'mask': null}, 'l': {'scale': 3}}, 'id': 'a', 'prefab': 'row'},"
                        + " {'id': 'b', 'prefab': 'lamp', 'overrides': {'arm': {'mass': null, 'type': 'KINEMATIC'}}}],"
                        + "'bodies': [{'id': 'own', 'sensor': true, 'parent': 'a/l/arm', 'position': [0, 1, 0], " + BALL
                        + "}],"
                        + "'prefabs': {'row': {'instances': [{'id': 'l', 'prefab': 'lamp', 'overrides': {'arm': {'mass': 7, 'position': [1, 0, 0]}}}]}, "
                        + LAMP + "}");

        Body arm = scene.bodies().require("a/l/arm");
        assertThat(arm)
                .extracting(Body::mass, Body::density, Body::mask, Body::position)
                .containsExactly(null, 5.0, null, new Vec3(3, 0, 0));
        assertThat(scene.bodies().require("b/arm").mass()).isNull();
        assertThat(scene.bodies().require("own").position()).isEqualTo(new Vec3(3, 1, 0));
        assertThat(SceneFiles.parse(SceneFiles.toJson(scene), "saved")).isEqualTo(scene);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'prefab': 'lmap' | prefab of 'a': unknown prefab 'lmap'; did you mean 'lamp'
            'prefab': 'lamp', 'scale': 0 | scale of 'a': must be
            'prefab': 'lamp', 'scale': [1, 2, 3] | must be a number, but is a list
            'prefab': 'lamp', 'rotation': [0, 0, 0, 0] | rotation of 'a'
            'prefab': 'lamp', 'group': 'far' | unknown group 'far'
            'prefab': 'lamp', 'overrides': {'amr': {}} | the prefab 'lamp' has no part 'amr'; did you mean 'arm'
            'prefab': 'lamp', 'overrides': {'arm': {'fiction': 1}} | unknown key 'fiction'; did you mean 'friction'
            'prefab': 'lamp', 'overrides': {'arm': {'friction': -1}} | overrides.arm.friction of 'a': must not be negative
            'prefab': 'lamp', 'overrides': {'arm': {'friction': 'x'}} | must be a number
            'prefab': 'lamp', 'overrides': {'arm': {'id': 'leg'}} | an override cannot change a part's id
            'prefab': 'lamp', 'overrides': {'arm': {'mass': 1, 'density': 1}} | not both
            'prefab': 'lamp', 'overrides': {'arm': 3} | must be an object
            'prefab': 'lamp', 'position': [9e8, 0, 0], 'overrides': {'arm': {'position': [9e8, 0, 0]}} | 'a/arm'.position of 'a'
            'prefab': 'lamp'}], 'markers': [{'id': 'a/arm' | duplicate id 'a/arm'
            """)
    void aWrongInstanceIsToldOnceWithItsLine(String keys, String cause) {
        assertThat(problems("'prefabs': {" + LAMP
                        + "}, 'actions': [{'tick': 1, 'do': 'remove', 'body': 'a/arm'}], 'instances': [{'id': 'a',\n"
                        + keys + "}]"))
                .singleElement()
                .asString()
                .contains(cause)
                .matches(cause.contains("a/arm") ? "[23] .*" : "3 .*");
    }

    @Test
    void aWrongPrefabIsToldOnceHoweverOftenItIsPlaced() {
        assertThat(problems("'bodies': [{'id': 'floor', " + BALL
                        + "}], 'prefabs': {'p': {'bodies': [\n{'id': 'b', 'friction': -1, " + BALL
                        + "}], 'joints': [\n{'id': 'j', 'type': 'ball', 'a': 'b', 'b': 'floor'}]}},\n"
                        + "'instances': [{'id': 'x', 'prefab': 'p'}, {'id': 'y', 'prefab': 'p'}]"))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("3 prefabs.p.bodies[0].friction of 'b'"),
                        second -> assertThat(second).startsWith("4 ").endsWith("a prefab can name only its own parts"));
    }

    @Test
    void aConditionSaysHowToNameAPart() {
        String scene = "'prefabs': {" + LAMP
                + "}, 'instances': [{'id': 'a', 'prefab': 'lamp'}], 'checks': [{'name': 'c', 'ticks': 1, 'never': '%s'}]";

        assertThat(problems(scene.formatted("a/arm.speed > 1")))
                .singleElement()
                .asString()
                .contains("a slash is written in quotes");
        assertThat(problems(scene.formatted("asleep(a)")))
                .singleElement()
                .asString()
                .contains("'a' is an instance");
    }

    @Test
    void aCycleIsNamedEvenIfNothingPlacesIt() {
        assertThat(problems(
                        "'prefabs': {'top': {'instances': [{'id': 'i', 'prefab': 'a'}]}, 'a': {'instances': [{'id': 'i', 'prefab': 'b'}]},\n"
                                + "'b': {'instances': [{'id': 'i', 'prefab': 'a'}]}}"))
                .containsExactly("3 prefabs.b.instances[0].prefab of 'i': the prefab 'a' holds itself, through 'b'");
    }

    @Test
    void whatExpandsPastALimitIsRefusedWithoutBeingExpanded() {
        String body = "{'bodies': [{'id': 'b', " + BALL + "}]}";
        assertThat(problems(tower(body, 100, 10) + "]"))
                .singleElement()
                .asString()
                .contains("prefabs.p7", "bodies", "1,000,000");
        assertThat(problems(tower(body, 6, 10) + ", {'id': 'more', 'prefab': 'p0'}]"))
                .singleElement()
                .asString()
                .contains("instances", "bodies", "1,000,000");
        assertThat(problems(tower(body, 6, 10) + "], 'bodies': [{'id': 'more', " + BALL + "}]"))
                .singleElement()
                .asString()
                .contains("bodies", "1,000,000");
        assertThat(problems(tower("{}", 70, 2) + "]"))
                .singleElement()
                .asString()
                .contains("instances", "4,000,000");
        assertThat(problems(tower("{'markers': [{'id': 'm'}]}", 9, 10) + "]"))
                .singleElement()
                .asString()
                .contains("markers", "1,000,000");
        assertThat(problems(tower(body, 5000, 1) + "]"))
                .singleElement()
                .asString()
                .contains("nesting limit of 256");
    }

    /** A copy of what comes before each slash would be 500 GB. */
    @Test
    void anIdOfAMillionSlashesIsCheckedLikeAnyOther() {
        String marker = "{'id': '" + "/".repeat(1_000_000) + "'}";
        assertThat(problems("'prefabs': {'a': {}, 'b': {'instances': [{'id': 'i', 'prefab': 'a'}], 'markers': ["
                        + marker + ", " + marker + "]}}, 'instances': [{'id': 'i', 'prefab': 'a'}]"))
                .singleElement()
                .asString()
                .contains("duplicate id");
    }

    @Test
    void anInstanceThatRepeatsAnotherStillHasItsOwnFaults() {
        String three = "'prefabs': {'lamp': {'bodies': [{'id': 'arm', 'position': [5e8, 0, 0], " + BALL + "}]}},"
                + "'instances': [{'id': 'a', 'prefab': 'lamp'}, {'id': 'b', 'prefab': 'lamp'}, {'id': 'c', 'prefab': 'lamp'";
        assertThat(problems(three + ", 'position': [6e8, 0, 0]}]"))
                .singleElement()
                .asString()
                .contains("c/arm", "position");
        assertThat(problems(three + "}], 'markers': [{'id': 'c/arm'}]"))
                .singleElement()
                .asString()
                .contains("duplicate id 'c/arm'");
    }
}
