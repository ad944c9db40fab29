package dev.plumbline.editor.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.Block;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SolidsTest {
    /** By the divergence theorem, which comes out right only if the surface is closed and faces outwards. */
    private static double drawnVolume(ShapeDef shape) {
        double[] volume = {0};
        Solids.solids(shape, Pose.at(new Vec3(3, -2, 5)), (solid, at) -> {
            for (int t = 0; t < solid.triangleCount(); t++) {
                Vec3 a = at.apply(solid.point(solid.corner(t, 0)));
                Vec3 b = at.apply(solid.point(solid.corner(t, 1)));
                volume[0] += a.dot(b.cross(at.apply(solid.point(solid.corner(t, 2))))) / 6;
            }
        });
        return volume[0];
    }

    @Test
    void everyShapeIsDrawnClosedAndAtItsSize() {
        assertThat(drawnVolume(new ShapeDef.Box(1, 2, 3))).isCloseTo(6, within(1e-9));
        assertThat(drawnVolume(new ShapeDef.Sphere(2))).isBetween(0.95 * 32 * Math.PI / 3, 32 * Math.PI / 3);
        assertThat(drawnVolume(new ShapeDef.Capsule(1, 5))).isBetween(0.95 * 13 * Math.PI / 3, 13 * Math.PI / 3);
        assertThat(drawnVolume(new ShapeDef.Cylinder(1, 5))).isBetween(0.97 * 5 * Math.PI, 5 * Math.PI);
        Vec3 size = new Vec3(4, 1, 3);
        assertThat(drawnVolume(
                        Block.RAMP.body(Scene.empty(), Pose.IDENTITY, size).shape()))
                .isCloseTo(6, within(1e-6));
        // Four steps of 1 × 3 m, from 0.25 m to 1 m high.
        assertThat(drawnVolume(
                        Block.STAIRS.body(Scene.empty(), Pose.IDENTITY, size).shape()))
                .isCloseTo(7.5, within(1e-9));
    }

    @Test
    void boundsFitWhatIsDrawnHoweverItIsTurned() {
        Random random = new Random(5);
        for (int i = 0; i < 200; i++) {
            Block block = Block.values()[i % Block.values().length];
            ShapeDef shape =
                    block.body(Scene.empty(), Pose.IDENTITY, new Vec3(2, 3, 1)).shape();
            Pose pose =
                    new Pose(Vec3.X, Quat.fromAngles(random.nextInt(360), random.nextInt(360), random.nextInt(360)));
            Bounds drawn = Bounds.around(Solids.vertices(shape, pose));
            Bounds bounds = Leaves.of(shape, pose).bounds();
            assertThat(drawn.union(bounds).size().distanceTo(bounds.size()))
                    .as("%s", block)
                    .isLessThan(1e-5);
            if (block != Block.MESH) {
                assertThat(drawn.size().distanceTo(bounds.size()))
                        .as("%s", block)
                        .isLessThan(0.05);
            }
        }
    }

    private static Solid only(ShapeDef shape) {
        List<Solid> solids = new ArrayList<>();
        Solids.solids(shape, Pose.IDENTITY, (solid, at) -> solids.add(solid));
        assertThat(solids).hasSize(1);
        return solids.get(0);
    }

    @Test
    void linesRunOnceAlongCreasesRingsAndMeridians() {
        assertThat(only(new ShapeDef.Box(1, 2, 3)).edgeCount()).isEqualTo(12);
        assertThat(only(new ShapeDef.Box(1, 2, 3)).pointCount()).isEqualTo(24);
        assertThat(only(new ShapeDef.Sphere(0.3)).edgeCount()).isEqualTo(3 * 20);
        assertThat(only(new ShapeDef.Cylinder(0.3, 1.7)).edgeCount()).isEqualTo(2 * 20 + 4);
        assertThat(only(new ShapeDef.Capsule(0.3, 1.7)).edgeCount()).isEqualTo(4 * 20 + 4);
    }

    @Test
    void aSphereIsShadedByItsTrueNormals() {
        Solid ball = only(new ShapeDef.Sphere(2));
        for (int i = 0; i < ball.pointCount(); i++) {
            assertThat(ball.normal(i).times(2).distanceTo(ball.point(i))).isLessThan(1e-9);
        }
    }
}
