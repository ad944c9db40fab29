package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A sensor that is a closed mesh has an inside. */
class MeshSensorTest extends Stage {
    private boolean sees(Shape zone, Shape body, Vec3 at) {
        world = new World();
        world.add(BodyDef.of(zone).sensor(true));
        world.add(kinematic(body).position(at));
        world.step();
        return world.events().size() == 1;
    }

    @ParameterizedTest
    @ValueSource(strings = {"outwards", "inwards", "one face flipped"})
    void itSeesWhatABoxWould(String winding) {
        int[] triangles = CubeMesh.triangles(winding.equals("inwards"));
        if (winding.equals("one face flipped")) {
            triangles[1] = 3;
            triangles[2] = 2;
        }
        Quat turn = new Quat(0.3, 0.1, 0.4, 1).normalized();
        Shape mesh =
                Shape.compound(List.of(new Shape.Child(Shape.mesh(CubeMesh.corners(2), triangles), v(1, 0, 0), turn)));
        Shape box = Shape.compound(List.of(new Shape.Child(Shape.box(4, 4, 4), v(1, 0, 0), turn)));
        Random random = new Random(1);
        for (int trial = 0; trial < TRIALS; trial++) {
            Vec3 at = v(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .times(2);
            Shape body = trial % 2 == 0 ? BALL : CubeMesh.of(0.2, false);
            assertThat(sees(mesh, body, at)).as("at %s", at).isEqualTo(sees(box, body, at));
        }
    }

    @Test
    void anOpenOneHasNone() {
        assertThat(sees(CubeMesh.of(2, false), BALL, Vec3.ZERO)).isTrue();
        assertThat(sees(Shape.mesh(CubeMesh.corners(2), Arrays.copyOf(CubeMesh.triangles(false), 33)), BALL, Vec3.ZERO))
                .isFalse();
    }

    @Test
    void aSensorInsideAMeshBodyDoesNotSeeIt() {
        assertThat(sees(BALL, CubeMesh.of(2, false), Vec3.ZERO)).isFalse();
    }
}
