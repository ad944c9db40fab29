package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Turning bodies keep their angular momentum. */
class GyroscopeTest extends Stage {
    @ParameterizedTest
    @CsvSource({
        "0.3, 0.2, 0.04, 0.3, 8, 0.3, 60",
        "1, 2, 3, 1, 1, 1, 1000",
        "1, 2, 3, 9, 20, -7, 20",
        "0.01, 2, 0.02, 3, 300, 1, 60"
    })
    void aFreeBoxKeepsItsMomentumAndEnergy(double x, double y, double z, double wx, double wy, double wz, double rate) {
        world = new World(rate);
        BodyId box = world.add(dynamic(Shape.box(x, y, z))
                .angularVelocity(v(wx, wy, wz))
                .angularDamping(0)
                .gravityScale(0));
        Vec3 inertia = v(y * y + z * z, x * x + z * z, x * x + y * y);
        Vec3 first = momentum(box, inertia);
        run(5);
        Vec3 last = momentum(box, inertia);
        assertThat(last.minus(first).length() / first.length()).isLessThan(0.005);
        assertThat(last.dot(world.angularVelocity(box)) / first.dot(v(wx, wy, wz)))
                .isCloseTo(1, within(1e-5));
    }

    @Test
    void aSpinAboutAnAxisOfSymmetryIsSteady() {
        weightless();
        BodyId body = world.add(
                dynamic(Shape.box(1, 2, 3)).angularVelocity(v(0, 0, 9)).angularDamping(0));
        run(2);
        Checks.assertNear(world.angularVelocity(body), v(0, 0, 9), 1e-9);
        Checks.assertNear(world.rotation(body).rotate(Vec3.X), v(Math.cos(18), Math.sin(18), 0), 1e-9);
    }

    private Vec3 momentum(BodyId body, Vec3 inertia) {
        Quat rotation = world.rotation(body);
        Vec3 spin = rotation.inverse().rotate(world.angularVelocity(body));
        return rotation.rotate(v(spin.x() * inertia.x(), spin.y() * inertia.y(), spin.z() * inertia.z()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 60, 240})
    void aTopPrecessesAtItsTorqueOverItsMomentum(double rate) {
        world = new World(rate);
        floor();
        Shape top = Shape.compound(List.of(
                new Shape.Child(Shape.cylinder(0.2, 0.04), Vec3.ZERO, Quat.IDENTITY),
                new Shape.Child(Shape.capsule(0.002, 0.2), Vec3.ZERO, Quat.IDENTITY)));
        Quat lean = new Quat(0, 0, Math.sin(0.1), Math.cos(0.1));
        BodyId body = world.add(dynamic(top)
                .position(0, 0.098 * Math.cos(0.2) + 0.002, 0)
                .rotation(lean)
                .angularVelocity(lean.rotate(v(0, 60, 0)))
                .angularDamping(0)
                .friction(0));
        run(2);
        Vec3 axis = world.rotation(body).rotate(Vec3.Y);
        assertThat(Math.acos(axis.y())).isCloseTo(0.2, within(0.03));
        assertThat(Math.atan2(axis.z(), -axis.x())).isCloseTo(2 * G * 0.098 / (0.02 * 60), within(0.15));
    }

    @ParameterizedTest
    @CsvSource({"0.004, 0.6, 60", "0.02, 3, 30", "0.01, 1, 144"})
    void tossedRodsGainNoEnergyAndLieDown(double radius, double length, double rate) {
        world = new World(rate);
        floor();
        Random random = new Random(5);
        List<BodyId> rods = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Shape rod = i % 3 == 0
                    ? Shape.capsule(radius, length)
                    : i % 3 == 1 ? Shape.cylinder(radius, length) : Shape.box(2 * radius, length, 2 * radius);
            rods.add(world.add(dynamic(rod)
                    .position(20 * i - 120, 3, 0)
                    .velocity(v(0, 0, 3))
                    .rotation(new Quat(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), 1)
                            .normalized())
                    .angularVelocity(v(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                            .times(3))));
        }
        run(5, () -> rods.forEach(rod -> assertThat(world.position(rod).y()).isBetween(0.0, 3.01)));
        rods.forEach(rod -> assertThat(world.position(rod).y()).isCloseTo(radius, within(radius / 2)));
    }
}
