package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Reference.Convex;
import dev.plumbline.core.Solid.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Rays, sweeps and overlaps of every shape against every shape, held against the slow reference. */
class CastPairTest {
    private static final int TRIALS = Integer.getInteger("trials", 60);
    private static final Vec3 FAR = v(1e6, -1e6, 1e6);
    private static final double RAY_ERROR = 1e-4;
    private static final double SWEEP_ERROR = 1e-3;

    private final Hits hits = new Hits();

    /** One body. Its parts are about the origin, and the engine has all of it moved by the offset. */
    private record Target(BodySet set, List<Convex> parts, Vec3 offset) {
        static Target of(Solid solid, Quat rotation, int trial) {
            Vec3 offset = trial % 2 == 0 ? Vec3.ZERO : FAR;
            BodySet set = new BodySet();
            set.add(BodyDef.of(solid.shape()).position(offset).rotation(rotation));
            return new Target(set, solid.partsAt(Vec3.ZERO, rotation), offset);
        }

        double gap(Convex probe) {
            return Reference.gap(probe, parts);
        }

        double cast(Convex probe, Vec3 direction, double limit, double margin) {
            return parts.stream()
                    .mapToDouble(part -> Reference.cast(probe, direction, limit, part, margin))
                    .min()
                    .orElseThrow();
        }

        Convex partHit(Hit hit) {
            return parts.get(Math.max(0, Math.max(hit.child(), hit.triangle())));
        }
    }

    static Stream<Arguments> pairs() {
        return Kind.CONVEX.stream().flatMap(probe -> Kind.ALL.stream().map(body -> Arguments.of(probe, body)));
    }

    @ParameterizedTest
    @EnumSource
    void raysHitWhereTheReferenceDoes(Kind kind) {
        Dice dice = new Dice(kind.ordinal());
        int found = 0;
        for (int trial = 0; trial < 4 * TRIALS; trial++) {
            Target target = Target.of(Solid.random(kind, dice, 2), dice.rotation(), trial);
            Vec3 from = dice.direction().times(dice.oneIn(5) ? 1e4 : 5);
            Vec3 direction = dice.point(0.8).minus(from).normalized();
            Query ray = Query.ray().from(from.plus(target.offset)).along(direction.times(7), 2e4);
            double expected = target.cast(Reference.point(from), direction, 2e4, 0);
            assertThat(target.set.query(ray, hits)).as("trial %d", trial).isEqualTo(expected != Reference.MISS);
            if (hits.isBlocked()) {
                found++;
                assertThat(hits.block().distance()).as("trial %d", trial).isCloseTo(expected, within(RAY_ERROR));
                assertSeparates(target, Reference.point(from.plus(direction.times(expected))), direction, RAY_ERROR);
            }
        }
        assertThat(found).isGreaterThan(TRIALS / 2);
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void sweepsStopWhereTheReferenceDoes(Kind probeKind, Kind bodyKind) {
        Dice dice = new Dice(10L * probeKind.ordinal() + bodyKind.ordinal());
        int found = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            double size = dice.pick(List.of(0.2, 2.0, 2.0, 60.0));
            Target target = Target.of(Solid.random(bodyKind, dice, size), dice.rotation(), trial);
            Solid probe = Solid.random(probeKind, dice, dice.pick(List.of(0.05, 1.0, 3.0)));
            Quat turn = dice.rotation();
            Vec3 from = dice.direction().times(3 + size * (dice.oneIn(5) ? 200 : 2));
            Vec3 direction = dice.point(size / 3).minus(from).normalized();
            Query sweep = Query.sweep(probe.shape()).rotation(turn).from(from.plus(target.offset));
            double expected = target.cast(probe.at(from, turn), direction, 1e5, 0);
            assertThat(target.set.query(sweep.along(direction, 1e5), hits))
                    .as("trial %d", trial)
                    .isEqualTo(expected != Reference.MISS);
            if (hits.isBlocked()) {
                found++;
                assertThat(hits.block().distance()).as("trial %d", trial).isCloseTo(expected, within(SWEEP_ERROR));
                assertSeparates(target, probe.at(from.plus(direction.times(expected)), turn), direction, SWEEP_ERROR);
            }
        }
        assertThat(found).isGreaterThan(TRIALS / 5);
    }

    /** Levels are built on grids, where faces are parallel, axes line up and a simplex is often flat. */
    @ParameterizedTest
    @MethodSource("pairs")
    void sweepsOnAGridAreAsGood(Kind probeKind, Kind bodyKind) {
        Dice dice = new Dice(10L * probeKind.ordinal() + bodyKind.ordinal());
        for (int trial = 0; trial < TRIALS; trial++) {
            Target target = Target.of(Solid.regular(bodyKind, 1), dice.gridRotation(), trial);
            Solid probe = Solid.regular(probeKind, 1);
            Quat turn = dice.gridRotation();
            Vec3 step = dice.gridPoint(1);
            Vec3 direction = step.length() == 0 ? Vec3.Y : step.normalized();
            Vec3 from = dice.gridPoint(2).times(0.5).minus(direction.times(6));
            Query sweep = Query.sweep(probe.shape()).rotation(turn).from(from.plus(target.offset));
            boolean blocked = target.set.query(sweep.along(direction, 12), hits);
            // A cast that only grazes may hit or miss, so the answer lies between a wider probe's and a narrower one's.
            double earliest = target.cast(probe.at(from, turn), direction, 12, 1e-4);
            double latest = target.cast(Solid.regular(probeKind, 0.9998).at(from, turn), direction, 12, 0);
            assertThat(blocked ? hits.block().distance() : Reference.MISS)
                    .as("trial %d", trial)
                    .isBetween(earliest, latest);
        }
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void overlapsAgreeAndTheirDepthFreesTheShape(Kind probeKind, Kind bodyKind) {
        Dice dice = new Dice(10L * probeKind.ordinal() + bodyKind.ordinal());
        int inside = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            boolean grid = trial % 3 == 0;
            Solid body = grid ? Solid.regular(bodyKind, 1) : Solid.random(bodyKind, dice, 2);
            Target target = Target.of(body, grid ? dice.gridRotation() : dice.rotation(), trial);
            Solid probe = grid ? Solid.regular(probeKind, 1) : Solid.random(probeKind, dice, 1.5);
            Quat turn = grid ? dice.gridRotation() : dice.rotation();
            Vec3 at = grid ? dice.gridPoint(1).times(0.25) : dice.point(0.9);
            Query overlap = Query.overlap(probe.shape()).rotation(turn).from(at.plus(target.offset));
            target.set.query(overlap.measureDepth(true), hits);
            assertThat(hits.touchCount())
                    .as("trial %d", trial)
                    .isEqualTo(target.gap(probe.at(at, turn)) < 1e-8 ? 1 : 0);
            if (hits.touchCount() == 0 || hits.touch(0).depth() < 0.011) {
                continue;
            }
            inside++;
            Query sweep = Query.sweep(probe.shape()).rotation(turn).from(at.plus(target.offset));
            assertThat(target.set.query(sweep.along(dice.direction(), trial % 4), hits))
                    .isTrue();
            Hit hit = hits.block();
            assertThat(hit.startedInside()).isTrue();
            assertThat(hit.fraction()).isZero();
            Convex freed = probe.at(at.plus(hit.normal().times(hit.depth())), turn);
            assertThat(target.gap(freed)).as("trial %d", trial).isLessThan(SWEEP_ERROR);
            assertThat(target.gap(freed.scaled(0.998))).as("trial %d", trial).isPositive();
            for (int i = 0; i < 100 && body.shape().isConvex(); i++) {
                Vec3 way =
                        hit.normal().plus(dice.direction().times(i * i * 1e-3)).normalized();
                double needed =
                        target.parts.get(0).reach(way) + probe.at(at, turn).reach(way.times(-1));
                assertThat(hit.depth()).as("trial %d", trial).isLessThan(needed + SWEEP_ERROR);
            }
        }
        assertThat(inside).isGreaterThan(TRIALS / 4);
    }

    /** The block's point is on both shapes, and its normal is that of a plane between them that faces the cast. */
    private void assertSeparates(Target target, Convex probe, Vec3 direction, double error) {
        Hit hit = hits.block();
        Convex part = target.partHit(hit);
        Vec3 point = hit.point().minus(target.offset);
        Vec3 normal = hit.normal();
        assertNear(normal, normal.normalized(), 1e-9);
        assertThat(hit.startedInside()).isFalse();
        assertThat(normal.dot(direction)).isNegative();
        assertThat(Reference.gap(Reference.point(point), part).distance()).isLessThan(error);
        assertThat(Reference.gap(Reference.point(point), probe).distance()).isLessThan(error);
        assertThat(part.reach(normal) + probe.reach(normal.times(-1))).isCloseTo(0, within(error));
    }
}
