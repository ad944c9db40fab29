package dev.plumbline.debug.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Audit;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the search reasons out or remembers is held to what the mover does, in seeded levels. */
class SearchPropertiesTest {
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 3));
    }

    private static Scene level(Random random, double side, double roughness) {
        double[][] heights = new double[17][17];
        for (double[] row : heights) {
            Arrays.setAll(row, column -> -random.nextDouble(roughness) * side / 16);
        }
        Scene scene = Scene.empty()
                .with(Body.of(
                                "ground",
                                new ShapeDef.HeightField(
                                        HeightGrid.of(side, side, heights, HeightGrid.Diagonal.RISING)))
                        .withRotation(Rotation.ofAngles(0, random.nextDouble(90), 0)))
                .with(SceneCharacter.of("hero")
                        .withShape(random.nextInt(3) == 0 ? SceneCharacter.Form.BOX : SceneCharacter.Form.CAPSULE)
                        .withPosition(new Vec3(0, 3, 0)));
        for (int i = 0; i < 6; i++) {
            scene = scene.with(thing("thing-" + i, random, side));
        }
        return scene;
    }

    private static Body thing(String id, Random random, double side) {
        ShapeDef shape = random.nextInt(4) == 0
                ? new ShapeDef.Cylinder(random.nextDouble(0.2, 1), 2)
                : new ShapeDef.Box(random.nextDouble(0.3, 3), random.nextDouble(0.5, 3), random.nextDouble(0.3, 3));
        return Body.of(id, shape)
                .withRotation(Rotation.ofAngles(
                        random.nextInt(3) == 0 ? random.nextDouble(50) : 0, random.nextDouble(180), 0))
                .withPosition(new Vec3(
                        random.nextDouble(-0.4, 0.4) * side,
                        random.nextDouble(-0.5, 1),
                        random.nextDouble(-0.4, 0.4) * side));
    }

    private static Scene edited(Scene scene, Random random, int kind, double side) {
        List<Body> bodies = new ArrayList<>(scene.bodies());
        int index = random.nextInt(1, bodies.size());
        Body body = bodies.get(index);
        switch (kind) {
            case 0 -> bodies.add(thing("added-" + random.nextInt(1000), random, side));
            case 1 ->
                bodies.set(
                        index,
                        body.withPosition(
                                body.position().plus(new Vec3(random.nextGaussian(), -2 * random.nextDouble(), 0.3))));
            case 2 -> bodies.remove(index);
            case 3 -> {
                HeightGrid grid = ((ShapeDef.HeightField) bodies.get(0).shape()).grid();
                double[][] patch = {{random.nextBoolean() ? Double.NaN : random.nextDouble(-4, 2)}};
                bodies.set(
                        0,
                        bodies.get(0)
                                .withShape(new ShapeDef.HeightField(
                                        grid.withHeights(random.nextInt(7), random.nextInt(17), patch))));
            }
            case 4 ->
                bodies.add(Body.of("lava", new ShapeDef.Box(side, 1, 3 * side))
                        .withPosition(new Vec3(side / 2, -30, 0))
                        .withSensor(true)
                        .withKillZone(true));
            case 5 -> bodies.add(1, bodies.remove(bodies.size() - 2));
            default -> bodies.set(index, body.withType(BodyType.DYNAMIC).withMass(5.0));
        }
        return scene.withBodies(Items.of(bodies));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void afterEachEditItFindsExactlyWhatAFreshSearchFinds(int seed) {
        Random random = new Random(seed * 0x9e3779b97f4a7c15L);
        Scene scene = level(random, 12, 0.6);
        LevelExplorer explorer = new LevelExplorer(true, true);
        explorer.run(scene, scene.characters().get(0), 2, share -> {});
        for (int edit = 0; edit < 3; edit++) {
            scene = edited(scene, random, (3 * seed + edit) % 7, 12);
            assertThat(explorer.run(scene, scene.characters().get(0), 2, share -> {}))
                    .as("edit %d", edit)
                    .isEqualTo(Audit.explore(scene, null, 1, share -> {}));
        }
    }

    @Test
    void anEditCostsOnlyTheMovesNearItAndACancelledSearchIsNotLost() {
        Random random = new Random(1);
        Scene scene = level(random, 40, 0.3);
        SceneCharacter hero = scene.characters().get(0);
        LevelExplorer explorer = new LevelExplorer(true, false);
        explorer.run(scene, hero, 2, share -> {});
        long whole = explorer.trialsMade();

        explorer.run(scene, hero, 2, share -> {});
        assertThat(explorer.trialsMade()).isZero();

        Scene edited = scene.with(Body.of("crate", new ShapeDef.Box(1, 1, 1)).withPosition(new Vec3(12, 0, 5)));
        assertThatThrownBy(() -> explorer.run(edited, hero, 2, share -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        explorer.run(edited, hero, 2, share -> {});
        assertThat(explorer.trialsMade()).isBetween(1L, whole / 5);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void theMoverCanMakeEveryWalkThatWasOnlyReasonedOut(int seed) {
        Random random = new Random(seed * 0x9e3779b97f4a7c15L + 1);
        Scene scene = level(random, 40, seed % 2 == 0 ? 0.3 : 1.1);
        AuditLevel level = new AuditLevel(scene, scene.characters().get(0));
        try (WorkerPool pool = new WorkerPool(level, Trials.none(), 2)) {
            PlaceGraph graph = new PlaceGraph(level, new Survey(level, pool));
            new ReachabilitySearch(level, pool, graph, () -> {}).run();
            List<PlaceLink> reasoned = graph.places().stream()
                    .flatMap(place -> place.links.stream())
                    .filter(link ->
                            link.isCrossing() || (link.from().isCentral() && (isOnto(link, graph) || goesBack(link))))
                    .toList();
            List<String> failed = pool.gather(reasoned, (worker, link) -> {
                worker.goTo(link.from());
                Vec3 aim = link.manoeuvre().aim();
                ManoeuvreOutcome outcome = worker.driver.perform(new Manoeuvre(Manoeuvre.Kind.APPROACH, aim));
                return outcome == ManoeuvreOutcome.STANDS && level.apart(worker.hero.position(), aim) < 0.02
                        ? List.of()
                        : List.of(link.from().position + " to " + aim + " ends at " + worker.hero.position());
            });
            assertThat(reasoned).hasSizeGreaterThan(1000);
            assertThat(failed).isEmpty();
        }
    }

    /** Whether it is the way back of a free step. */
    private static boolean goesBack(PlaceLink link) {
        ReachedPlace to = link.to();
        return link.manoeuvre().kind() == Manoeuvre.Kind.STEP
                && to != null
                && IntStream.range(0, ReachedPlace.DIRECTIONS)
                        .anyMatch(i -> (to.freeSteps & 1 << i) != 0
                                && (link.from().freeSteps & 1 << (i ^ 2)) == 0
                                && to.neighbour(i)
                                                .minus(link.from().onGrid)
                                                .with(1, 0)
                                                .length()
                                        < 0.01
                                && to.position.minus(link.manoeuvre().aim()).length() < 0.18);
    }

    /** Whether it is a step onto a wide plain, or from one plain to the next. */
    private static boolean isOnto(PlaceLink link, PlaceGraph graph) {
        ReachedPlace to = link.to();
        return link.manoeuvre().kind() == Manoeuvre.Kind.STEP
                && to != null
                && to.plain != null
                && (to.isOpen() || link.from().plain != null)
                && to.plain.tile().contains(link.from().onGrid, to.plain.tile().cell())
                && to == graph.at(link.manoeuvre().aim());
    }
}
