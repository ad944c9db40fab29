package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.assertRefused;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.plumbline.core.Reference.Convex;
import dev.plumbline.core.Solid.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShapeTest {
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MESH")
    void massAndInertiaAgreeWithASumOverPoints(Kind kind) {
        Dice dice = new Dice(kind.ordinal());
        Solid solid = Solid.random(kind, dice, 2);
        Bounds bounds = solid.shape().bounds();
        Vec3 size = bounds.size();
        int samples = 30_000;
        List<Vec3> inside = new ArrayList<>();
        for (int i = 0; i < samples; i++) {
            // Steps by irrational shares fill the box more evenly than random points do.
            Vec3 share = v(i * 0.8191725133961645 % 1, i * 0.6710436067037893 % 1, i * 0.5497004779019703 % 1);
            Vec3 point = bounds.min().plus(v(share.x() * size.x(), share.y() * size.y(), share.z() * size.z()));
            for (Convex part : solid.parts()) {
                if (Reference.gap(Reference.point(point), part).distance() == 0) {
                    inside.add(point);
                }
            }
        }
        double each = size.x() * size.y() * size.z() / samples;
        Vec3 centre = inside.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / inside.size());
        assertThat(solid.shape().volume()).isCloseTo(each * inside.size(), withinPercentage(1));
        assertNear(solid.shape().centreOfMass(), centre, 0.005);
        for (int i = 0; i < 6; i++) {
            Vec3 axis = dice.direction();
            double inertia = inside.stream()
                    .mapToDouble(
                            p -> each * Math.pow(p.minus(centre).cross(axis).length(), 2))
                    .sum();
            assertThat(solid.shape().inertiaAbout(axis)).isCloseTo(inertia, withinPercentage(1.5));
        }
    }

    @Test
    void aHullFarFromItsOriginHasTheInertiaOfItsBox() {
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            corners.add(v(1e6 + (i & 1), 1e6 + (i & 2), (i & 4) - 1e6));
        }
        Shape hull = Solid.hull(corners).shape();
        assertThat(hull.volume()).isCloseTo(8, withinPercentage(1e-6));
        assertNear(hull.centreOfMass(), v(1e6 + 0.5, 1e6 + 1, 2 - 1e6), 1e-6);
        assertThat(hull.inertiaAbout(Vec3.X)).isCloseTo(8 * (4 + 16) / 12.0, withinPercentage(1e-4));
    }

    @Test
    void nestedCompoundsTurnTheirChildren() {
        Shape arm = Shape.compound(List.of(new Shape.Child(Shape.sphere(1), v(3, 0, 0), Quat.IDENTITY)));
        Shape whole = Shape.compound(List.of(new Shape.Child(arm, v(0, 1, 0), Quat.aboutAxis(Vec3.Y, 90))));
        assertNear(whole.centreOfMass(), v(0, 1, -3), 1e-12);
    }

    @Test
    void trianglesOfNoAreaAreLeftOutAndTheOthersKeepTheirIndices() {
        double[] corners = {0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 1};
        BodySet set = new BodySet();
        Hits hits = new Hits();
        set.add(BodyDef.of(Shape.mesh(corners, new int[] {0, 0, 0, 0, 3, 1})).position(0, 1, 0));
        set.add(BodyDef.of(Shape.mesh(corners, new int[] {0, 3, 1, 2, 2, 1, 0, 1, 2})));
        for (Query cast : List.of(Query.ray(), Query.sweep(Shape.sphere(0.1)))) {
            assertThat(set.query(cast.from(0, 5, 1).along(0, -1, 0, 9), hits)).isTrue();
            assertThat(hits.block().triangle()).isEqualTo(2);
        }
    }

    @Test
    void badShapesAreRefusedByName() {
        Shape ball = Shape.sphere(1);
        Shape.Child child = new Shape.Child(ball, Vec3.ZERO, Quat.IDENTITY);
        Shape many = Shape.compound(Collections.nCopies(300, child));
        assertRefused("sizeY", () -> Shape.box(1, -1, 1));
        assertRefused("radius", () -> Shape.sphere(Double.NaN));
        assertRefused("height", () -> Shape.capsule(1, 1.9));
        assertRefused("height", () -> Shape.cylinder(1, Double.POSITIVE_INFINITY));
        assertRefused("points", () -> Shape.hull(0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1));
        assertRefused("points", () -> Shape.hull(0, 0, 0, 1, 0, 0, 0, 0, 1, 1, Double.NaN, 1));
        assertRefused("triangles[2]", () -> Shape.mesh(new double[9], new int[] {0, 1, 3}));
        assertRefused("children", () -> Shape.compound(List.of()));
        assertRefused(
                "65,536",
                () -> Shape.compound(Collections.nCopies(300, new Shape.Child(many, Vec3.ZERO, Quat.IDENTITY))));
        assertRefused("shape", () -> Query.sweep(many));
        assertRefused(
                "type", () -> BodyDef.of(Solid.regular(Kind.MESH, 1).shape()).type(BodyType.DYNAMIC));
    }
}
