package dev.plumbline.scene.shape;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.edit.ShapeKind;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.SurfaceKind;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.geometry.Triangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Names what a new kind of shape still lacks, where the compiler cannot. */
class EveryShapeKindTest {
    private static final Scene NAMES = Scene.empty().withShapes(Map.of("crate", new ShapeDef.Box(1, 2, 3)));

    static Stream<ShapeDef> samples() {
        double[] corners = {0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2};
        return Stream.of(
                new ShapeDef.Box(1, 2, 3),
                new ShapeDef.Sphere(0.5),
                new ShapeDef.Capsule(0.5, 2),
                new ShapeDef.Cylinder(0.5, 2),
                new ShapeDef.Hull(corners),
                new ShapeDef.Mesh(corners, new int[] {0, 2, 1, 0, 1, 3}),
                new ShapeDef.HeightField(HeightGrid.of(
                        3,
                        2,
                        new double[][] {{0, 1, 0, Double.NaN}, {0.5, 2, 1, 0}, {0, 0, 1, 1}},
                        HeightGrid.Diagonal.FALLING)),
                new ShapeDef.Named("crate"),
                new ShapeDef.Compound(
                        List.of(new ShapeDef.Child(new ShapeDef.Named("crate"), Vec3.X, Rotation.ofAngles(0, 90, 0)))));
    }

    private static Scene holding(ShapeDef shape) {
        return NAMES.with(Body.of("thing", shape));
    }

    private static void assertSame(Bounds actual, Bounds expected) {
        assertThat(actual.min().distanceTo(expected.min()) + actual.max().distanceTo(expected.max()))
                .as("%s against %s", actual, expected)
                .isLessThan(1e-5);
    }

    @Test
    void everyKindHasASampleHere() {
        assertThat(samples().<Class<?>>map(ShapeDef::getClass))
                .as("EveryShapeKindTest.samples")
                .containsExactlyInAnyOrder(ShapeDef.class.getPermittedSubclasses());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void shapeJsonReadsWhatItWritesAndShapeRulesAcceptIt(ShapeDef shape) throws IOException {
        Scene scene = holding(shape);
        assertThat(Validator.check(scene)).isEmpty();
        assertThat(SceneFiles.parse(SceneFiles.toJson(scene), "sample")).isEqualTo(scene);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void thePublishedSchemaTakesIt(ShapeDef shape) throws IOException {
        ObjectMapper json = new ObjectMapper();
        Path file = Path.of(System.getProperty("plumbline.root"), "docs/scene.schema.json");
        JsonSchema schema =
                JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012).getSchema(json.readTree(file.toFile()));
        assertThat(schema.validate(json.readTree(SceneFiles.toJson(holding(shape)))))
                .as("docs/scene.schema.json")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void theTessellatorAgreesWithTheEngine(ShapeDef shape) {
        assertSame(
                Leaves.of(NAMES, shape, Pose.IDENTITY).bounds(),
                Shapes.build(NAMES, shape).bounds());
        for (Leaf leaf : Leaves.of(NAMES, shape, Pose.IDENTITY)) {
            assertThat(leaf.isConvex()).isEqualTo(leaf.collider().isConvex());
            assertSame(Bounds.around(leaf.vertices(new Tessellator(12))), leaf.bounds());
            List<Triangle> triangles = leaf.triangles(Tessellator.FINE);
            assertThat(triangles.size()).isBetween(1, Tessellator.FINE.maxTriangles(leaf.shape()));
            if (leaf.isConvex()) {
                // The divergence theorem gives the volume only if the surface is closed and faces out.
                double volume = triangles.stream()
                        .mapToDouble(t -> t.a().dot(t.b().cross(t.c())) / 6)
                        .sum();
                assertThat(volume / leaf.collider().volume())
                        .isBetween(leaf.surface() == SurfaceKind.ROUND ? 0.98 : 1 - 1e-9, 1 + 1e-9);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void shapeKindScalesItAndTurnsItIntoEveryOtherKind(ShapeDef shape) {
        Bounds before = Shapes.build(NAMES, shape).bounds();
        Scene doubled = Sizes.scaled(holding(shape), List.of("thing"), Pose.IDENTITY, new Vec3(2, 2, 2));
        assertSame(
                Leaves.inWorld(doubled, doubled.bodies().require("thing")).bounds(),
                new Bounds(before.min().times(2), before.max().times(2)));
        assertThat(ShapeKind.of(NAMES.resolve(shape)).isConvex())
                .isEqualTo(Shapes.build(NAMES, shape).isConvex());
        for (ShapeKind kind : ShapeKind.values()) {
            ShapeDef converted = kind.convert(NAMES, shape);
            assertThat(ShapeKind.of(converted)).isEqualTo(kind);
            assertThat(Validator.check(holding(converted))).as("%s", kind).isEmpty();
        }
    }
}
