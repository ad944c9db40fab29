package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Solid.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Casts that start on a surface, run along one or aim at its seams. */
class SurfaceCastTest {
    private static final int TRIALS = Integer.getInteger("trials", 60);

    private final Hits hits = new Hits();
    private final BodySet set = new BodySet();
    private final Dice dice = new Dice(5);

    @ParameterizedTest
    @EnumSource
    void aRestingSweepSlidesOrLiftsButCannotSink(Floor floor) {
        for (Quat tilt : List.of(Quat.IDENTITY, Quat.fromAngles(20, 35, -10))) {
            Vec3 origin = tilt == Quat.IDENTITY ? Vec3.ZERO : v(1e6, 0, -1e6);
            Vec3 up = tilt.rotate(Vec3.Y);
            floor.addTo(set, origin, tilt, 0.6);
            for (int trial = 0; trial < 2 * TRIALS; trial++) {
                Solid probe = Solid.regular(Kind.CONVEX.get(trial % 5), 1);
                Quat turn = tilt.times(dice.oneIn(3) ? dice.rotation() : dice.gridRotation());
                double height = probe.reach(turn, up.times(-1)) - dice.pick(List.of(0.0, 1e-4, 0.005, 0.0095));
                Vec3 place = dice.oneIn(2) ? dice.gridPoint(4).times(0.5) : dice.point(2);
                Vec3 from = origin.plus(tilt.rotate(v(place.x(), height, place.z())));
                Query sweep = Query.sweep(probe.shape()).rotation(turn).from(from);
                Vec3 along =
                        tilt.times(Quat.aboutAxis(Vec3.Y, 15 * dice.below(24))).rotate(Vec3.X);

                assertThat(set.query(sweep.along(along, 8), hits))
                        .as("along, trial %d", trial)
                        .isFalse();
                assertThat(set.any(sweep, hits)).as("any, trial %d", trial).isFalse();
                assertThat(set.query(sweep.along(along.plus(up.times(0.01)), 8), hits))
                        .isFalse();
                assertThat(set.query(sweep.along(along.minus(up.times(0.1)), 8), hits))
                        .isTrue();
                assertThat(hits.block().distance()).isCloseTo(0, within(1e-3));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRestingSweepStillMeetsAKerb(Floor floor) {
        floor.addTo(set);
        BodyId kerb = set.add(BodyDef.of(Shape.box(1, 0.04, 9)).position(5.5, 0, 0));
        assertThat(set.query(Query.sweep(Shape.box(1, 1, 1)).from(0, 0.495, 0.3).along(Vec3.X, 9), hits))
                .isTrue();
        assertThat(hits.block().body()).isEqualTo(kerb);
        assertThat(hits.block().distance()).isCloseTo(4.5, within(1e-3));
        assertNear(hits.block().normal(), v(-1, 0, 0), 1e-3);
    }

    @Test
    void aTinyProbeOnAThinWallDoesNotRestOnItsFarSide() {
        set.add(BodyDef.of(Shape.box(9, 0.001, 9)).position(0, -0.0005, 20));
        Floor.MESH.addTo(set);
        for (double z : new double[] {0, 20}) {
            assertThat(set.query(
                            Query.sweep(Shape.sphere(0.002)).from(0, 0.002, z).along(0, -1, 0, 1), hits))
                    .isTrue();
        }
    }

    @Test
    void aRestingSweepMeetsAWallOfTheSameMesh() {
        double[] corners = {-9, 0, -9, -9, 0, 9, 4, 0, 9, 4, 0, -9, 4, 3, 9, 4, 3, -9};
        set.add(BodyDef.of(Shape.mesh(corners, new int[] {0, 1, 2, 0, 2, 3, 3, 2, 4, 3, 4, 5})));
        Query sweep = Query.sweep(Shape.capsule(0.5, 2)).from(0, 0.995, 0).along(Vec3.X, 9);
        assertThat(set.query(sweep, hits)).isTrue();
        assertThat(hits.block().distance()).isCloseTo(3.5, within(1e-3));
        assertThat(set.query(sweep.from(3.505, 0.995, 0).along(Vec3.Z, 5), hits))
                .as("along the corner")
                .isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aSweepThatLandsOnASeamGetsTheFloorsNormal(Floor floor) {
        floor.addTo(set);
        for (int trial = 0; trial < 2 * TRIALS; trial++) {
            Vec3 landing = dice.gridPoint(4).times(0.5);
            Vec3 path = v(dice.below(5) - 2, -1, dice.below(5) - 2);
            Query sweep =
                    Query.sweep(Solid.regular(Kind.CONVEX.get(trial % 5), 1).shape());
            set.query(sweep.from(v(landing.x(), 0.5, landing.z()).minus(path)).along(path, 9), hits);
            assertThat(hits.block().distance()).isCloseTo(path.length(), within(1e-3));
            // Where two solids meet edge to edge, the normal of either face is true, and so is any between.
            if (floor == Floor.MESH || floor == Floor.MESHES || floor == Floor.SLAB) {
                assertNear(hits.block().normal(), Vec3.Y, 0.01);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSweepSunkDeeperIsToldTheWayOut(Floor floor) {
        floor.addTo(set);
        for (Kind kind : Kind.CONVEX) {
            Query sweep = Query.sweep(Solid.regular(kind, 1).shape())
                    .from(0.47, 0.45, 0)
                    .along(Vec3.Y, 1);
            assertThat(set.query(sweep, hits)).isTrue();
            assertThat(hits.block().startedInside()).isTrue();
            Vec3 freed = v(0.47, 0.45, 0)
                    .plus(hits.block().normal().times(hits.block().depth() + 1e-3));
            BodyId blocker = hits.block().body();
            set.query(Query.overlap(Solid.regular(kind, 1).shape()).from(freed), hits);
            assertThat(Checks.touched(hits)).doesNotContain(blocker);
        }
    }

    @Test
    void nothingLeaksThroughTheEdgesAndCornersOfAMesh() {
        Quat turn = dice.rotation();
        Vec3 origin = v(1e6, 1e6, -1e6);
        set.add(BodyDef.of(Solid.ground(8, 8, SurfaceCastTest::hill).shape())
                .position(origin)
                .rotation(turn));
        List<Query> casts =
                List.of(Query.ray(), Query.sweep(Shape.sphere(1e-4)), Query.sweep(Shape.box(1e-4, 1e-4, 1e-4)));
        for (int trial = 0; trial < 30 * TRIALS; trial++) {
            Vec3 cell = dice.gridPoint(2);
            Vec3 next = cell.plus(dice.pick(List.of(Vec3.X, Vec3.Z, v(1, 0, 1))));
            double share = dice.oneIn(2) ? 0 : dice.between(0, 1);
            Vec3 target = onHill(cell).times(1 - share).plus(onHill(next).times(share));
            Vec3 back = dice.point(0.5).plus(v(0, dice.oneIn(2) ? 1 : -1, 0)).normalized();
            Query cast = casts.get(trial % 3).from(origin.plus(turn.rotate(target.plus(back.times(3)))));
            assertThat(set.query(cast.along(turn.rotate(back.times(-1)), 9), hits))
                    .isTrue();
            assertThat(hits.block().distance()).isCloseTo(3, within(trial % 3 == 0 ? 1e-4 : 1e-3));
            assertThat(hits.block().normal().dot(turn.rotate(back))).isPositive();
        }
    }

    private static double hill(double x, double z) {
        return 0.2 * Math.sin(x) * Math.cos(2 * z);
    }

    private static Vec3 onHill(Vec3 point) {
        return v(point.x(), hill(point.x(), point.z()), point.z());
    }

    @ParameterizedTest
    @EnumSource(names = {"BOX", "CYLINDER", "HULL", "COMPOUND", "MESH"})
    void aRayInThePlaneOfAFaceHits(Kind kind) {
        BodyId body = set.add(BodyDef.of(Solid.regular(kind, 2).shape()));
        for (int trial = 0; trial < TRIALS; trial++) {
            Quat turn = trial % 3 == 0 ? dice.gridRotation() : dice.rotation();
            Vec3 origin = dice.point(trial % 2 == 0 ? 10 : 1e6);
            set.place(body, origin, turn);
            Query ray = Query.ray().from(origin.plus(turn.rotate(v(-5, -1, 0)))).along(turn.rotate(Vec3.X), 9);
            assertThat(set.query(ray, hits)).as("trial %d", trial).isTrue();
            assertThat(hits.block().distance()).as("trial %d", trial).isCloseTo(4, within(1e-4));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRayFromInsideHitsAtOnceUnlessItIsInAMesh(Kind kind) {
        set.add(BodyDef.of(Solid.regular(kind, 2).shape()));
        for (double distance : new double[] {0, 9}) {
            boolean blocked = set.query(Query.ray().from(0.1, 0.6, 0).along(0, -1, 0, distance), hits);
            assertThat(blocked).isEqualTo(kind != Kind.MESH || distance > 0);
            if (blocked) {
                assertThat(hits.block().startedInside()).isEqualTo(kind != Kind.MESH);
                assertThat(hits.block().distance()).isCloseTo(kind == Kind.MESH ? 1.6 : 0, within(1e-9));
                assertThat(hits.block().fraction()).isCloseTo(kind == Kind.MESH ? 1.6 / 9 : 0, within(1e-9));
            }
        }
    }
}
