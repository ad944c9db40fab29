package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When pairs meet and part, and what their events say. */
class EventTest extends Stage {
    /** The next tick's enters and exits. */
    private List<String> changes() {
        world.step();
        List<String> changes = new ArrayList<>();
        Events events = world.events();
        for (int i = 0; i < events.size(); i++) {
            if (events.kind(i) != EventKind.STAY) {
                changes.add((events.kind(i) == EventKind.EXIT ? events.cause(i) : "ENTER") + " " + events.a(i) + " "
                        + events.b(i));
            }
        }
        return changes;
    }

    @Test
    void aContactBeginsAtFiveMillimetresAndEndsTwoCentimetresFurther() {
        weightless();
        floor();
        BodyId ball = world.add(dynamic(BALL).name("ball").position(0, 0.56, 0).velocity(v(0, -0.06, 0)));
        while (changes().isEmpty() && world.tick() < 100) {
            assertThat(world.position(ball).y()).isGreaterThan(0.5049);
        }
        assertThat(world.position(ball).y()).isBetween(0.5039, 0.5051);
        world.setVelocity(ball, v(0, 0.06, 0));
        while (changes().isEmpty() && world.tick() < 200) {
            assertThat(world.events().size()).isEqualTo(1);
        }
        assertThat(world.position(ball).y()).isBetween(0.5249, 0.5261);
    }

    @ParameterizedTest
    @EnumSource(names = {"SLAB", "MESH", "COMPOUND"})
    void aRestingContactBearsTheWeight(Floor floor) {
        floor.addTo(world);
        world.add(dynamic(CUBE).mass(10).position(0.2, 0.5, 0.3));
        run(0.4);
        Events events = world.events();
        assertThat(events.size()).isEqualTo(1);
        assertThat(events.impulse(0)).isCloseTo(10 * G / 60, withinPercentage(1));
        assertThat(events.depth(0)).isBetween(0.0, 0.005);
        assertThat(events.pointCount(0)).isGreaterThanOrEqualTo(4);
        assertNear(events.normal(0), Vec3.Y, 1e-6);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 30, 300})
    void aBounceIsOneEnterWithItsImpulseAndOneExit(double speed) {
        weightless();
        floor();
        world.add(dynamic(BALL).mass(2).restitution(1).position(0, 1.52, 0).velocity(v(0, -speed, 0)));
        List<EventKind> kinds = new ArrayList<>();
        double[] impulse = {0};
        run(1, () -> {
            if (world.events().size() > 0) {
                kinds.add(world.events().kind(0));
                impulse[0] += world.events().impulse(0);
            }
        });
        assertThat(kinds).filteredOn(kind -> kind != EventKind.STAY).containsExactly(EventKind.ENTER, EventKind.EXIT);
        assertThat(impulse[0]).isCloseTo(4 * speed, withinPercentage(2));
    }

    @ParameterizedTest
    @CsvSource({"true,true", "true,false", "false,true", "false,false"})
    void eachExitGivesItsCause(boolean sensor, boolean asleep) {
        weightless();
        Group wing = world.addGroup("wing");
        BodyId zone = world.add(BodyDef.of(Shape.box(99, 1, 9))
                .name("zone")
                .position(0, -0.999, 0)
                .sensor(sensor));
        List<BodyId> ids = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            ids.add(world.add(
                    dynamic(CUBE).name("c" + i).position(3 * i, 0, 0).layer(i).group(i == 1 ? "wing" : null)));
        }
        assertThat(changes()).hasSize(7);
        run(asleep ? 1 : 0);
        world.setVelocity(ids.get(6), v(0, 9, 0));
        world.setResponse(0, 5, Response.IGNORE);
        world.setType(ids.get(4), BodyType.STATIC);
        world.setMask(zone, ~(1L << 3));
        world.move(ids.get(2), v(6, 9, 0), MoveKind.TELEPORT);
        wing.unload();
        world.remove(ids.get(0));
        assertThat(changes())
                .containsExactly(
                        "REMOVED zone c0",
                        "UNLOADED zone c1",
                        "TELEPORTED zone c2",
                        "FILTERED zone c3",
                        "FILTERED zone c4",
                        "FILTERED zone c5",
                        "PARTED zone c6");
        world.setMask(zone, -1L);
        world.setResponse(5, 0, Response.BLOCK);
        wing.load();
        assertThat(changes()).containsExactly("ENTER zone c1", "ENTER zone c3", "ENTER zone c5");
    }

    @Test
    void whoMeetsWhomFollowsTheRules() {
        for (int bits = 0; bits < 9 * 4 * 3; bits++) {
            BodyType first = BodyType.values()[bits % 3];
            BodyType second = BodyType.values()[bits / 3 % 3];
            boolean firstSenses = bits / 9 % 2 == 1;
            boolean secondSenses = bits / 18 % 2 == 1;
            Response response = Response.values()[bits / 36];
            boolean expected;
            if (response == Response.IGNORE || (firstSenses && secondSenses)) {
                expected = false;
            } else if (firstSenses || secondSenses) {
                expected = (firstSenses ? second : first) != BodyType.STATIC;
            } else if (response == Response.TOUCH) {
                expected = first != BodyType.STATIC || second != BodyType.STATIC;
            } else {
                expected = first == BodyType.DYNAMIC || second == BodyType.DYNAMIC;
            }

            weightless();
            world.setResponse(40, 2, response);
            world.add(BodyDef.of(CUBE)
                    .name("first")
                    .type(first)
                    .sensor(firstSenses)
                    .layer(2));
            BodyId other = world.add(BodyDef.of(CUBE)
                    .name("second")
                    .type(second)
                    .sensor(secondSenses)
                    .layer(40)
                    .position(0.99, 0, 0));
            assertThat(changes())
                    .as("case %d", bits)
                    .isEqualTo(
                            expected ? List.of(secondSenses ? "ENTER second first" : "ENTER first second") : List.of());
            if (firstSenses || secondSenses || response != Response.BLOCK) {
                assertNear(world.position(other), v(0.99, 0, 0), 0);
            }
        }
    }

    @Test
    void aSensorThatArrivesSeesASleeperWithoutWakingIt() {
        weightless();
        BodyId crate = world.add(dynamic(CUBE).name("crate"));
        run(1);
        BodyId zone = world.add(kinematic(BALL).name("zone").sensor(true));
        assertThat(changes()).containsExactly("ENTER zone crate");
        world.move(zone, v(5, 0, 0), MoveKind.PLAIN);
        assertThat(changes()).containsExactly("PARTED zone crate");
        assertThat(world.isAsleep(crate)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"true,PLAIN,true", "false,PLAIN,false", "true,TELEPORT,false", "true,SWEEP,true"})
    void onlyCcdShowsASensorWhatCrossedItWithinATick(boolean ccd, MoveKind kind, boolean seen) {
        world.add(BodyDef.of(Shape.box(0.01, 4, 4)).name("gate").sensor(true).position(5, 0, 0));
        world.move(world.add(kinematic(BALL).name("ball").ccd(ccd)), v(9, 0, 0), kind);
        assertThat(changes()).isEqualTo(seen ? List.of("ENTER gate ball") : List.of());
        assertThat(changes()).isEqualTo(seen ? List.of("PARTED gate ball") : List.of());
    }

    @Test
    void aSensorBehindAWallNeverSeesTheBullet() {
        weightless();
        block(v(3, -2, -2), v(3.1, 2, 2));
        world.add(BodyDef.of(CUBE).name("behind").sensor(true).position(5, 0, 0));
        world.add(BodyDef.of(CUBE).name("before").sensor(true).position(1.5, 0, 0));
        world.add(dynamic(Shape.sphere(0.02)).name("bullet").ccd(true).velocity(v(600, 0, 0)));
        List<String> all = new ArrayList<>(changes());
        all.addAll(changes());
        assertThat(all).contains("ENTER before bullet").noneMatch(change -> change.contains("behind"));
    }

    @Test
    void noneOfThousandsIsDropped() {
        BodyId zone = world.add(BodyDef.of(Shape.box(400, 9, 400)).sensor(true));
        for (int i = 0; i < 5000; i++) {
            world.add(kinematic(BALL).position(2 * (i % 70), 0, 2 * (i / 70)));
        }
        assertThat(changes()).hasSize(5000);
        world.remove(zone);
        assertThat(changes()).hasSize(5000).allMatch(change -> change.startsWith("REMOVED"));
    }
}
