package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an enter tells of how two bodies met. */
class ArrivalTest extends Stage {
    /** Steps to the next enter, which must be the tick's first event. */
    private Events firstEnter() {
        for (int tick = 0; tick < 200 && world.events().size() == 0; tick++) {
            world.step();
        }
        assertThat(world.events().kind(0)).isEqualTo(EventKind.ENTER);
        return world.events();
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0", "4, 0", "4, 1", "90, 0.5"})
    void theSpeedIsThatBeforeTheImpactWhereverInTheTickItFalls(double speed, double restitution) {
        for (double gap = 0.001; gap < 0.12; gap += 0.007) {
            weightless();
            floor();
            world.add(dynamic(BALL)
                    .position(0, 0.5 + gap, 0)
                    .velocity(v(3, -speed, 0))
                    .angularVelocity(v(0, 0, 40))
                    .restitution(restitution));
            assertThat(firstEnter().speed(0)).as("from %s", gap).isCloseTo(speed, within(1e-6));
        }
    }

    @Test
    void bothBodiesCountAndSoDoesTurning() {
        weightless();
        world.add(kinematic(Shape.box(0.2, 1, 6)).spin(v(0, 0.5, 0)));
        world.add(dynamic(BALL).position(0.65, 0, 2).velocity(v(-0.5, 0, 0)));
        assertThat(firstEnter().speed(0)).isCloseTo(0.5 * 2 + 0.5, within(0.02));
    }

    @Test
    void aStayHasNoSpeedAndASecondEnterHasItsOwn() {
        floor();
        BodyId ball = world.add(dynamic(BALL).position(0, 0.51, 0).velocity(v(0, -9, 0)));
        assertThat(firstEnter().speed(0)).isCloseTo(9, within(0.2));
        world.step();
        assertThat(world.events().speed(0)).isZero();
        world.setVelocity(ball, v(0, 2, 0));
        run(0.2);
        assertThat(firstEnter().speed(0)).isCloseTo(2, within(0.2));
    }

    @Test
    void itNamesTheChildAndTheTriangleThatARayFinds() {
        Floor.MESH.addTo(world);
        Hits hits = new Hits();
        world.query(Query.ray().from(5.3, 9, 2.1).along(0, -1, 0, 20), hits);
        world.add(dynamic(pair(v(2, -0.5, 0))).position(3.3, 1.5, 2.1));
        Events events = firstEnter();
        assertThat(List.of(events.childA(0), events.childB(0), events.triangle(0)))
                .containsExactly(-1, 1, hits.block().triangle());
    }

    @Test
    void twoDynamicCompoundsEachNameTheirChild() {
        weightless();
        world.add(dynamic(pair(v(2, 0, 0))));
        world.add(dynamic(pair(v(0, 3, 0))).position(2, 1.3, 0).velocity(v(0, -1, 0)));
        Events events = firstEnter();
        assertThat(List.of(events.childA(0), events.childB(0), events.triangle(0)))
                .containsExactly(1, 0, -1);
    }

    private static Shape pair(Vec3 second) {
        return Shape.compound(
                List.of(new Shape.Child(BALL, Vec3.ZERO, Quat.IDENTITY), new Shape.Child(BALL, second, Quat.IDENTITY)));
    }
}
