package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** In random scenes, each explanation agrees with what the engine did, and undoing its cause changes that. */
class WhyPropertyTest {
    private static final List<String> LAYERS = List.of("default", "a", "b");

    private static Vec3 vector(Random random, double reach) {
        return new Vec3(
                random.nextDouble(-reach, reach), random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
    }

    private static <T> T any(Random random, List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    private static ShapeDef shape(Random random) {
        double size = random.nextDouble(0.3, 1.2);
        return any(
                random,
                List.of(
                        new ShapeDef.Box(size, 2, 1),
                        new ShapeDef.Sphere(size),
                        new ShapeDef.Capsule(size / 2, 2),
                        new ShapeDef.Cylinder(size, 1)));
    }

    private static List<String> mask(Random random, List<String> layers) {
        return random.nextInt(4) > 0
                ? null
                : layers.stream().filter(layer -> random.nextBoolean()).toList();
    }

    static SceneQuery query(Random random, List<String> layers, double reach) {
        SceneQuery.Type type = any(random, List.of(SceneQuery.Type.values()));
        return SceneQuery.of("q", type)
                .withOrigin(vector(random, reach))
                .withDirection(vector(random, 1))
                .withDistance(random.nextDouble(0, 3 * reach))
                .withShape(type == SceneQuery.Type.RAY ? null : shape(random))
                .withLayer(random.nextBoolean() ? null : any(random, layers))
                .withMask(mask(random, layers))
                .withTouch(
                        layers.stream().filter(layer -> random.nextInt(3) == 0).toList())
                .withSensors(any(random, List.of(Response.values())))
                .withMaxTouches(random.nextInt(1, 4));
    }

    private static Scene scene(Random random) {
        Scene scene = Scene.empty().withLayers(LAYERS.stream().map(Layer::of).toList());
        for (int i = 0; i < 3; i++) {
            scene = scene.withMatrix(scene.matrix()
                    .with(any(random, LAYERS), any(random, LAYERS), any(random, List.of(Response.values()))));
        }
        for (int i = 0; i < 12; i++) {
            scene = scene.with(Body.of("b" + i, shape(random))
                    .withPosition(vector(random, 2.5))
                    .withRotation(Rotation.ofAngles(vector(random, 180)))
                    .withType(any(random, List.of(BodyType.values())))
                    .withSensor(random.nextInt(6) == 0)
                    .withLayer(any(random, LAYERS))
                    .withMask(mask(random, LAYERS)));
        }
        return scene.with(SceneCharacter.of("hero").withPosition(vector(random, 2)))
                .with(Joint.of("link", JointType.BALL, "b0").withB("b1"));
    }

    private static boolean meets(Frame.QueryResult result, String id) {
        return Stream.concat(result.touches().stream(), Stream.ofNullable(result.block()))
                .anyMatch(hit -> hit.body().equals(id));
    }

    @Test
    void queries() {
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < 250; seed++) {
            Random random = new Random(seed);
            SceneQuery query = query(random, LAYERS, 3).withIgnore(List.of("b2"));
            Scene scene = scene(random).with(query);
            Simulation simulation = Simulation.of(scene);
            Frame frame = simulation.frame();
            Frame.QueryResult result = frame.queries().get("q");
            SceneQuery open = query.withLayer(null)
                    .withMask(null)
                    .withIgnore(List.of())
                    .withTouch(LAYERS)
                    .withSensors(Response.TOUCH)
                    .withMaxTouches(64);
            List<String> candidates = Why.candidates(scene, frame, "q").stream()
                    .map(Why.Candidate::body)
                    .toList();
            for (BodyId handle : simulation.world().bodies()) {
                String id = handle.name();
                Explanation why = Why.query(scene, frame, "q", id);
                Body body = scene.bodies().find(id);
                boolean inTheWay = meets(simulation.ask(open), id);
                boolean agrees =
                        switch (why.reason()) {
                            case "block" -> result.block().body().equals(id);
                            case "touch" -> meets(result, id);
                            case "ignored" -> id.equals("b2");
                            case "query-mask" -> !query.mask().contains(body == null ? "default" : body.layer());
                            case "body-mask" -> !body.mask().contains(query.layer());
                            case "matrix" ->
                                scene.matrix().get(query.layer(), body == null ? "default" : body.layer())
                                        == Response.IGNORE;
                            case "sensor" -> body.sensor() && query.sensors() == Response.IGNORE;
                            case "behind-block" -> inTheWay && result.block() != null;
                            case "overflow" -> meets(simulation.ask(query.withMaxTouches(64)), id);
                            case "out-of-range" -> !inTheWay && meets(simulation.ask(open.withDistance(100)), id);
                            case "passes-by" ->
                                !inTheWay
                                        && Math.abs(why.gap()
                                                        - simulation
                                                                .world()
                                                                .gap(simulation.query(query), handle)
                                                                .distance())
                                                < 1e-4;
                            default -> false;
                        };
                assertThat(agrees).as("seed %d: %s", seed, why).isTrue();
                assertThat(meets(result, id))
                        .as("seed %d: %s", seed, why)
                        .isEqualTo(Set.of("block", "touch").contains(why.reason()));
                assertThat(!inTheWay || candidates.contains(id)).isTrue();
                seen.add(why.reason());
            }
        }
        assertThat(seen)
                .containsExactly(
                        "behind-block",
                        "block",
                        "body-mask",
                        "ignored",
                        "matrix",
                        "out-of-range",
                        "overflow",
                        "passes-by",
                        "query-mask",
                        "sensor",
                        "touch");
    }

    @Test
    void pairs() {
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            Scene scene = scene(random);
            for (SceneCharacter.Type type : SceneCharacter.Type.values()) {
                scene = scene.with(SceneCharacter.of(type.name())
                        .withType(type)
                        .withPosition(vector(random, 2))
                        .withInnerBody(random.nextBoolean())
                        .withLayer(any(random, LAYERS))
                        .withMask(mask(random, LAYERS)));
            }
            Frame frame = new Timeline(scene).frameAt(3);
            List<Item> all = Stream.<Item>concat(scene.bodies().stream(), scene.characters().stream())
                    .toList();
            for (Item a : all) {
                for (Item b : all.subList(0, all.indexOf(a))) {
                    Explanation why = Why.pair(scene, frame, a.id(), b.id());
                    boolean contact = frame.events().stream()
                            .anyMatch(event -> event.meeting() == Frame.Meeting.CONTACT
                                    && event.kind() != EventKind.EXIT
                                    && Set.of(event.a(), event.b()).equals(Set.of(a.id(), b.id())));
                    assertThat(why.reason().equals("touching"))
                            .as("seed %d: %s", seed, why)
                            .isEqualTo(contact);
                    assertThat(Why.pair(scene, frame, b.id(), a.id()).reason()).isEqualTo(why.reason());
                    seen.add(why.reason());
                }
            }
        }
        assertThat(seen).containsExactly("apart", "joined", "mask", "matrix", "no-dynamic", "sensor", "touching");
    }
}
