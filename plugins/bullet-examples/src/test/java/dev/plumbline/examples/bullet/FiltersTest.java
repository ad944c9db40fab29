package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.PairRuling;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.BulletRecorder;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.format.Loss;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The pairs that collide in the real engines are those that collide in ours. */
class FiltersTest {
    private static final ShapeDef BALL = new ShapeDef.Sphere(1);

    /** Balls that all overlap, with random layers, masks and matrix. */
    private static Scene tangle(long seed, int layerCount, int bodyCount) {
        Random random = new Random(seed);
        List<String> layers = IntStream.range(0, layerCount)
                .mapToObj(i -> i == 0 ? "default" : "layer" + i)
                .toList();
        FilterMatrix matrix = FilterMatrix.ALL_BLOCK;
        for (int i = 0; i < layerCount * 2; i++) {
            matrix = matrix.with(
                    layers.get(random.nextInt(layerCount)),
                    layers.get(random.nextInt(layerCount)),
                    random.nextBoolean() ? Response.IGNORE : Response.TOUCH);
        }
        List<Body> bodies = IntStream.range(0, bodyCount)
                .mapToObj(i -> Body.of("b" + i, BALL)
                        .withType(i < 2 ? BodyType.STATIC : BodyType.DYNAMIC)
                        .withSensor(i < 2)
                        .withPosition(new Vec3(0.01 * i, 0, 0))
                        .withLayer(layers.get(random.nextInt(layerCount)))
                        .withMask(
                                random.nextBoolean()
                                        ? null
                                        : layers.stream()
                                                .filter(layer -> random.nextInt(4) > 0)
                                                .toList()))
                .toList();
        return Scene.empty()
                .withLayers(layers.stream().map(Layer::of).toList())
                .withMatrix(matrix)
                .withBodies(Items.of(bodies));
    }

    /** The pairs that get a contact in the engine's first step, and not in ours, or the other way round. */
    private static List<String> mistakes(Stage<?> stage, Path file) throws IOException {
        BulletRecorder<?> recorder = stage.record(file);
        stage.run(1);
        recorder.close();
        Set<Set<String>> met = Traces.frame(file, 1).events().stream()
                .map(event -> Set.of(event.a(), event.b()))
                .collect(Collectors.toSet());
        Simulation ours = Simulation.of(stage.level().scene());
        List<String> mistakes = new ArrayList<>();
        for (Body a : stage.level().scene().bodies()) {
            for (Body b : stage.level().scene().bodies()) {
                if (a.id().compareTo(b.id()) < 0 && !(a.sensor() && b.sensor())) {
                    PairRuling ruling = ours.world().ruling(ours.body(a.id()), ours.body(b.id()));
                    boolean wanted = a.sensor() || b.sensor() ? ruling.raisesEvents() : ruling.stopsFirst();
                    if (wanted != met.contains(Set.of(a.id(), b.id()))) {
                        mistakes.add(a.id() + " and " + b.id());
                    }
                }
            }
        }
        return mistakes;
    }

    @ParameterizedTest
    @EnumSource
    void randomFiltersFitTheEnginesBits(Stage.Engine engine, @TempDir Path folder) throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            try (Stage<?> stage = engine.load(tangle(seed, 5, 11))) {
                assertThat(mistakes(stage, folder.resolve("t.pltrace")))
                        .as("seed %d", seed)
                        .isEmpty();
                assertThat(stage.level().losses()).noneMatch(loss -> loss.kind() == Loss.Kind.LOST);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void manyLayersThatFilterAlikeShareGroupsAndTooManyAreListed(Stage.Engine engine, @TempDir Path folder)
            throws IOException {
        Scene many = tangle(1, 60, 40);
        try (Stage<?> stage = engine.load(many)) {
            assertThat(mistakes(stage, folder.resolve("t.pltrace"))).isNotEmpty();
            assertThat(stage.level().losses()).anyMatch(loss -> loss.text().contains("groups for a level"));
        }
        Scene alike = many.withMatrix(FilterMatrix.ALL_BLOCK.with(
                        many.bodies().get(38).layer(), many.bodies().get(39).layer(), Response.IGNORE))
                .withBodies(many.bodies().map(body -> body.withMask(null)));
        try (Stage<?> stage = engine.load(alike)) {
            assertThat(mistakes(stage, folder.resolve("t.pltrace"))).isEmpty();
            assertThat(stage.level().losses()).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSensorSeesWhatOursSees(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load("""
                'layers':['default','zones'], 'settings':{'gravity':[0,0,0]},
                'bodies':[{'id':'zone','shape':{'type':'sphere','radius':2},'sensor':true,'layer':'zones'},
                {'id':'floor','shape':{'type':'box','size':[9,1,9]},'position':[0,-2,0]},
                {'id':'crate',%1$s,'type':'dynamic'}, {'id':'spy',%1$s,'type':'dynamic','position':[1,0,0],'mask':['default']},
                {'id':'drone',%1$s,'type':'kinematic','position':[-1,0,0]},
                {'id':'in the corner',%1$s,'type':'dynamic','position':[1.8,1.8,1.8]}]
                """.formatted("'shape':{'type':'box','size':[0.4,0.4,0.4]}"))) {
            stage.run(2);
            assertThat(stage.inside("zone")).containsExactlyInAnyOrder("crate", "drone");
            stage.run(200);
            assertThat(stage.inside("zone")).as("once the crate sleeps").containsExactlyInAnyOrder("crate", "drone");
            assertThat(stage.position("crate").length()).isZero();
        }
    }
}
