package dev.plumbline.editor.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Hits;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.json.SceneReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Changes each field of each table in turn, and follows the change to everywhere that a field must reach. A new field is
 * tried with no edit here, and each failure says which file has not heard of it.
 */
class EveryFieldTest {
    /** Each field is changed on the first item of its kind that takes the change. */
    private static final String SCENE = """
            {"format": "plumbline-scene", "version": 1, "$schema": "../scene.schema.json", "layers": ["default", "other"],
             "groups": [{"id": "group"}], "streaming": {"follow": "hero", "radius": 1},
             "shapes": {"cube": {"type": "box", "size": [1, 1, 1]}},
             "bodies": [
              {"id": "crate", "shape": "cube", "type": "dynamic", "position": [0, 5, 0]},
              {"id": "spare", "shape": "cube", "type": "dynamic", "position": [0, 5, 9]},
              {"id": "lift", "shape": "cube", "type": "kinematic", "position": [4, 0, 0],
               "path": {"keys": [{"time": 0, "position": [4, 0, 0]}, {"time": 1, "position": [4, 2, 0]}]}},
              {"id": "zone", "shape": "cube", "sensor": true, "position": [8, 0, 0]},
              {"id": "statue", "shape": "cube", "reference": true, "art": {"model": "courtyard-kit/lamp.glb"}},
              {"id": "floor", "shape": {"type": "box", "size": [3, 1, 3]}, "position": [20, -0.5, 0], "group": "group"}],
             "joints": [
              {"id": "hinge", "type": "hinge", "a": "crate", "motor": {"speed": 9, "maxForce": 9}},
              {"id": "slider", "type": "slider", "a": "crate", "spring": {"frequency": 1, "damping": 1}},
              {"id": "rope", "type": "distance", "a": "crate", "b": "spare"},
              {"id": "socket", "type": "ball", "a": "crate"}],
             "characters": [{"id": "hero", "position": [12, 0, 0]}],
             "queries": [{"id": "sweep", "type": "sweep", "shape": "cube", "direction": [0, 1, 0], "distance": 9}],
             "markers": [{"id": "spawn"}], "behaviours": [{"id": "script", "use": "none"}]}""";

    /** What is for the editor, the audit or the game, and means nothing to the engine. */
    private static final Set<String> NOT_FOR_THE_ENGINE = Set.of(
            "properties",
            "marker",
            "behaviour",
            "settings.guardActions",
            "body.killZone",
            "body.art",
            "body.decoration",
            "character.walkSpeed",
            "character.crouchHeight");

    /** The fields that a loss speaks for, though it does not name them. */
    private static final Map<String, Set<String>> COVERED_BY = Map.ofEntries(
            Map.entry("the group", Set.of("group")),
            Map.entry("the joint", Set.of("joint")),
            Map.entry("the joint, since Godot has no distance joint", Set.of("joint")),
            Map.entry("the character", Set.of("character")),
            Map.entry("the character is only a place, like a marker", Set.of("character")),
            Map.entry("the query", Set.of("query")),
            Map.entry("the marker", Set.of("marker")),
            Map.entry("the behaviour", Set.of("behaviour")),
            Map.entry("reference art is not exported", Set.of("body.art", "body.decoration")),
            Map.entry("its spring", Set.of("spring")),
            Map.entry("its path", Set.of("path")),
            Map.entry("its type and motion", Set.of("velocity", "angularVelocity", "density", "body.mass")),
            Map.entry("its type and motion, its path", Set.of("path", "spin")));

    private record Change(String name, String id, Scene scene) {
        boolean isIn(Set<String> names) {
            return names.stream().anyMatch(each -> ("." + name + ".").contains("." + each + "."));
        }
    }

    private record Export(int bytes, List<Loss> losses) {}

    private static Scene plain;
    private static final Map<String, Change> CHANGES = new LinkedHashMap<>();
    private static final Set<String> FIELDS = new TreeSet<>();

    @TempDir
    Path folder;

    @BeforeAll
    static void changeEachField() throws IOException {
        plain = SceneReader.parse(SCENE, "scene", Path.of(System.getProperty("plumbline.root"), "sample-scenes"));
        change(SceneFields.SETTINGS, plain.settings(), "settings", "", plain::withSettings);
        for (ItemKind<?> kind : ItemKind.ALL) {
            for (Item item : kind.items(plain)) {
                change(kind.table(), item, kind.noun(), item.id(), plain::with);
            }
        }
        assertThat(CHANGES.keySet())
                .as("fields that an item of this test's scene takes a change of")
                .containsAll(FIELDS);
    }

    private static <T> void change(
            Table<T> table, Object owner, String name, String id, Function<? super T, Scene> put) {
        T typed = table.type().cast(owner);
        for (Field<T, ?> field : table.fields()) {
            if (!field.key().equals("id")) {
                FIELDS.add(name + "." + field.key());
                change(
                        field,
                        typed,
                        name + "." + field.key(),
                        id,
                        (T changed) -> put.apply(withoutUnused(table, changed)));
            }
        }
    }

    /** A file does not hold what means nothing, such as the shape of a sweep that was made a ray. */
    private static <T> T withoutUnused(Table<T> table, T owner) {
        T lean = owner;
        for (Field<T, ?> field : table.differences(table.blank(), owner)) {
            lean = field.isUsed(owner) ? lean : field.copy(table.blank(), lean);
        }
        return lean;
    }

    private static <T, V> void change(
            Field<T, V> field, T owner, String name, String id, Function<? super T, Scene> put) {
        ValueType<V> type = field.type();
        V old = field.get(owner);
        Function<Object, Scene> putValue = value -> put.apply(field.set(owner, type.cast(value)));
        for (Object value : field.isShown(owner) ? candidates(type, old) : List.of()) {
            if (!value.equals(old) && Validator.check(putValue.apply(value)).isEmpty()) {
                CHANGES.putIfAbsent(name, new Change(name, id, putValue.apply(value)));
            }
        }
        if (type.kind() == ValueType.Kind.OBJECT && old != null) {
            change(type.table(), old, name, id, putValue);
        }
    }

    private static List<?> candidates(ValueType<?> type, Object old) {
        List<String> names = List.of("other", "group", "spare");
        return switch (type.kind()) {
            case FLAG -> List.of(true, false);
            case NUMBER -> List.of(old == null ? 0.75 : 0.25 + (Double) old, 0.5);
            case COUNT -> List.of(3);
            case VECTOR, DIRECTION -> List.of(new Vec3(0.25, 0.5, 0.125));
            case ROTATION -> List.of(Rotation.ofAngles(0, 30, 0));
            case INTERVAL -> List.of(new Joint.Limits(0, 20));
            case CHOICE -> type.choices();
            case WORD, TEXT, NAME -> type.isFile() ? List.of(((String) old).replace("lamp", "bush")) : names;
            case NAMES -> names.stream().map(List::of).toList();
            case SHAPE -> List.of(new ShapeDef.Sphere(0.25));
            case JSON -> List.of(FreeJson.parse("{\"loot\": 3}"));
            case OBJECT -> old == null ? List.of(type.table().blank()) : changedKeys(type.table(), old);
            case OBJECTS -> List.of(((List<?>) old).subList(0, 1));
        };
    }

    private static <T> List<T> changedKeys(Table<T> table, Object old) {
        return table.fields().stream()
                .flatMap(field -> changed(field, table.type().cast(old)))
                .toList();
    }

    private static <T, V> Stream<T> changed(Field<T, V> field, T owner) {
        return candidates(field.type(), field.get(owner)).stream()
                .map(value -> field.set(owner, field.type().cast(value)));
    }

    @Test
    void itSurvivesASaveAPackAndARecording() throws IOException {
        Path pack = folder.resolve("level.plpack");
        Path recorded = folder.resolve("run.plrec");
        for (Change change : CHANGES.values()) {
            Scene scene = change.scene();
            assertThat(scene).as(change.name()).isNotEqualTo(plain);
            assertThat(SceneFiles.parse(SceneFiles.toJson(scene), "saved"))
                    .as(change.name())
                    .isEqualTo(scene);
            Formats.exportFile(scene, pack, null, Map.of());
            // No export holds reference art.
            assertThat(Formats.importFile(pack, null, Map.of()).scene())
                    .as(change.name())
                    .isEqualTo(scene.without(scene.bodies().stream()
                            .filter(Body::reference)
                            .map(Body::id)
                            .toList()));
            Recording.write(new Timeline(scene), 0, 0, recorded);
            try (Recording recording = Recording.open(recorded)) {
                assertThat(recording.scene()).as(change.name()).isEqualTo(scene);
            }
        }
    }

    /** The scene that a recorder describes, when the scene's world is taken for a game's. */
    private Scene captured(Scene scene) throws IOException {
        Simulation game = Simulation.of(scene);
        Path file = folder.resolve("game.plrec");
        try (Recorder recorder = Recorder.start(game.world(), file, "default", "other")) {
            game.step();
            SceneQuery query = scene.queries().get(0);
            game.world().query(game.query(query).name(query.id()), new Hits(query.maxTouches()));
            game.step();
            assertThat(recorder.failure()).isEmpty();
        }
        try (Recording recording = Recording.open(file)) {
            return recording
                    .scene()
                    .withQueries(Items.of(Stream.of(1, 2)
                            .flatMap(tick -> recording.frameAt(tick).codeQueries().values().stream())
                            .map(CodeQuery::query)
                            .toList()));
        }
    }

    private static long hashAfterASecond(Scene scene) {
        Simulation simulation = Simulation.of(scene);
        while (simulation.tick() < 70) {
            simulation.step();
        }
        return simulation.world().hash();
    }

    @Test
    void itReachesTheEngineAndComesBackInAGamesRecording() throws IOException {
        Scene usual = captured(plain);
        long usualHash = hashAfterASecond(plain);
        List<String> missed = new ArrayList<>();
        for (Change change : CHANGES.values()) {
            if (change.isIn(NOT_FOR_THE_ENGINE) || !captured(change.scene()).equals(usual)) {
                continue;
            }
            if (hashAfterASecond(change.scene()) == usualHash) {
                missed.add(change.name() + " does not reach the engine: see Definitions");
            } else {
                missed.add(change.name() + " is not in a game's recording: see WorldDescriber");
            }
        }
        assertThat(missed).isEmpty();
    }

    private Export export(Exporter format, Scene scene) throws IOException {
        Path file = folder.resolve("level." + format.extensions().get(0));
        List<Loss> losses = Formats.exportFile(scene, file, format.name(), Map.of());
        return new Export(Arrays.hashCode(Files.readAllBytes(file)), losses);
    }

    @Test
    void eachExportThatMakesAMeshOfTerrainSaysSo() throws IOException {
        Scene hill = SceneFiles.parse("""
                {"format": "plumbline-scene", "version": 1, "bodies": [{"id": "hill", "shape": {"type": "compound",
                 "children": [{"shape": {"type": "heightfield", "size": [2, 2], "heights": [[0, 1], [0, 0]]}}]}}]}""", "hill");
        for (Exporter format : Formats.exporters()) {
            assertThat(export(format, hill).losses().stream()
                            .anyMatch(loss ->
                                    "hill".equals(loss.id()) && loss.text().contains("height field")))
                    .as(format.name())
                    .isEqualTo(!Set.of("godot", "plpack").contains(format.name()));
        }
    }

    @Test
    void eachExportCarriesItOrListsItAsLost() throws IOException {
        Map<String, List<String>> dropped = new HashMap<>();
        assertThat(Formats.exporters()).hasSizeGreaterThan(4);
        for (Exporter format : Formats.exporters()) {
            Export usual = export(format, plain);
            for (Change change : CHANGES.values()) {
                boolean covered = usual.losses().stream()
                        .filter(loss -> change.id().equals(loss.id()) || "group".equals(loss.id()))
                        .anyMatch(loss -> change.isIn(COVERED_BY.getOrDefault(loss.text(), Set.of())));
                if (!covered && export(format, change.scene()).equals(usual)) {
                    dropped.computeIfAbsent(format.name(), name -> new ArrayList<>())
                            .add(change.name());
                }
            }
        }
        assertThat(dropped)
                .as("fields that a format drops without a word: see its plugin, or Omissions")
                .isEmpty();
    }
}
