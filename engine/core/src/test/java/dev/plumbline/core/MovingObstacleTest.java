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

/** Fast bodies against kinematic and dynamic ones. */
class MovingObstacleTest extends Stage {
    @ParameterizedTest
    @CsvSource({"KINEMATIC, true", "DYNAMIC, true", "DYNAMIC, false"})
    void withoutCcdNothingPassesAThinPlateThatStandsStill(BodyType type, boolean sleep) {
        Random random = new Random(3);
        for (int trial = 0; trial < TRIALS; trial++) {
            weightless();
            world.setSleep(sleep);
            BodyId plate =
                    world.add(BodyDef.of(Shape.box(0.01, 4, 4)).type(type).mass(Math.pow(10, trial % 4)));
            run(0.6);
            Shape shape = trial % 2 == 0 ? Shape.sphere(0.03) : Shape.box(0.1, 0.1, 0.1);
            double speed = 3 * Math.pow(100, random.nextDouble());
            BodyId shot = world.add(dynamic(shape)
                    .position(-0.3 - random.nextDouble(), 0, 0)
                    .velocity(v(speed, 0, 0))
                    .mass(5));
            run(0.6);
            assertThat(world.position(shot).x())
                    .as("at %s m/s", speed)
                    .isLessThan(world.position(plate).x());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShipLosesNoWayToDebris(boolean ccd) {
        weightless();
        for (int i = 0; i < 5; i++) {
            world.add(dynamic(Shape.sphere(0.05))
                    .position(10 + 7.1 * i, 0, 0.3 * i - 0.6)
                    .mass(0.01));
        }
        BodyId ship = world.add(
                dynamic(Shape.box(8, 2, 2)).mass(5000).velocity(v(40, 0, 0)).ccd(ccd));
        run(1.5);
        assertThat(world.position(ship).x()).isCloseTo(60, within(0.01));
    }

    @Test
    void twoThatMeetKeepTheirCentreOfMassOnItsWay() {
        weightless();
        BodyId slow = world.add(dynamic(Shape.sphere(0.1)).mass(3).velocity(v(0, 6, 0)));
        BodyId fast = world.add(dynamic(Shape.sphere(0.1))
                .mass(1)
                .position(-4, 0, 0)
                .velocity(v(100, 6, 0))
                .ccd(true));
        run(0.2);
        Vec3 centre = world.position(slow).times(0.75).plus(world.position(fast).times(0.25));
        assertThat(centre.minus(v(-1 + 25 * 0.2, 6 * 0.2, 0)).length()).isLessThan(1e-6);
        assertThat(world.velocity(slow).x()).isCloseTo(25, within(0.5));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0.02, 60, false",
        "4, 0.04, 60, false",
        "3, 0.015, 60, true",
        "2.5, 0.05, 30, false",
        "6, 0.03, 120, true"
    })
    void nothingLeavesATurningDrum(double spin, double radius, double rate, boolean ccd) {
        world = new World(rate);
        BodyId drum = world.add(kinematic(CubeMesh.of(1, true)).spin(v(0.3, 0, spin)));
        List<BodyId> load = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Shape shape = i % 2 == 0 ? Shape.sphere(radius) : Shape.box(2 * radius, 2 * radius, 2 * radius);
            load.add(world.add(dynamic(shape)
                    .position(0.13 * i - 0.7, 0.02 * i, 0.01 * i)
                    .restitution(0.2 * (i % 3))
                    .ccd(ccd)));
        }
        run(8);
        for (BodyId body : load) {
            Vec3 at = world.rotation(drum).inverse().rotate(world.position(body));
            assertThat(Math.max(Math.abs(at.x()), Math.max(Math.abs(at.y()), Math.abs(at.z()))))
                    .isLessThan(1);
        }
    }
}
