package dev.plumbline.debug.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.Refusal;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plains and straight edges cost next to nothing, and hide no fault. */
class LargeLevelAuditTest {
    private static Plot plain(String kind, double side) {
        Plot plot = new Plot(kind.equals("box") ? 0 : 4);
        double half = side / 2;
        switch (kind) {
            case "mesh" ->
                plot.add(Body.of(
                                "ground",
                                new ShapeDef.Mesh(
                                        new double[] {-half, 0, -half, -half, 0, half, half, 0, half, half, 0, -half},
                                        new int[] {0, 1, 2, 0, 2, 3}))
                        .withPosition(plot.at(0, 0, 0)));
            case "hills" -> {
                double[][] heights = new double[9][9];
                for (double[] row : heights) {
                    Arrays.setAll(row, column -> plot.between(-0.02, 0) * side);
                }
                heights[4][4] = 0;
                plot.add(terrain(plot, side, heights));
            }
            default -> plot.box("ground", -half, half, -1, 0, -half, half);
        }
        return plot;
    }

    private static Body terrain(Plot plot, double side, double[][] heights) {
        return Body.of(
                        "ground",
                        new ShapeDef.HeightField(HeightGrid.of(side, side, heights, HeightGrid.Diagonal.RISING)))
                .withPosition(plot.at(0, 0, 0));
    }

    private static Finding only(List<Finding> findings, String kind) {
        assertThat(findings).extracting(Finding::kind).as("%s", findings).containsExactly(kind);
        return findings.get(0);
    }

    private static List<Finding> findings(Plot plot) {
        return Audit.findings(plot.scene(), null, 2, share -> {});
    }

    private static Plot walled(double half) {
        Plot plot = new Plot(6);
        plot.box("floor", -half - 0.4, half + 0.4, -1, 0, -half - 0.4, half + 0.4);
        plot.box("north", -half - 0.4, half + 0.4, 0, 3, -half - 0.4, -half);
        plot.box("south", -half - 0.4, half + 0.4, 0, 3, half, half + 0.4);
        plot.box("west", -half - 0.4, -half, 0, 3, -half, half);
        plot.box("east", half, half + 0.4, 0, 3, -half, half);
        return plot;
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "turned box", "mesh", "hills"})
    void aHundredTimesTheAreaTakesUnderTwiceThePlacesAndHasItsEscapeAtTheNearestRim(String kind) {
        int[] places = new int[2];
        for (int i = 0; i < 2; i++) {
            double side = i == 0 ? 200 : 2000;
            Plot plot = plain(kind, side);
            plot.hero = plot.hero.withPosition(plot.at(0.3 * side, 1, 7));
            Exploration exploration = plot.explore();
            Vec3 at = plot.local(only(exploration.findings(), "escape").position());
            assertThat(Math.hypot(at.x() - side / 2, at.z() - 7))
                    .as("%s", at)
                    .isLessThan(kind.equals("hills") ? 0.01 * side : 1);
            assertThat(exploration.patches().stream()
                            .filter(patch -> patch.access() == Access.ON_FOOT)
                            .mapToDouble(patch -> patch.size() * patch.size())
                            .sum())
                    .isCloseTo(side * side, within(0.03 * side * side));
            places[i] = exploration.places();
        }
        assertThat(places[1]).isLessThan(2 * places[0]);
    }

    @Test
    void findsAGapFarAlongAWallAndNotOneThatIsTooNarrow() {
        for (double width : new double[] {0.6, 0.82}) {
            Plot plot = walled(500);
            plot.box("east", 500, 500.4, 0, 3, -500, 321);
            plot.box("east-2", 500, 500.4, 0, 3, 321 + width, 500);
            List<Finding> findings = findings(plot);
            if (width < 0.7) {
                assertThat(findings).isEmpty();
            } else {
                assertThat(plot.local(only(findings, "escape").position()).distanceTo(new Vec3(500.2, 0, 321.4)))
                        .isLessThan(1);
            }
        }
    }

    @Test
    void aLongLowWallIsOneEscapeAndALongKerbOneStep() {
        Plot plot = walled(150);
        plot.box("east", 150, 150.4, 0, 1, -150, 150);
        plot.box("kerb", -150, -100, 0, 0.39, -150, 150);
        assertThat(findings(plot))
                .extracting(finding -> finding.kind() + " " + finding.ids().get(0) + " "
                        + finding.alsoAt().size())
                .containsExactly("escape east 0", "step-too-high kerb 0");
    }

    @Test
    void findsASmallTrapAnIslandAndAMarkerFarOut() {
        Plot plot = new Plot(8);
        plot.add(plot.box("lava", -3000, 3000, -40, -39, -3000, 3000)
                .withSensor(true)
                .withKillZone(true));
        plot.box("floor", -1000, 700, -4, 0, -1000, 1000);
        plot.box("floor-2", 701, 1000, -4, 0, -1000, 1000);
        plot.box("floor-3", 700, 701, -4, 0, -1000, -400);
        plot.box("floor-4", 700, 701, -4, 0, -399, 1000);
        plot.box("plug", 700, 701, -4, -2, -400, -399);
        plot.box("island", 1003, 1005, -1, 0, 555, 557);
        plot.box("far-island", 1007, 1009, -1, 0, 255, 257);
        plot.marker("near", 1004, 0, 556)
                .marker("far", 1008, 0, 256)
                .marker("on-rim", -999.9, 0, 77)
                .marker("open", 333, 2, 444);
        List<Finding> findings = findings(plot);
        assertThat(findings)
                .extracting(finding -> finding.kind() + " " + finding.ids().get(0))
                .containsExactly("unreachable far", "pit plug");
    }

    @Test
    void aCharacterOfAMillimetreIsRefused() {
        Plot plot = plain("box", 100);
        plot.hero = plot.hero.withRadius(0.001);
        assertThatThrownBy(plot::explore)
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("hero is too small")
                .hasMessageContaining("1 mm")
                .hasMessageContaining("5 mm");
    }
}
