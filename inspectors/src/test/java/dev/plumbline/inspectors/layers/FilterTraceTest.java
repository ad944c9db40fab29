package dev.plumbline.inspectors.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the panel's account of the filter rules against what the engine does with two overlapping things. */
class FilterTraceTest {
    private static final List<String> LAYERS = List.of("default", "glass", "bullet");

    private final Random random = new Random(5);

    @Test
    void agreesWithTheEngineOnPairsAndQueries() {
        Set<String> seen = new HashSet<>();
        for (int round = 0; round < 600; round++) {
            Scene scene = scene();
            Simulation simulation = Simulation.of(scene);
            Frame.QueryResult result = simulation.frame().queries().get("ray");
            Response hit = result.block() != null
                    ? Response.BLOCK
                    : result.touches().isEmpty() ? Response.IGNORE : Response.TOUCH;
            assertThat(FilterTrace.of(scene, "a", "ray").outcome())
                    .as(SceneFiles.toJson(scene))
                    .isEqualTo(hit);
            simulation.step();
            Response met = simulation.frame().events().stream()
                    .map(event -> event.meeting() == Frame.Meeting.CONTACT ? Response.BLOCK : Response.TOUCH)
                    .findFirst()
                    .orElse(Response.IGNORE);
            assertThat(FilterTrace.of(scene, "a", "b").outcome())
                    .as(SceneFiles.toJson(scene))
                    .isEqualTo(met);
            seen.addAll(List.of("query " + hit, "pair " + met));
        }
        assertThat(seen).hasSize(6);
    }

    @Test
    void aCharacterWithNoInnerBodyRaisesNoSensorEvents() {
        for (SceneCharacter.Type type : SceneCharacter.Type.values()) {
            Scene scene = Scene.empty()
                    .with(SceneCharacter.of("hero").withType(type).withInnerBody(false))
                    .with(Body.of("zone", new ShapeDef.Box(4, 4, 4)).withSensor(true));
            FilterTrace trace = FilterTrace.of(scene, "hero", "zone");
            assertThat(trace.verdict()).isEqualTo("hero and zone ignore each other.");
            assertThat(eventsOf(scene)).isEmpty();

            Scene fixed =
                    scene.with(trace.steps().get(trace.steps().size() - 1).fix().fixed());
            assertThat(FilterTrace.of(fixed, "hero", "zone").verdict())
                    .isEqualTo("hero and zone pass through each other, and raise events.");
            assertThat(eventsOf(fixed)).hasSize(1);
        }
    }

    @Test
    void agreesWithTheEngineOnEveryKindOfCharacter() {
        Set<String> seen = new HashSet<>();
        for (int round = 0; round < 600; round++) {
            Scene scene = scene().withJoints(Items.empty())
                    .withBodies(Items.empty())
                    .with(character("a").withPosition(new Vec3(0, -0.9, 0)));
            scene = scene.with(
                    round % 3 == 0
                            ? character("b").withPosition(new Vec3(0, 0.89, 0))
                            : body("b").withPosition(new Vec3(0, 1.39, 0)));
            scene = scene.withSettings(scene.settings().withGravity(Vec3.ZERO));
            Frame.QueryResult result = Simulation.of(scene).frame().queries().get("ray");
            assertThat(FilterTrace.of(scene, "a", "ray").outcome() == Response.IGNORE)
                    .as(SceneFiles.toJson(scene))
                    .isEqualTo(result.block() == null && result.touches().isEmpty());
            String verdict = FilterTrace.of(scene, "a", "b").verdict();
            assertThat(verdict.endsWith("collide.") || verdict.endsWith("raise events."))
                    .as(verdict + SceneFiles.toJson(scene))
                    .isEqualTo(!eventsOf(scene).isEmpty());
            seen.add(verdict);
        }
        assertThat(seen)
                .containsExactlyInAnyOrder(
                        "a and b collide.",
                        "a and b ignore each other.",
                        "a and b pass through each other, and raise events.",
                        "a is stopped by b, with no events.");
    }

    private static List<Frame.Event> eventsOf(Scene scene) {
        Simulation simulation = Simulation.of(scene);
        simulation.step();
        return simulation.frame().events();
    }

    private SceneCharacter character(String id) {
        return SceneCharacter.of(id)
                .withType(any(List.of(SceneCharacter.Type.values())))
                .withInnerBody(random.nextBoolean())
                .withLayer(any(LAYERS))
                .withMask(mask());
    }

    private Scene scene() {
        FilterMatrix matrix = FilterMatrix.ALL_BLOCK;
        for (int cell = 0; cell < 4; cell++) {
            matrix = matrix.with(any(LAYERS), any(LAYERS), any(List.of(Response.values())));
        }
        Body a = body("a");
        Scene scene = Scene.empty()
                .withLayers(LAYERS.stream().map(Layer::of).toList())
                .withMatrix(matrix)
                .with(a)
                .with(body("b").withPosition(new Vec3(0, 0.9, 0)))
                .with(SceneQuery.of("ray", SceneQuery.Type.RAY)
                        .withOrigin(new Vec3(-3, 0, 0))
                        .withDirection(Vec3.X)
                        .withDistance(9)
                        .withLayer(random.nextInt(4) == 0 ? null : any(LAYERS))
                        .withMask(mask())
                        .withTouch(List.of(any(LAYERS)))
                        .withSensors(any(List.of(Response.values())))
                        .withIgnore(random.nextInt(9) == 0 ? List.of("a") : List.of()));
        return random.nextInt(6) == 0 && a.type() == BodyType.DYNAMIC
                ? scene.with(Joint.of("pin", JointType.BALL, "a").withB("b"))
                : scene;
    }

    private Body body(String id) {
        return Body.of(id, new ShapeDef.Box(1, 1, 1))
                .withType(any(List.of(BodyType.values())))
                .withSensor(random.nextInt(4) == 0)
                .withLayer(any(LAYERS))
                .withMask(mask());
    }

    private List<String> mask() {
        return random.nextInt(3) > 0
                ? null
                : LAYERS.stream().filter(layer -> random.nextBoolean()).toList();
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
