package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The engine skips pairs that it has shown to be apart. None of these may stay skipped once they close. */
class LookAheadTest extends Stage {
    @Test
    void aPushCrossesAGapThatBoreNothingWithinTheSameTick() {
        for (double gap : new double[] {0.001, 0.004, 0.015}) {
            weightless();
            world.setSleep(false);
            BodyId first = world.add(dynamic(CUBE));
            BodyId second = world.add(dynamic(CUBE).position(1 + gap, 0, 0));
            run(0.1);
            world.setVelocity(first, new Vec3(3, 0, 0));
            world.step();
            assertThat(world.velocity(second).x()).isCloseTo(1.5, within(0.1));
            assertThat(world.position(second).x() - world.position(first).x()).isGreaterThan(0.995);
        }
    }

    @Test
    void aSpinClosesAGapThatBoreNothing() {
        weightless();
        world.setSleep(false);
        BodyId plank = world.add(dynamic(Shape.box(4, 0.2, 1)));
        BodyId above = world.add(dynamic(CUBE).position(1.5, 0.61, 0));
        run(0.1);
        world.setAngularVelocity(plank, new Vec3(0, 0, 2));
        world.step();
        assertThat(world.velocity(above).y()).isGreaterThan(0.3);
    }

    @Test
    void bodiesInFlightMeetWheneverAQueryFindsThemOverlapping() {
        Dice dice = new Dice(9);
        world.add(BodyDef.of(
                Solid.ground(12, 12, (x, z) -> (x * x + z * z) / 12).shape()));
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            shapes.add(Solid.regular(dice.pick(Solid.Kind.CONVEX), 0.8).shape());
            world.add(dynamic(shapes.get(i))
                    .position(1.5 * (i % 3 - 1), 2 + 1.5 * (i / 9), 1.5 * (i / 3 % 3 - 1))
                    .restitution(0.7));
        }
        Hits hits = new Hits();
        int overlaps = 0;
        for (int tick = 0; tick < 150; tick++) {
            world.step();
            Events meetings = world.meetings();
            Set<Set<BodyId>> met = new HashSet<>();
            for (int i = 0; i < meetings.size(); i++) {
                met.add(Set.of(meetings.a(i), meetings.b(i)));
            }
            for (int k = 0; k < shapes.size(); k++) {
                BodyId body = world.bodies().get(k + 1);
                world.query(
                        Query.overlap(shapes.get(k))
                                .from(world.position(body))
                                .rotation(world.rotation(body))
                                .ignore(body),
                        hits);
                for (int i = 0; i < hits.touchCount(); i++, overlaps++) {
                    assertThat(met)
                            .as("tick %d", tick)
                            .contains(Set.of(body, hits.touch(i).body()));
                }
            }
        }
        assertThat(overlaps).isGreaterThan(500);
    }
}
