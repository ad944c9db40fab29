package dev.plumbline.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class VectorMathTest {
    private final Random random = new Random(7);

    @Test
    void vectorsGiveWorkedAnswers() {
        Vec3 v = new Vec3(1, -5, 3);
        assertEquals(new Vec3(1, -5, 9), v.with(2, 9));
        assertEquals(new Vec3(2, -15, 12), v.scaled(new Vec3(2, 3, 4)));
        assertEquals(new Vec3(2, -3, 3), v.lerp(new Vec3(5, 3, 3), 0.25));
        assertEquals(
                List.of(-5.0, 3.0, 5.0),
                List.of(v.minComponent(), v.maxComponent(), v.abs().get(1)));
        assertEquals(new Vec3(0, -1, 0), v.nearestAxis());
        assertEquals(45, Vec3.X.degreesTo(new Vec3(2, 2, 0)), 1e-12);
        double[] xyz = {1, -5, 3, 0, 0, 1};
        assertEquals(List.of(v, Vec3.Z), Vec3.listOf(xyz));
        assertArrayEquals(xyz, Vec3.flatten(List.of(v, Vec3.Z)));
    }

    @Test
    void aPoseTurnsAndThenMoves() {
        Quat quarter = Quat.aboutAxis(Vec3.Y, 90);
        assertNear(new Vec3(10, 0, -1), new Pose(new Vec3(10, 0, 0), quarter).apply(Vec3.X));
        assertNear(new Vec3(1, 0, -2), Pose.turning(Vec3.X, quarter).apply(new Vec3(3, 0, 0)));
    }

    @Test
    void aPoseBetweenTwoTurnsTheShortWay() {
        Pose to = new Pose(new Vec3(4, 0, 0), Quat.aboutAxis(Vec3.Y, 240));
        Pose between = Pose.IDENTITY.lerp(to, 0.75);
        assertNear(new Vec3(3, 0, 0), between.position());
        assertNear(Vec3.Z, between.axis(0));
    }

    @Test
    void posesComposeAndInvert() {
        for (int i = 0; i < 100; i++) {
            Pose a = pose();
            Pose b = pose();
            Vec3 point = vector();
            assertNear(a.apply(b.apply(point)), a.times(b).apply(point));
            assertNear(point, a.inverse().apply(a.apply(point)));
            assertNear(
                    a.rotation().rotate(point),
                    Quat.fromAxes(a.axis(0), a.axis(1)).rotate(point));
        }
    }

    @Test
    void theTurnBetweenDirectionsJoinsThemEvenIfTheyAreOpposite() {
        for (int i = 0; i < 100; i++) {
            Vec3 from = vector().normalized();
            Vec3 to = i % 4 == 0 ? from.negated() : vector().normalized();
            assertNear(to, Quat.between(from, to).rotate(from));
            assertEquals(0, from.dot(from.perpendicular()), 1e-12);
        }
    }

    @Test
    void aTransformedBoxIsTheBoxAroundItsTransformedCorners() {
        for (int i = 0; i < 100; i++) {
            Bounds box = Bounds.around(List.of(vector(), vector()));
            Pose pose = pose();
            Bounds expected =
                    Bounds.around(box.corners().stream().map(pose::apply).toList());
            assertNear(expected.min(), box.transformed(pose).min());
            assertNear(expected.max(), box.transformed(pose).max());
        }
    }

    @Test
    void aBoxContainsItsSurfaceAndNothingBeyond() {
        Bounds box = Bounds.ofSize(new Vec3(2, 4, 6));
        assertTrue(box.contains(new Vec3(1, -2, 3)));
        assertFalse(box.contains(new Vec3(0, -2.1, 0)));
        assertTrue(box.expanded(Vec3.Y).contains(new Vec3(0, -2.1, 0)));
        assertThrows(IllegalArgumentException.class, () -> Bounds.around(List.of()));
    }

    @Test
    void boxesOverlapIfTheyShareAPoint() {
        Bounds box = Bounds.ofSize(new Vec3(2, 2, 2));
        for (int axis = 0; axis < 3; axis++) {
            for (int side = -1; side <= 1; side += 2) {
                Vec3 way = Vec3.unit(axis).times(side);
                assertTrue(box.overlaps(box.transformed(Pose.at(way.times(2)))));
                assertFalse(box.overlaps(box.transformed(Pose.at(way.times(2.01)))));
            }
        }
    }

    @Test
    void theMeanOfABoxsCornersIsItsCentre() {
        assertEquals(new Vec3(2, 3, 4), Vec3.mean(new Bounds(new Vec3(1, 1, 1), new Vec3(3, 5, 7)).corners()));
    }

    private Vec3 vector() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    private Pose pose() {
        return new Pose(vector(), Quat.aboutAxis(vector(), 360 * random.nextDouble()));
    }

    private static void assertNear(Vec3 expected, Vec3 actual) {
        assertEquals(0, expected.distanceTo(actual), 1e-9, () -> expected + " against " + actual);
    }
}
