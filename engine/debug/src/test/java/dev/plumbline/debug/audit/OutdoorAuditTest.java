package dev.plumbline.debug.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.AcceptedFinding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Streaming;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Open ground, ways round, and streaming. */
class OutdoorAuditTest {
    private static Body box(String id, double x0, double x1, double y0, double y1, double z0, double z1) {
        return Body.of(id, new ShapeDef.Box(x1 - x0, y1 - y0, z1 - z0))
                .withPosition(new Vec3((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2));
    }

    /** The rim nearest to the start is 12 m south. */
    private static Scene ground() {
        return Scene.empty().with(box("ground", -20, 20, -1, 0, -24, 12)).with(SceneCharacter.of("hero"));
    }

    private static Scene safe(Scene scene) {
        return scene.with(box("lava", -99, 99, -9, -8, -99, 99).withSensor(true).withKillZone(true));
    }

    private static List<Finding> explore(Scene scene) {
        return Audit.explore(scene, null, 2, share -> {}).findings();
    }

    private static Finding only(Scene scene, String kind) {
        List<Finding> findings = explore(scene);
        assertThat(findings).extracting(Finding::kind).as("%s", findings).containsExactly(kind);
        return findings.get(0);
    }

    private static Scene village() {
        Scene scene = ground();
        for (int i = 0; i < 4; i++) {
            double x = i % 2 == 0 ? -6 : 1.5;
            double z = i / 2 == 0 ? -6 : 1.5;
            scene = scene.with(box("house-" + i, x, x + 4.5, 0, 4, z, z + 4.5));
        }
        return scene;
    }

    @Test
    void aVillageHasOneEscapeAtTheNearestRimAndWhatWasAcceptedInItsStreetsStaysSo() {
        Finding escape = only(village(), "escape");
        assertThat(escape.position().distanceTo(new Vec3(0, 0, 12))).isLessThan(1);
        assertThat(escape.witness().ticks()).isLessThan(60 * 6);

        // Release 0.1 marked this escape in a street, where the horizon opens.
        Scene stored = village().withAccepted(List.of(new AcceptedFinding("escape", new Vec3(0, 0, -4.9), "")));
        Finding moved = only(stored, "escape");
        assertThat(moved.isAcceptedIn(stored)).isTrue();
        assertThat(moved.setAccepted(stored, false).accepted()).isEmpty();
    }

    @Test
    void aHoleInOpenGroundIsItsOwnEscapeAndAKillZoneThatIsTooSmallIsNamed() {
        double[][] heights = new double[13][13];
        heights[3][6] = Double.NaN;
        Scene scene = Scene.empty()
                .with(Body.of(
                        "land", new ShapeDef.HeightField(HeightGrid.of(12, 12, heights, HeightGrid.Diagonal.RISING))))
                .with(SceneCharacter.of("hero").withPosition(new Vec3(0, 0, 2)));
        assertThat(explore(scene))
                .extracting(finding -> Math.round(finding.position().z()))
                .containsExactly(6L, -2L);
        Finding rim = only(
                scene.with(box("net", -4, 4, -9, -8, -7, 1).withSensor(true).withKillZone(true)), "escape");
        assertThat(rim.text()).contains("the kill zone net is too small to catch it, by ");
    }

    @Test
    void aGapInAWallIsMarkedThereThoughHillsHideTheHorizon() {
        Scene scene = ground().with(box("west", -4.4, -4, 0, 3, -4, 4))
                .with(box("east", 4, 4.4, 0, 3, -4, 4))
                .with(box("south", -4.4, 4.4, 0, 3, 4, 4.4))
                .with(box("north", -4.4, 1, 0, 3, -4.4, -4))
                .with(box("north-2", 2, 4.4, 0, 3, -4.4, -4))
                .with(box("hill", -10, 10, 0, 3, -17, -15))
                .with(box("hill-2", -14, -12, 0, 3, -12, 0))
                .with(box("hill-3", 12, 14, 0, 3, -12, 0));
        assertThat(only(scene, "escape").position().distanceTo(new Vec3(1.5, 0, -4.2)))
                .isLessThan(1.5);
    }

    private static Scene fence(String id, Scene scene, double x, double reach, double gap) {
        return scene.with(box(id, x, x + 0.2, 0, 3, -reach, -gap / 2))
                .with(box(id + "-2", x, x + 0.2, 0, 3, gap / 2, Math.min(13, reach)));
    }

    @Test
    void aNearMissIsListedOnlyIfItCostsSomething() {
        Scene small = safe(
                Scene.empty().with(box("ground", -3, 7, -1, 0, -12.5, 12.5)).with(SceneCharacter.of("hero")));
        assertThat(explore(fence("fence", small, 3, 2, 0.66))).isEmpty();
        Finding detour = only(fence("fence", small, 3, 10, 0.66), "too-narrow");
        double metres = Double.parseDouble(detour.text().replaceAll(".*the way round is (\\d+) m", "$1"));
        assertThat(metres).isCloseTo(23, within(3.0));
        assertThat(only(fence("fence", small, 3, 10, 0.7), "too-narrow").text())
                .contains("no room to spare")
                .doesNotContain("0.7 m");
    }

    @Test
    void likeOnesAreFoldedAndAnAcceptedOneHidesNoOthers() {
        List<ShapeDef.Child> kerbs = IntStream.range(0, 4)
                .mapToObj(i -> new ShapeDef.Child(
                        new ShapeDef.Box(3, 0.78, 3 + i), new Vec3(-12 + 8 * i, 0, -8), Rotation.NONE))
                .toList();
        Scene scene = safe(ground()).with(Body.of("kerbs", new ShapeDef.Compound(kerbs)));
        Finding folded = only(scene, "step-too-high");
        assertThat(folded.position().x()).as("the largest").isCloseTo(12, within(2.5));
        assertThat(folded.alsoAt()).hasSize(3);

        Scene one = scene.withAccepted(
                List.of(new AcceptedFinding(folded.kind(), folded.alsoAt().get(0), "")));
        assertThat(explore(one))
                .extracting(finding -> finding.isAcceptedIn(one))
                .containsExactlyInAnyOrder(false, true);
        Scene all = folded.setAccepted(scene, true);
        assertThat(only(all, "step-too-high").isAcceptedIn(all)).isTrue();
    }

    @Test
    void aStaircaseThatNeedsJumpsIsOneFinding() {
        for (double rise : new double[] {0.3, 0.4, 0.6}) {
            Scene scene =
                    safe(Scene.empty().with(box("ground", -3, 9, -1, 0, -3, 3)).with(SceneCharacter.of("hero")));
            for (int step = 1; step <= 4; step++) {
                scene = scene.with(box("step-" + step, 1 + 0.6 * step, 8, 0, rise * step, -1, 1));
            }
            assertThat(explore(scene))
                    .extracting(finding -> finding.text().split(",")[0])
                    .isEqualTo(
                            rise == 0.3
                                    ? List.of()
                                    : List.of("step-1 starts a staircase that needs jumps: its 4 steps are " + rise
                                            + " m high"));
        }
    }

    private static Scene streamed(String follow) {
        return safe(Scene.empty())
                .with(ColliderGroup.of("near").withStreamed(true))
                .with(ColliderGroup.of("far").withStreamed(true))
                .with(box("near-floor", -2, 8, -1, 0, -2, 2).withGroup("near"))
                .with(box("far-floor", 8, 18, -1, 0, -2, 2).withGroup("far"))
                .with(box("camera", -1, 0, 3, 4, 0, 1).withType(BodyType.KINEMATIC))
                .with(SceneCharacter.of("hero"))
                .withStreaming(new Streaming(follow, 5));
    }

    @Test
    void groundThatIsReachedBeforeItLoadsIsUnsupported() {
        assertThat(explore(streamed("hero"))).isEmpty();
        Finding late = only(streamed("camera"), "unsupported");
        assertThat(late.ids()).containsExactly("far-floor", "far", "hero");
        assertThat(late.position().x()).isCloseTo(8, within(1.0));
    }

    @Test
    void aCrateOnAFloorThatIsNotLoadedIsUnsupportedUntilItJoinsTheGroup() {
        Scene scene = streamed("hero").with(box("crate", 14, 15, 0, 1, 0, 1).withType(BodyType.DYNAMIC));
        Simulation run = Simulation.of(scene);
        IntStream.range(0, 60).forEach(tick -> run.step());
        assertThat(run.world().position(run.body("crate")).y()).isLessThan(-3);

        List<Finding> findings = LevelRules.check(scene);
        assertThat(findings).extracting(Finding::kind).containsExactly("unsupported");
        assertThat(LevelRules.check(findings.get(0).fix().edit().apply(scene))).isEmpty();
    }
}
