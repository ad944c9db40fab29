package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rolling resistance, and the rules that combine two bodies' friction and restitution. */
class SurfaceTest extends Stage {
    @ParameterizedTest
    @CsvSource({
        ",, 0.4",
        "AVERAGE,, 0.5",
        ", MIN, 0.2",
        "MAX,, 0.8",
        ", MULTIPLY, 0.16",
        "MAX, MIN, 0.2",
        "AVERAGE, MULTIPLY, 0.5"
    })
    void theFirstRuleOfTwoWins(Combine ofFloor, Combine ofBox, double combined) {
        world.add(BodyDef.of(Shape.box(99, 1, 99))
                .position(0, -0.5, 0)
                .friction(0.8)
                .restitution(0.8)
                .frictionCombine(ofFloor)
                .restitutionCombine(ofFloor));
        BodyId box = world.add(dynamic(Shape.box(1, 0.2, 1))
                .position(0, 0.1, 0)
                .velocity(v(6, 0, 0))
                .friction(0.2)
                .frictionCombine(ofBox));
        BodyId ball = world.add(dynamic(BALL)
                .position(0, 1, 9)
                .velocity(v(0, -5, 0))
                .gravityScale(0)
                .restitution(0.2)
                .restitutionCombine(ofBox));
        run(0.5);
        assertThat(world.velocity(box).x()).isCloseTo(6 - 0.5 * G * combined, within(0.02));
        assertThat(world.velocity(ball).y())
                .isCloseTo(5 * (ofFloor == null && ofBox == null ? 0.8 : combined), within(0.01));
    }

    /** The share is that of its mass in all that the torque must slow: 5/7 for a ball, and 2/3 for a cylinder. */
    @ParameterizedTest
    @CsvSource({"true, 0.05, 0.7143", "true, 2, 0.7143", "false, 0.3, 0.6667"})
    void whatRollsSlowsByTheResistanceOfThePair(boolean ball, double radius, double share) {
        world.add(BodyDef.of(Shape.box(99, 1, 99)).position(0, -0.5, 0).rollingResistance(0.1));
        BodyId roller = world.add(dynamic(ball ? Shape.sphere(radius) : Shape.cylinder(radius, 1))
                .rotation(new Quat(1, 0, 0, 1).normalized())
                .position(0, radius, 0)
                .velocity(v(2, 0, 0))
                .angularVelocity(v(0, 0, -2 / radius))
                .angularDamping(0)
                .rollingResistance(0.02));
        run(1);
        assertThat(world.velocity(roller).x()).isCloseTo(2 - share * 0.1 * G, within(0.02));
        run(3);
        assertThat(world.isAsleep(roller)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0.09, 0", "0.2, 0.687"})
    void aBallStaysOnASlopeThatIsGentlerThanItsResistance(double slope, double speed) {
        floor();
        world.setSleep(false);
        world.setGravity(v(slope, -1, 0).normalized().times(G));
        BodyId ball =
                world.add(dynamic(BALL).position(0, 0.5, 0).angularDamping(0).rollingResistance(0.1));
        run(1);
        assertThat(speed(ball)).isCloseTo(speed, within(0.01));
    }

    @Test
    void aBallThatSpinsOnTheSpotStops() {
        floor();
        BodyId ball = world.add(
                dynamic(BALL).position(0, 0.5, 0).angularVelocity(v(0, 9, 0)).rollingResistance(0.1));
        run(3);
        assertThat(world.isAsleep(ball)).isTrue();
    }
}
