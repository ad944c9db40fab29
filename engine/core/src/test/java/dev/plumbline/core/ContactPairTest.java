package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Reference.Convex;
import dev.plumbline.core.Solid.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every pair of shapes that may collide, with each in turn as the one that was added first. */
class ContactPairTest extends Stage {
    static Stream<Arguments> pairs() {
        return Kind.SOLID.stream().flatMap(moving -> Kind.ALL.stream().map(other -> Arguments.of(moving, other)));
    }

    private List<Convex> parts(Solid solid, BodyId body) {
        return solid.partsAt(world.position(body), world.rotation(body));
    }

    private static double gap(List<Convex> some, List<Convex> others) {
        return some.stream()
                .mapToDouble(part -> Reference.gap(part, others))
                .min()
                .orElseThrow();
    }

    /** Adds two bodies in an order that alternates, and returns them in the order given. */
    private List<BodyId> addBoth(BodyDef one, BodyDef other, int trial) {
        if (trial % 2 == 0) {
            return List.of(world.add(one), world.add(other));
        }
        BodyId first = world.add(other);
        return List.of(world.add(one), first);
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void theyMeetWithinFiveMillimetresWithTheReferencesNormal(Kind movingKind, Kind otherKind) {
        Dice dice = new Dice(10L * movingKind.ordinal() + otherKind.ordinal());
        for (int trial = 0; trial < TRIALS / 2; trial++) {
            weightless();
            Solid moving = Solid.random(movingKind, dice, 1);
            Solid other = otherKind == Kind.MESH ? Solid.regular(otherKind, 1.5) : Solid.random(otherKind, dice, 1.5);
            Quat turn = dice.oneIn(3) ? dice.gridRotation() : dice.rotation();
            Quat otherTurn = dice.oneIn(3) ? dice.gridRotation() : dice.rotation();
            List<Convex> fixed = other.partsAt(Vec3.ZERO, otherTurn);
            Vec3 way = dice.direction();
            double wanted = trial % 4 < 2 ? 0.003 : 0.007;
            Vec3 at = way.times(4);
            for (int round = 0; round < 60; round++) {
                at = at.minus(way.times(gap(moving.partsAt(at, turn), fixed) - wanted));
            }
            if (gap(moving.partsAt(at, turn), fixed) > wanted + 1e-4) {
                continue;
            }
            List<BodyId> ids = addBoth(
                    dynamic(moving.shape()).position(at).rotation(turn),
                    BodyDef.of(other.shape()).rotation(otherTurn),
                    trial);
            world.step();

            Events events = world.events();
            assertNear(world.position(ids.get(0)), at, 1e-9);
            assertThat(events.size()).as("trial %d", trial).isEqualTo(wanted < 0.005 ? 1 : 0);
            if (events.size() == 1) {
                assertThat(events.a(0)).isEqualTo(ids.get(trial % 2));
                assertThat(events.pointCount(0)).isPositive();
                Convex point = Reference.point(events.point(0, 0));
                assertThat(Reference.gap(point, fixed)).as("trial %d", trial).isLessThan(0.012);
                assertThat(Reference.gap(point, parts(moving, ids.get(0))))
                        .as("trial %d", trial)
                        .isLessThan(0.012);
                Vec3 away = events.normal(0).times(trial % 2 == 0 ? -1 : 1);
                assertThat(gap(moving.partsAt(at.plus(away.times(1e-3)), turn), fixed))
                        .as("trial %d", trial)
                        .isGreaterThan(wanted + 5e-4);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void aCollisionKeepsMomentumGainsNoEnergyAndSinksLittle(Kind movingKind, Kind otherKind) {
        Dice dice = new Dice(10L * movingKind.ordinal() + otherKind.ordinal());
        for (int trial = 0; trial < TRIALS / 10; trial++) {
            weightless();
            Solid moving = Solid.regular(movingKind, 1);
            Solid other = Solid.regular(otherKind, 1.5);
            boolean free = otherKind != Kind.MESH;
            Vec3 way = dice.direction();
            Vec3 velocity = way.times(-dice.between(2, 8));
            List<BodyId> ids = addBoth(
                    dynamic(moving.shape())
                            .mass(2)
                            .position(way.times(2.3))
                            .rotation(dice.rotation())
                            .velocity(velocity),
                    BodyDef.of(other.shape())
                            .type(free ? BodyType.DYNAMIC : BodyType.STATIC)
                            .mass(3)
                            .rotation(dice.rotation()),
                    trial);
            String label = "trial " + trial;
            run(1, () -> {
                if (free) {
                    // Without ccd, two moving bodies are found only once they have closed by a tick's way.
                    double depth =
                            world.events().size() == 0 ? 0 : world.events().depth(0);
                    assertThat(depth).as(label).isLessThan(velocity.length() / 60 + 0.01);
                    return;
                }
                List<Convex> core = parts(moving, ids.get(0)).stream()
                        .map(part -> part.scaled(0.85))
                        .toList();
                assertThat(gap(core, parts(other, ids.get(1)))).as(label).isPositive();
            });
            Vec3 after = world.velocity(ids.get(0));
            assertThat(after.distanceTo(velocity)).as(label).isGreaterThan(0.1);
            assertThat(energy(moving, ids.get(0)) + (free ? energy(other, ids.get(1)) : 0))
                    .as(label)
                    .isLessThan(velocity.dot(velocity));
            if (free) {
                assertNear(after.times(2).plus(world.velocity(ids.get(1)).times(3)), velocity.times(2), 1e-6);
            }
        }
    }

    private double energy(Solid solid, BodyId body) {
        Vec3 spin = world.rotation(body).inverse().rotate(world.angularVelocity(body));
        double inertia = spin.length() == 0
                ? 0
                : solid.shape().inertiaAbout(spin) / solid.shape().volume();
        return world.mass(body) * (speed(body) * speed(body) + inertia * spin.dot(spin)) / 2;
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void oneRestsOnTheOtherAndSleeps(Kind topKind, Kind bottomKind) {
        for (int order = 0; order < 2; order++) {
            world = new World();
            BodyId top = addBoth(
                            dynamic(Solid.regular(topKind, 1).shape()).position(0, 1.6, 0),
                            BodyDef.of(Solid.regular(bottomKind, 2).shape()),
                            order)
                    .get(0);
            run(2);
            assertNear(world.position(top), v(0, 1.5, 0), 0.01);
            assertThat(world.isAsleep(top)).isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void aSensorOfOneShapeSeesTheOtherExactlyWhileTheyOverlap(Kind visitorKind, Kind sensorKind) {
        Dice dice = new Dice(10L * visitorKind.ordinal() + sensorKind.ordinal());
        Solid visitor = Solid.random(visitorKind, dice, 1);
        Solid zone = Solid.random(sensorKind, dice, 1.5);
        List<BodyId> ids = addBoth(
                kinematic(visitor.shape()),
                BodyDef.of(zone.shape()).sensor(true).rotation(dice.rotation()),
                sensorKind.ordinal());
        for (int trial = 0; trial < TRIALS; trial++) {
            world.move(
                    ids.get(0), dice.point(1), dice.rotation(), dice.pick(List.of(MoveKind.PLAIN, MoveKind.TELEPORT)));
            world.step();
            boolean overlap = gap(parts(visitor, ids.get(0)), parts(zone, ids.get(1))) == 0;
            assertThat(world.meetings().size()).as("trial %d", trial).isEqualTo(overlap ? 1 : 0);
        }
    }
}
