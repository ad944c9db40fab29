package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.SculptBrush.Mode;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SculptStrokeTest {
    private static final HeightGrid LEVEL = grid((x, z) -> 0);
    private static final HeightGrid SLOPE = grid((x, z) -> x / 4 - z / 8);

    /** 200 m square, with points a metre apart. */
    private static HeightGrid grid(DoubleBinaryOperator height) {
        double[][] heights = new double[201][201];
        for (int row = 0; row <= 200; row++) {
            for (int column = 0; column <= 200; column++) {
                heights[row][column] = height.applyAsDouble(column - 100, row - 100);
            }
        }
        return HeightGrid.of(200, 200, heights, HeightGrid.Diagonal.RISING);
    }

    private static SculptStroke dab(HeightGrid grid, Mode mode, double radius, double x, double z) {
        return SculptStroke.begin(
                grid, new SculptBrush(mode, radius, 1), new Vec3(x, GridMeasures.mendedAt(grid, x, z), z));
    }

    @Test
    void aDabRaisesItsMiddleByATenthOfTheRadiusAndHalfAsMuchHalfWayOut() {
        HeightGrid raised = dab(LEVEL, Mode.RAISE, 10, 0, 0).grid();
        assertThat(List.of(raised.heightAt(0, 0), raised.heightAt(3, -4), raised.heightAt(10, 0)))
                .containsExactly(1.0, 0.5, 0.0);
        assertThat(dab(raised, Mode.LOWER, 10, 0, 0).grid()).isEqualTo(LEVEL);
    }

    @Test
    void aStrokeDoesNotDependOnThePointersSpeed() {
        SculptStroke slow = dab(LEVEL, Mode.RAISE, 5, -20, 0);
        for (int x = -79; x <= 80; x++) {
            slow = slow.to(new Vec3(x / 4.0, 0, 0));
        }
        HeightGrid fast =
                dab(LEVEL, Mode.RAISE, 5, -20, 0).to(new Vec3(20, 0, 0)).grid();
        assertThat(slow.grid()).isEqualTo(fast);
        assertThat(fast.heightAt(0, 0)).isCloseTo(2.5, within(0.01));
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void onlyPointsNearTheWayChange(Mode mode) {
        Random random = new Random(mode.name().length());
        HeightGrid rough = grid((x, z) -> mode == Mode.FILL && (x + z) % 3 == 0 ? Double.NaN : random.nextInt(900));
        for (int stroke = 0; stroke < 4; stroke++) {
            Vec3 from = new Vec3(random.nextDouble(-100, 100), -7, stroke == 0 ? 99.9 : random.nextDouble(-100, 100));
            Vec3 to = new Vec3(random.nextDouble(-100, 100), -9, stroke == 0 ? 99.9 : random.nextDouble(-100, 100));
            HeightGrid after = SculptStroke.begin(rough, new SculptBrush(mode, 4, 1), from)
                    .to(to)
                    .grid();
            Vec3 way = new Vec3(to.x() - from.x(), 0, to.z() - from.z());
            int strays = 0;
            int misses = 0;
            for (int at = 0; at < 201 * 201; at++) {
                Vec3 offset = new Vec3(at % 201 - 100 - from.x(), 0, at / 201 - 100 - from.z());
                double away = offset.distanceTo(way.times(Math.max(0, Math.min(1, offset.dot(way) / way.dot(way)))));
                double was = rough.height(at % 201, at / 201);
                boolean same = Double.compare(was, after.height(at % 201, at / 201)) == 0;
                strays += away >= 4 && !same ? 1 : 0;
                // A cut stops a cell short of the ring, and the last dab may be 0.8 m short of the end.
                misses += away < (mode == Mode.CUT ? 3 : 4) - 0.8
                                && same
                                && mode != Mode.SMOOTH
                                && Double.isNaN(was) == (mode == Mode.FILL)
                        ? 1
                        : 0;
            }
            assertThat(List.of(strays, misses)).containsOnly(0);
            assertThat(after).isNotEqualTo(rough);
        }
    }

    @Test
    void smoothingWearsDownASpikeAndLeavesAnEvenSlopeAloneEvenAtTheBorder() {
        assertThat(dab(SLOPE, Mode.SMOOTH, 20, 95, 95).grid()).isEqualTo(SLOPE);
        HeightGrid spiked = LEVEL.withHeights(100, 100, new double[][] {{17}});
        assertThat(dab(spiked, Mode.SMOOTH, 5, 0, 0).grid().heightAt(0, 0)).isEqualTo(1);
    }

    @Test
    void flatteningGoesToTheHeightAtThePress() {
        HeightGrid flat =
                dab(SLOPE, Mode.FLATTEN, 5, 8, 0).to(new Vec3(40, 10, 0)).grid();
        assertThat(List.of(flat.heightAt(20, 2), flat.heightAt(40, -2))).containsOnly(2.0);
    }

    @Test
    void aRampIsAnEvenSlopeAndForgetsWhereItsEndHasBeen() {
        HeightGrid ramp = dab(LEVEL, Mode.RAMP, 5, 0, 0)
                .to(new Vec3(-50, 3, 0))
                .to(new Vec3(0, 10, 40))
                .grid();
        assertThat(List.of(ramp.heightAt(2, 10), ramp.heightAt(-2, 30), ramp.heightAt(-30, 0)))
                .containsExactly(2.5, 7.5, 0.0);
    }

    @Test
    void aHoleCanBeAimedAtAndFillingItCarriesTheSlopeAcross() {
        HeightGrid cut = dab(SLOPE, Mode.CUT, 6, 8, 0).grid();
        assertThat(cut.heightAt(8, 0)).isNaN();
        Vec3 seen = GridMeasures.sighted(
                cut, Shape.heightField(cut).bounds(), new Vec3(8, 32, 40), new Vec3(0, -0.6, -0.8));
        assertThat(seen.distanceTo(new Vec3(8, 2, 0))).isLessThan(1e-6);
        Vec3 fromAbove =
                GridMeasures.sighted(cut, Shape.heightField(cut).bounds(), new Vec3(8, 99, 0), new Vec3(0, -1, 0));
        assertThat(fromAbove.y()).isCloseTo(2, within(1e-6));
        assertThat(dab(cut, Mode.FILL, 7, 8, 0).grid()).isEqualTo(SLOPE);
    }

    @Test
    void groundGoesBackIntoACompoundAndANamedShape() {
        ShapeDef compound = new ShapeDef.Compound(List.of(
                new ShapeDef.Child(new ShapeDef.Sphere(1), Vec3.ZERO, Rotation.NONE),
                new ShapeDef.Child(new ShapeDef.Named("hill"), Vec3.X, Rotation.NONE)));
        Scene scene = Scene.empty()
                .withShapes(Map.of("hill", new ShapeDef.HeightField(LEVEL)))
                .with(Body.of("a", compound));
        Scene edited = Terrains.withGround(scene, "a", 1, SLOPE);
        assertThat(edited.shapes()).containsEntry("hill", new ShapeDef.HeightField(SLOPE));
        assertThat(edited.bodies()).isEqualTo(scene.bodies());
    }

    @Test
    void terrainFromBodiesIsTheirTopsWithHolesBetween() {
        Body made = Terrains.fromAbove(
                Scene.empty(),
                List.of(
                        new Leaf(new ShapeDef.Box(16, 2, 16), Pose.at(new Vec3(108, 0, 8))),
                        new Leaf(new ShapeDef.Box(16, 2, 16), Pose.at(new Vec3(156, 4, 8)))));
        HeightGrid grid = ((ShapeDef.HeightField) made.shape()).grid();
        assertThat(List.of(grid.columns(), grid.rows())).containsExactly(129, 33);
        assertThat(List.of(grid.heightAt(-30, 0), grid.heightAt(0, 0), grid.heightAt(32, 8)))
                .containsExactly(1.0, Double.NaN, 5.0);
        assertThat(Leaves.inWorld(Scene.empty(), made).bounds().min()).isEqualTo(new Vec3(100, 1, 0));
    }

    @Test
    void morePointsKeepTheGround() {
        HeightGrid finer = Terrains.resampled(SLOPE, 401, 101);
        assertThat(finer.heightAt(10.5, -6)).isEqualTo(3.375);
        assertThat(finer.triangleCount()).isEqualTo(2 * 400 * 100);
        assertThatThrownBy(() -> Terrains.resampled(SLOPE, 5000, 5000)).isInstanceOf(Refusal.class);
    }
}
