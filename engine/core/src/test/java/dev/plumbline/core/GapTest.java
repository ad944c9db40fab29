package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GapTest {
    private static final Shape SHEET =
            Shape.mesh(new double[] {-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9}, new int[] {0, 1, 2, 0, 2, 3});

    private final BodySet set = new BodySet();

    @Test
    void aRayPassesBelowABox() {
        BodyId box = set.add(BodyDef.of(Shape.box(2, 2, 2)).position(5, 1.032, 0));

        Gap gap = set.gap(Query.ray().along(Vec3.X, 20), box);

        assertThat(gap.distance()).isCloseTo(0.032, within(1e-6));
        assertThat(gap.normal().y()).isCloseTo(-1, within(1e-3));
        assertThat(gap.travelled()).isBetween(3.99, 6.01);
        assertThat(set.gap(Query.ray().along(Vec3.Y, 20).from(5, -9, 0), box).distance())
                .isZero();
    }

    @Test
    void aSweptBallPassesACompoundOfBallsAsTheFormulaSays() {
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            List<Vec3> centres = List.of(point(random), point(random), point(random));
            Vec3 shift = point(random);
            Quat turn = Quat.aboutAxis(point(random), 77);
            BodyId body = set.add(BodyDef.of(Shape.compound(centres.stream()
                            .map(centre -> new Shape.Child(Shape.sphere(0.5), centre, Quat.IDENTITY))
                            .toList()))
                    .position(shift)
                    .rotation(turn));
            Vec3 from = point(random);
            Vec3 along = point(random).normalized();
            double expected = centres.stream()
                    .map(centre -> turn.rotate(centre).plus(shift).minus(from))
                    .mapToDouble(to -> to.distanceTo(along.times(Math.max(0, Math.min(12, to.dot(along))))) - 0.75)
                    .min()
                    .orElseThrow();

            assertThat(set.gap(Query.sweep(Shape.sphere(0.25)).from(from).along(along, 12), body)
                            .distance())
                    .isCloseTo(Math.max(0, expected), within(1e-6));
        }
    }

    @Test
    void bodiesOfAnyShapeHaveTheSameGapInBothOrders() {
        BodyId floor = set.add(BodyDef.of(SHEET).position(0, -1, 0));
        BodyId ceiling = set.add(BodyDef.of(SHEET).position(3, 400, 0));
        BodyId tilted = set.add(BodyDef.of(Shape.box(2, 2, 2)).position(1, 2, 1).rotation(Quat.aboutAxis(Vec3.Z, 45)));

        assertThat(set.gap(floor, ceiling).distance()).isCloseTo(401, within(1e-6));
        assertThat(set.gap(floor, tilted).distance()).isCloseTo(3 - Math.sqrt(2), within(1e-6));
        assertThat(set.gap(tilted, floor).distance()).isCloseTo(3 - Math.sqrt(2), within(1e-6));
        assertThat(set.gap(tilted, floor).point().y()).isCloseTo(-1, within(1e-6));
    }

    private static Vec3 point(Random random) {
        return new Vec3(random.nextDouble(-5, 5), random.nextDouble(-5, 5), random.nextDouble(-5, 5));
    }
}
