package dev.plumbline.editor.viewport.render3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.shape.TriangleMesh;
import org.junit.jupiter.api.Test;

class MesherTest {
    private static double volume(TriangleMesh mesh) {
        float[] xyz = mesh.getPoints().toArray(null);
        List<Vec3> points = Vec3.listOf(
                IntStream.range(0, xyz.length).mapToDouble(i -> xyz[i]).toArray());
        int[] faces = mesh.getFaces().toArray(null);
        int step = mesh.getFaceElementSize() / 3;
        return IntStream.iterate(0, f -> f < faces.length, f -> f + 3 * step)
                .mapToDouble(f ->
                        points.get(faces[f]).dot(points.get(faces[f + step]).cross(points.get(faces[f + 2 * step])))
                                / 6)
                .sum();
    }

    @Test
    void cornersShareWhatIsEqual() {
        Mesher mesher = new Mesher();
        for (int count : new int[] {500, 150, 3}) {
            mesher.start(Cutaway.NOTHING, false);
            for (int i = 0; i < count; i++) {
                Solids.solids(new ShapeDef.Box(1, 2, 4), Pose.at(new Vec3(i, 0, 0)), mesher::add);
            }
            TriangleMesh row = mesher.faces().build();
            assertThat(row.getPoints().size() / 3).isEqualTo(4 * (count + 1));
            // The longest row leaves its normals to JavaFX, with every edge hard.
            assertThat(row.getNormals().size() / 3).isEqualTo(count == 500 ? 0 : 6);
            assertThat(row.getFaceSmoothingGroups().toArray(null)).isEqualTo(new int[count == 500 ? 12 * count : 0]);
            assertThat(volume(row)).isCloseTo(8.0 * count, within(1e-6));
        }
    }

    @Test
    void anyPlaneThroughTheMiddleOfABoxLeavesAClosedHalf() {
        Random random = new Random(8);
        Vec3 middle = new Vec3(1, 2, 3);
        for (int i = 0; i < 50; i++) {
            Vec3 normal = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalized();
            Mesher mesher = new Mesher();
            mesher.start(new Cutaway(new Section(normal, normal.dot(middle)), true), false);
            Solids.solids(new ShapeDef.Box(1, 2, 4), new Pose(middle, Quat.fromAngles(i, 2 * i, 3 * i)), mesher::add);
            assertThat(volume(mesher.faces().build())).isCloseTo(4, within(1e-4));
        }
    }
}
