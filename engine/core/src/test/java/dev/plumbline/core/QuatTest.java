package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class QuatTest {
    @Test
    void anglesApplyZThenXThenY() {
        Vec3 turned = Quat.fromAngles(90, 90, 0).rotate(Vec3.Y);
        assertThat(turned.distanceTo(Vec3.X)).isLessThan(1e-12);
    }

    @Test
    void anglesSurviveARoundTripAlsoAtThePoles() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            double x = i % 4 == 0 ? 90 : i % 4 == 1 ? -90 : random.nextDouble(-180, 180);
            Quat first = Quat.fromAngles(x, random.nextDouble(-180, 180), random.nextDouble(-180, 180));
            Vec3 angles = first.toAngles();
            Quat second = Quat.fromAngles(angles.x(), angles.y(), angles.z());
            Vec3 probe = new Vec3(1, 2, 3);
            assertThat(second.rotate(probe).distanceTo(first.rotate(probe))).isLessThan(1e-7);
        }
    }
}
