package dev.plumbline.debug.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.CheckResult;
import dev.plumbline.debug.Scenes;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fault is planted at seeded places and angles, and the same level without it has no finding. */
class AuditTest {
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    @interface Seeded {}

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 3));
    }

    /** The floor ends at the walls, or goes on for a little, or for a long way. */
    private static Plot yard(int seed) {
        return new Plot(seed).yard(new double[] {9, 6.4, 30}[seed % 3]);
    }

    private static Finding only(Plot plot, String kind) {
        List<Finding> findings = plot.findings();
        assertThat(findings).extracting(Finding::kind).as("%s", findings).containsExactly(kind);
        return findings.get(0);
    }

    /** A near miss's text, without what it costs the character. */
    private static String measure(Finding finding) {
        return finding.text().split(";")[0];
    }

    private static void assertAt(Plot plot, Finding finding, double x, double z, double within) {
        Vec3 at = plot.local(finding.position());
        assertThat(Math.hypot(at.x() - x, at.z() - z))
                .as("%s at %s", finding.text(), at)
                .isLessThan(within);
    }

    /** Plays it as a user would, and looks at where the character ends. */
    private static void assertEscapes(Plot plot, Witness witness) {
        Simulation simulation = Simulation.of(witness.playedIn(plot.scene()));
        while (simulation.tick() < witness.ticks() + 60) {
            simulation.step();
        }
        assertThat(plot.local(simulation.world().position(simulation.body("hero")))
                        .y())
                .isLessThan(-10);
        for (Action action : witness.actions()) {
            if (action.effect() instanceof Action.Walk walk) {
                assertThat(walk.velocity().length()).isLessThanOrEqualTo(plot.hero.walkSpeed() + 1e-9);
            }
        }
    }

    @Seeded
    void escapesThroughAGapOfEightyTwoCentimetresAndNotOneOfSixty(int seed) {
        Plot plot = yard(seed);
        double z = plot.between(-5.5, 5.5);
        assertThat(plot.findings()).isEmpty();
        assertThat(plot.gap(z, 0.6).findings()).isEmpty();
        Finding escape = only(plot.gap(z, 0.82), "escape");
        assertAt(plot, escape, 6.2, z, 0.8);
        assertThat(escape.ids()).contains("east", "east-2");
        assertEscapes(plot, escape.witness());
    }

    @Seeded
    void aBoxAndAnAxisCharacterFindTheGapToo(int seed) {
        for (SceneCharacter.Type type : List.of(SceneCharacter.Type.MOVER, SceneCharacter.Type.AXIS)) {
            Plot plot = yard(seed);
            plot.hero = plot.hero.withShape(SceneCharacter.Form.BOX).withType(type);
            // Turned by 45°, it is 0.99 m wide.
            assertEscapes(
                    plot,
                    only(plot.gap(plot.between(-5, 5), seed == 0 ? 0.82 : 1.15), "escape")
                            .witness());
        }
    }

    @Seeded
    void eachOpeningIsOneFindingEvenBehindADoor(int seed) {
        Plot plot = yard(seed).gap(3, 1.5);
        double x = plot.between(2.5, 5);
        plot.box("north", -6.4, x - 0.45, 0, 3, -6.4, -6);
        plot.box("north-2", x + 0.45, 6.4, 0, 3, -6.4, -6);
        plot.box("screen", 1.2, 1.4, 0, 3, -6, -0.5);
        plot.box("screen-2", 1.2, 1.4, 0, 3, 0.5, 6);
        List<Finding> findings = new ArrayList<>(plot.findings());
        assertThat(findings).extracting(Finding::kind).containsExactly("escape", "escape");
        findings.sort(Comparator.comparingDouble(
                finding -> plot.local(finding.position()).z()));
        assertAt(plot, findings.get(0), x, -6.2, 0.9);
        assertAt(plot, findings.get(1), 6.2, 3, 1);
    }

    @Seeded
    void jumpsUpAPileAndOverTheWall(int seed) {
        Plot plot = yard(seed);
        double z = plot.between(-4, 4);
        double top = plot.between(4.5, 6);
        plot.box("low", top - 2, top - 1, 0, 1, z - 0.5, z + 0.5);
        plot.box("high", top - 1, top, 0, 1.5, z - 0.5, z + 0.5);
        assertThat(plot.findings()).isEmpty();
        plot.box("high", top - 1, top, 0, 2, z - 0.5, z + 0.5);
        Finding escape = only(plot, "escape");
        assertAt(plot, escape, 6, z, 2.5);
        assertThat(escape.text()).contains("jump");
        assertEscapes(plot, escape.witness());
    }

    @Seeded
    void crawlsThroughALowHoleAndJumpsThroughAWindow(int seed) {
        for (double sill : new double[] {0, 1}) {
            Plot plot = yard(seed);
            double z = plot.between(-4, 4);
            plot.gap(z, 1).box("lintel", 6, 6.4, sill + 1.25, 3, z - 0.5, z + 0.5);
            plot.box("sill", 6, 6.4, -1, sill, z - 0.5, z + 0.5);
            Finding escape = only(plot, "escape");
            assertAt(plot, escape, 6.2, z, 1);
            assertThat(escape.witness().actions()).anyMatch(action -> action.effect() instanceof Action.Resize);
            assertEscapes(plot, escape.witness());
        }
    }

    @Seeded
    void aHoleInTheFloorIsAnEscapeAPitOrMeant(int seed) {
        Plot plot = new Plot(seed).yard(6.4);
        double x = plot.between(2, 4);
        double z = plot.between(-4, 4);
        double half = plot.between(0.42, 1);
        plot.box("floor", -6.4, x - half, -4, 0, -6.4, 6.4);
        plot.box("floor-2", x + half, 6.4, -4, 0, -6.4, 6.4);
        plot.box("floor-3", x - half, x + half, -4, 0, -6.4, z - half);
        plot.box("floor-4", x - half, x + half, -4, 0, z + half, 6.4);
        Finding escape = only(plot, "escape");
        assertAt(plot, escape, x, z, 1.5 * half);
        assertEscapes(plot, escape.witness());

        plot.add(plot.box("plug", -9, 9, -30, -29, -9, 9).withSensor(true).withKillZone(true));
        assertThat(plot.findings()).isEmpty();
        plot.box("plug", x - half, x + half, -4, -2, z - half, z + half);
        assertAt(plot, only(plot, "pit"), x, z, half);
        plot.box("plug", x - half, x + half, -4, -1.1, z - half, z + half);
        assertThat(plot.findings()).isEmpty();
    }

    @Seeded
    void saysWhatKeepsItFromAMarker(int seed) {
        Plot plot = yard(seed);
        double z = plot.between(-3, 3);
        plot.box("plinth", 2, 3.5, 0, 1.1, z - 0.75, z + 0.75);
        plot.marker("coin", 2.3, 1.1, z).marker("corner", -5.8, 0, 5.8).marker("floating", -3, 2.5, z);
        assertThat(plot.findings()).isEmpty();
        plot.markers.clear();
        plot.box("plinth", 2, 3.5, 0, 1.6, z - 0.75, z + 0.75);
        Finding finding = only(plot.marker("coin", 2.3, 1.6, z), "unreachable");
        assertThat(finding.ids()).containsExactly("coin", "plinth");
        assertThat(finding.text()).contains("the marker is 1.6 m up, and a jump rises 1.27 m");
        plot.markers.clear();
        assertThat(only(plot.marker("beyond", 6.5, 0, z), "unreachable").ids()).containsExactly("beyond", "east");
    }

    @Seeded
    void hopsAcrossSteppingStonesThatAreNearEnough(int seed) {
        for (double last : new double[] {3.6, 5.2}) {
            Plot plot = new Plot(seed);
            plot.add(plot.box("lava", -99, 99, -9, -8, -99, 99).withSensor(true).withKillZone(true));
            plot.box("shore", -2, 2, -1, 0, -2, 2);
            double z = plot.between(-3, 3);
            plot.box("stone", 3.5, 4.3, -1, 0, z, z + 0.8);
            plot.box("island", 4.3 + last, 7 + last, -1, 0, z - 1, z + 2);
            assertThat(plot.marker("goal", 6 + last, 0, z).findings())
                    .extracting(Finding::kind)
                    .isEqualTo(last < 4 ? List.of() : List.of("unreachable"));
        }
    }

    @Seeded
    void measuresAStepThatIsALittleTooHigh(int seed) {
        Plot plot = yard(seed);
        for (double height : new double[] {0.34, 0.6, 0.39}) {
            plot.box("kerb", 3, 6, 0, height, -6, 6);
            assertThat(plot.findings())
                    .extracting(AuditTest::measure)
                    .isEqualTo(height == 0.39 ? List.of("kerb is 0.39 m high, and stepHeight is 0.35 m") : List.of());
        }
    }

    @Seeded
    void measuresADoorwayThatIsALittleTooNarrowOrLow(int seed) {
        Plot plot = yard(seed);
        double z = plot.between(-4, 4);
        plot.box("jamb", 3, 3.2, 0, 3, -6, z - 0.33);
        plot.box("jamb-2", 3, 3.2, 0, 3, z + 0.33, 6);
        Finding narrow = only(plot, "too-narrow");
        assertThat(measure(narrow)).endsWith("leaves a way 0.66 m wide, and hero is 0.7 m wide");
        assertAt(plot, narrow, 3, z, 0.5);
        plot.box("jamb-2", 3, 3.2, 0, 3, z + 0.7, 6);
        plot.box("lintel", 3, 3.2, 1.9, 3, z - 0.33, z + 0.7);
        assertThat(plot.findings()).isEmpty();
        plot.box("lintel", 3, 3.2, 1.74, 3, z - 0.33, z + 0.7);
        assertThat(measure(only(plot, "too-low"))).isEqualTo("lintel leaves a way 1.74 m high, and hero is 1.8 m high");
    }

    @Seeded
    void measuresARampThatIsALittleTooSteep(int seed) {
        for (int degrees : new int[] {44, 47, 60}) {
            Plot plot = yard(seed);
            double top = 2 + 1.5 / Math.tan(Math.toRadians(degrees));
            plot.hull("ramp", 2, 0, -6, 2, 0, 6, top, 1.5, -6, top, 1.5, 6, 6, 1.5, -6, 6, 1.5, 6, 6, 0, -6, 6, 0, 6);
            assertThat(plot.findings())
                    .extracting(AuditTest::measure)
                    .isEqualTo(degrees == 47 ? List.of("ramp slopes at 47°, and maxSlope is 45°") : List.of());
        }
    }

    @Seeded
    void findsAGapAtTheCornerOfThinMeshWallsAtAnotherTickRate(int seed) {
        for (double width : new double[] {0.6, 0.82}) {
            Plot plot = new Plot(seed);
            double z = 4 - width;
            double[] corners = {
                4, 0, 4, -4, 0, 4, -4, 0, -4, 4, 0, -4, 4, 0, z, 4, 3, 4, -4, 3, 4, -4, 3, -4, 4, 3, -4, 4, 3, z
            };
            int[] triangles = {0, 2, 1, 0, 3, 2, 0, 1, 5, 5, 1, 6, 1, 2, 6, 6, 2, 7, 2, 3, 7, 7, 3, 8, 3, 4, 8, 8, 4, 9
            };
            plot.add(Body.of("room", new ShapeDef.Mesh(corners, triangles)).withPosition(plot.at(0, 0, 0)));
            Scene scene = plot.scene().withSettings(Settings.defaults().withTickRate(seed % 2 == 0 ? 30 : 240));
            assertThat(Audit.explore(scene, null, 2, share -> {}).findings())
                    .extracting(Finding::kind)
                    .isEqualTo(width < 0.7 ? List.of() : List.of("escape"));
        }
    }

    @Test
    void pushesALightCrateOutOfAGapButNotAHeavyOne() {
        Plot plot = new Plot(1).yard(12).gap(2, 1.2);
        Body crate = plot.box("crate", 5.7, 6.7, 0, 2.2, 1.45, 2.55).withType(BodyType.DYNAMIC);
        plot.add(crate.withMass(3000.0));
        assertThat(plot.findings()).isEmpty();
        plot.add(crate.withMass(20.0));
        assertEscapes(plot, only(plot, "escape").witness());
    }

    @Test
    void passesADoorAndRidesALiftToAMarker() {
        Plot plot = new Plot(2).yard(6.4).marker("goal", 0, 5, 0);
        Body door = plot.box("door", 1, 1.2, 0, 3, -6, 6);
        plot.add(door.withType(BodyType.KINEMATIC).withPath(rising(door, 12)));
        plot.box("loft", -1.5, 1.5, 4.8, 5, -1.5, 1.5);
        plot.add(plot.box("lava", -99, 99, -9, -8, -99, 99).withSensor(true).withKillZone(true));
        Body lift = plot.box("lift", 1.5, 3.5, 0, 0.1, -1, 1);
        assertThat(only(plot, "unreachable").ids()).contains("goal");
        plot.add(lift.withType(BodyType.KINEMATIC).withPath(rising(lift, 4.9)));
        assertThat(plot.findings()).isEmpty();
    }

    private static MotionPath rising(Body body, double metres) {
        Vec3 top = body.position().plus(Vec3.Y.times(metres));
        return MotionPath.of(List.of(new MotionPath.Key(0, body.position(), null), new MotionPath.Key(4, top, null)));
    }

    @Test
    void theWarehouseIsCleanAndTheBrokenOneShowsEachKind() {
        assertThat(kindsIn("warehouse")).isEmpty();
        assertThat(kindsIn("broken-warehouse"))
                .containsOnlyOnce("escape", "unreachable", "pit", "step-too-high", "too-narrow", "too-low", "too-steep")
                .contains("duplicate", "buried", "overlapping", "crack", "lip", "inward-mesh")
                .contains("blind-filter", "blocked-path", "mass-ratio");
    }

    private static List<String> kindsIn(String sample) {
        Scene scene = Scenes.sample(sample);
        return Stream.concat(
                        Audit.explore(scene, null, 2, share -> {}).findings().stream(),
                        LevelRules.check(scene).stream())
                .map(Finding::kind)
                .toList();
    }

    @Test
    void aWitnessLoadsTheGroupsThatItNeedsAndItsCheckFailsUntilTheHoleIsClosed() {
        Plot plot = new Plot(3).yard(6.4).gap(0, 1);
        plot.add(plot.box("porch", 6.4, 9, -1, 0, -2, 2).withGroup("later"));
        Scene scene = plot.scene().with(ColliderGroup.of("later").withLoaded(false));
        Witness witness =
                Audit.explore(scene, "hero", 1, share -> {}).findings().get(0).witness();
        assertThat(witness.actions()).contains(Action.at(1, new Action.Load("later")));
        Scene open = scene.withChecks(List.of(witness.asCheck("no way out")));
        assertThat(CheckResult.of(new Timeline(open)).get(0).passed()).isFalse();
        Scene closed = open.with(plot.box("plug", 6, 6.4, 0, 3, -0.5, 0.5));
        assertThat(CheckResult.of(new Timeline(closed)).get(0).passed()).isTrue();
    }

    @Test
    void aFloorWithNoWallsIsOneOpeningAndNoFloorIsOneToo() {
        Plot plot = new Plot(5);
        assertThat(only(plot, "escape").text()).contains("nothing under it");
        plot.box("floor", -40, 40, -1, 0, -40, 40);
        assertEscapes(plot, only(plot, "escape").witness());
    }

    @Test
    void paintsEachKindOfGround() {
        Plot plot = new Plot(1).yard(6.4);
        plot.box("table", 2, 5, 0.7, 0.9, -5, -2);
        plot.hull("bank", -2, 0, 2, -2, 0, 5, -4, 0, 2, -4, 0, 5, -4, 2.9, 2, -4, 2.9, 5);
        plot.box("tower", 2, 5, 0, 4, 2, 5);
        List<Patch> patches = plot.explore().patches();
        Map<Vec3, Access> expected = Map.of(
                new Vec3(0, 0, -3), Access.ON_FOOT,
                new Vec3(3.5, 0.9, -3.5), Access.BY_JUMPING,
                new Vec3(3.5, 0, -3.5), Access.TOO_LOW,
                new Vec3(-3, 1.45, 3.5), Access.TOO_STEEP,
                new Vec3(3.5, 4, 3.5), Access.UNREACHABLE);
        expected.forEach((point, access) -> {
            Patch nearest = Collections.min(
                    patches,
                    Comparator.comparingDouble(
                            patch -> plot.local(patch.position()).distanceTo(point)));
            assertThat(nearest.access()).as(nearest.why()).isEqualTo(access);
        });
        double onFoot = patches.stream()
                .filter(patch -> patch.access() == Access.ON_FOOT)
                .mapToDouble(patch -> patch.size() * patch.size())
                .sum();
        assertThat(onFoot).isCloseTo(144 - 9 - 9 - 6, within(4.0));
    }

    @Test
    void findsTheSameOnAnyNumberOfThreadsAndCanBeCancelled() {
        Plot plot = new Plot(7).yard(9).gap(1, 0.9).marker("far", 0, 9, 0);
        for (int i = 0; i < 12; i++) {
            double x = plot.between(-6, 5);
            double z = plot.between(1, 5);
            plot.box("block-" + i, x, x + 1, 0, plot.between(0.2, 2), z, z + 1);
        }
        List<Double> shares = new ArrayList<>();
        assertThat(Audit.explore(plot.scene(), null, 1, shares::add))
                .isEqualTo(Audit.explore(plot.scene(), null, 5, share -> {}));
        assertThat(shares).isSorted().endsWith(1.0);
        assertThatThrownBy(() -> Audit.explore(
                        plot.scene(), null, 2, share -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void theTopOfACeilingIsNotPaintedEvenInsideACompound() {
        ShapeDef facingUp =
                new ShapeDef.Mesh(new double[] {-2, 0, -2, -2, 0, 2, 2, 0, 2, 2, 0, -2}, new int[] {0, 1, 2, 0, 2, 3});
        ShapeDef room = new ShapeDef.Compound(List.of(
                new ShapeDef.Child(facingUp, Vec3.ZERO, Rotation.NONE),
                new ShapeDef.Child(facingUp, new Vec3(0, 3, 0), Rotation.ofAngles(180, 0, 0))));
        Scene scene = Scene.empty().with(Body.of("room", room)).with(SceneCharacter.of("hero"));
        assertThat(Audit.explore(scene, "hero", 1, share -> {}).patches())
                .isNotEmpty()
                .allMatch(patch -> patch.position().y() < 0.01);
    }
}
