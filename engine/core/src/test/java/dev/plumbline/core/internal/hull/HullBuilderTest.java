package dev.plumbline.core.internal.hull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HullBuilderTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "1, 1e-7, 0", "0.001, 1e-10, 0", "1000, 1e-7, 0", "1, 1e-7, 1e6", "0.001, 0, 1e5"})
    void aNoisyLatticeCubeHasSixFaces(double size, double noise, double away) {
        for (int round = 0; round < 20; round++) {
            Vec3 u = round == 0 ? Vec3.X : direction();
            Vec3 v = round == 0 ? Vec3.Y : u.cross(direction()).normalized();
            List<Vec3> points = new ArrayList<>();
            for (int i = 0; i < 250; i++) {
                Vec3 lattice =
                        u.times(i % 5).plus(v.times(i / 5 % 5)).plus(u.cross(v).times(i / 25 % 5));
                points.add(
                        lattice.times(size / 4).plus(direction().times(noise)).plus(new Vec3(away, -away, away)));
            }
            Polytope hull = checked(points, 2e-5 * Math.min(size, 1));
            assertThat(hull.planes).hasSize(6 * 4);
            assertThat(hull.vertices).hasSize(8 * 3);
        }
    }

    @Test
    void smallCloudsHaveTheFacesThatBruteForceFinds() {
        for (int round = 0; round < 200; round++) {
            // Small whole numbers give many repeated, collinear and coplanar points.
            List<Vec3> points = cloud(14, () -> new Vec3(random.nextInt(4), random.nextInt(4), random.nextInt(4)));
            List<Vec3> normals = new ArrayList<>();
            for (Vec3 a : points) {
                for (Vec3 b : points) {
                    for (Vec3 c : points) {
                        Vec3 n = b.minus(a).cross(c.minus(a));
                        if (n.length() > 0
                                && points.stream().allMatch(p -> p.minus(a).dot(n) <= 0)
                                && normals.stream().noneMatch(m -> m.distanceTo(n.normalized()) < 1e-9)) {
                            normals.add(n.normalized());
                        }
                    }
                }
            }
            assertThat(checked(points, 1e-12).planes).hasSize(4 * normals.size());
        }
    }

    @Test
    void noiseNearTheToleranceStillGivesAClosedConvexSurface() {
        for (int round = 0; round < 240; round++) {
            double noise = Math.pow(10, -7 + 4 * random.nextDouble());
            Vec3 stretch = new Vec3(1, round % 4 == 0 ? 1e-3 : 1, round % 8 < 2 ? 1e-3 : 1);
            int kind = round % 3;
            List<Vec3> points = cloud(150, () -> {
                Vec3 d = direction();
                Vec3 ring = new Vec3(d.x(), 0, d.z()).normalized();
                Vec3 p = kind == 0
                        ? new Vec3(random.nextInt(4) / 3.0, random.nextInt(4) / 3.0, random.nextInt(4) / 3.0)
                        : kind == 1 ? ring.plus(Vec3.Y.times(random.nextInt(3))) : d.y() > 0.8 ? Vec3.Y : ring;
                return new Vec3(p.x(), p.y() * stretch.y(), p.z() * stretch.z())
                        .plus(direction().times(noise));
            });
            checked(points, 2e-5);
        }
    }

    @Test
    void aDenseSphereKeepsItsPoints() {
        Polytope hull = HullBuilder.build(flatten(cloud(10_000, this::direction)));
        assertClosed(hull);
        assertThat(hull.vertices.length / 3).isGreaterThan(9_900);
    }

    @Test
    void aPrismHasTwoCapsAndAFaceForEachSide() {
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i < 128; i++) {
            points.add(new Vec3(Math.cos(i / 2 * Math.PI / 32), i % 2, Math.sin(i / 2 * Math.PI / 32)));
        }
        assertThat(checked(points, 1e-7).planes).hasSize(66 * 4);
    }

    @Test
    void pointsWithoutVolumeAreRefusedWithTheCause() {
        assertRefused(cloud(3, this::direction), "at least 4 points");
        assertRefused(cloud(9, () -> Vec3.X), "one place");
        assertRefused(cloud(9, () -> Vec3.ZERO), "one place");
        assertRefused(cloud(9, () -> new Vec3(1, 2, 3).times(random.nextDouble())), "collinear");
        assertRefused(
                cloud(
                        9,
                        () -> direction()
                                .cross(new Vec3(1, 2, 3))
                                .plus(direction().times(1e-8))),
                "flat");
        assertRefused(List.of(Vec3.X, Vec3.Y, new Vec3(0, Double.NaN, 0), Vec3.Z), "point 2");
    }

    private static void assertRefused(List<Vec3> points, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HullBuilder.build(flatten(points)))
                .withMessageContaining(cause);
    }

    private static Polytope checked(List<Vec3> points, double tolerance) {
        Polytope hull = HullBuilder.build(flatten(points));
        assertClosed(hull);
        double worst = 0;
        double tightestTurn = 1;
        for (int face = 0; face < hull.planes.length / 4; face++) {
            Vec3 normal = at(hull.planes, 4 * face);
            double offset = hull.planes[4 * face + 3];
            for (Vec3 point : points) {
                worst = Math.max(worst, normal.dot(point) - offset);
            }
            for (int i = 0; i < hull.faceStart[face + 1] - hull.faceStart[face]; i++) {
                Vec3 a = at(hull.vertices, 3 * corner(hull, face, i));
                Vec3 b = at(hull.vertices, 3 * corner(hull, face, i + 1));
                Vec3 c = at(hull.vertices, 3 * corner(hull, face, i + 2));
                worst = Math.max(worst, Math.abs(normal.dot(a) - offset));
                tightestTurn =
                        Math.min(tightestTurn, b.minus(a).cross(c.minus(b)).dot(normal));
            }
        }
        assertThat(worst).as("distance from a plane").isLessThan(tolerance);
        assertThat(tightestTurn).as("faces turn left at each corner").isPositive();
        return hull;
    }

    private static void assertClosed(Polytope hull) {
        int faces = hull.faceStart.length - 1;
        Map<List<Integer>, Integer> faceOfEdge = new HashMap<>();
        for (int face = 0; face < faces; face++) {
            for (int i = 0; i < hull.faceStart[face + 1] - hull.faceStart[face]; i++) {
                faceOfEdge.put(List.of(corner(hull, face, i), corner(hull, face, i + 1)), face);
            }
        }
        Map<List<Integer>, Integer> listed = new HashMap<>();
        for (int i = 0; i < hull.edges.length; i += 4) {
            listed.put(List.of(hull.edges[i], hull.edges[i + 1]), hull.edges[i + 2]);
            listed.put(List.of(hull.edges[i + 1], hull.edges[i]), hull.edges[i + 3]);
        }
        assertThat(faceOfEdge.size()).isEqualTo(hull.faceVertices.length);
        assertThat(listed.equals(faceOfEdge)).as("edges match faces").isTrue();
        assertThat(hull.vertices.length / 3 - hull.edges.length / 4 + faces).isEqualTo(2);
    }

    private static int corner(Polytope hull, int face, int i) {
        return hull.faceVertices[hull.faceStart[face] + i % (hull.faceStart[face + 1] - hull.faceStart[face])];
    }

    private static Vec3 at(double[] numbers, int i) {
        return new Vec3(numbers[i], numbers[i + 1], numbers[i + 2]);
    }

    private static List<Vec3> cloud(int count, Supplier<Vec3> point) {
        return Stream.generate(point).limit(count).toList();
    }

    private static double[] flatten(List<Vec3> points) {
        return points.stream()
                .flatMapToDouble(p -> DoubleStream.of(p.x(), p.y(), p.z()))
                .toArray();
    }

    private Vec3 direction() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalized();
    }
}
