package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.Swatches;
import dev.plumbline.editor.viewport.content.Showing;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SubScene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.junit.jupiter.api.Test;

/** What is out of view is not drawn, and large meshes take their compact form. Neither may show in the picture. */
class CullingTest extends WindowTest {
    private static final int CELLS = 160;
    private static final Vec3 CORNER = new Vec3(-70, 0, -70);

    private static double height(double x, double z) {
        return 2 * Math.sin(x / 5) * Math.cos(z / 5);
    }

    private static Vec3 point(int vertex) {
        double x = vertex % (CELLS + 1) - CELLS / 2.0;
        double z = Math.floorDiv(vertex, CELLS + 1) - CELLS / 2.0;
        return new Vec3(x, height(x, z), z);
    }

    /** Hills of 51,200 triangles, which come in no order. */
    private static int[] corners() {
        List<int[]> triangles = new ArrayList<>();
        for (int cell = 0; cell < CELLS * CELLS; cell++) {
            int a = cell + cell / CELLS;
            triangles.add(new int[] {a, a + CELLS + 1, a + 1});
            triangles.add(new int[] {a + 1, a + CELLS + 1, a + CELLS + 2});
        }
        Collections.shuffle(triangles, new Random(1));
        return triangles.stream().flatMapToInt(Arrays::stream).toArray();
    }

    private static ShapeDef.Mesh soup(int[] corners) {
        return new ShapeDef.Mesh(
                Vec3.flatten(Arrays.stream(corners).mapToObj(CullingTest::point).toList()),
                IntStream.range(0, corners.length).toArray());
    }

    private void show(List<Body> bodies) {
        fx(() -> window.documents().show(Scene.empty().withBodies(Items.of(bodies)), "test", true));
        rest();
    }

    private void lookAt(Vec3 point, double distance) {
        fx(() -> editor.viewport().views().changeAll(camera -> camera.lookingAt(point, distance)));
        rest();
    }

    private static Stream<Node> below(Node node) {
        Stream<Node> children = node instanceof SubScene view
                ? Stream.of(view.getRoot())
                : node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), children.flatMap(CullingTest::below));
    }

    private static List<MeshView> meshes(Node node) {
        return below(node)
                .filter(each -> each instanceof MeshView view && view.getMesh() != null)
                .map(MeshView.class::cast)
                .toList();
    }

    private static double triangles(Stream<MeshView> views) {
        return views.map(view -> (TriangleMesh) view.getMesh())
                .mapToInt(mesh -> mesh.getFaces().size() / mesh.getFaceElementSize())
                .sum();
    }

    private static int[] pixels(Node node) {
        Image image = node.snapshot(null, null);
        int width = (int) image.getWidth();
        int[] argb = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, argb.length / width, PixelFormat.getIntArgbInstance(), argb, 0, width);
        return argb;
    }

    /** Each view draws at most this share of its triangles, and looks as it would if it drew them all. */
    private void expectCulled(double share) {
        fx(() -> {
            List<Node> views = below(window.viewport().area())
                    .filter(SubScene.class::isInstance)
                    .toList();
            assertThat(views).hasSize(editor.viewport().views().size());
            for (Node view : views) {
                List<MeshView> all = meshes(view);
                List<MeshView> hidden =
                        all.stream().filter(each -> !each.isVisible()).toList();
                assertThat(1 - triangles(hidden.stream()) / triangles(all.stream()))
                        .isPositive()
                        .isLessThan(share);
                int[] culled = pixels(view);
                assertThat(Arrays.stream(culled).distinct().count()).isGreaterThan(2);
                hidden.forEach(each -> each.setVisible(true));
                assertThat(Arrays.mismatch(pixels(view), culled))
                        .as("the first pixel that differs")
                        .isEqualTo(-1);
                hidden.forEach(each -> each.setVisible(false));
            }
        });
    }

    @Test
    void batchesAreOfNeighboursAndCulledInEveryView() {
        List<Body> blocks = new ArrayList<>(IntStream.range(0, 64 * 64)
                .mapToObj(i -> Body.of("block-" + i, new ShapeDef.Box(1, 1, 1))
                        .withPosition(CORNER.plus(new Vec3(3 * (i % 64), 0, 3 * (i / 64)))))
                .toList());
        Collections.shuffle(blocks, new Random(2));
        start(true);
        show(blocks);
        fx(() -> editor.viewport().views().split(4));
        lookAt(CORNER, 10);
        expectCulled(0.55);
        lookAt(CORNER.plus(new Vec3(0, 0, 189)), 10);
        expectCulled(0.8);
    }

    @Test
    void aBodyIsDrawnOnceItMovesIntoView() {
        start(true);
        Body still = Body.of("still", new ShapeDef.Box(1, 1, 1)).withPosition(new Vec3(0, -2, 0));
        show(List.of(
                still,
                Body.of("crate", new ShapeDef.Box(1, 1, 1))
                        .withType(BodyType.DYNAMIC)
                        .withGravityScale(0)
                        .withLinearDamping(0)
                        .withPosition(new Vec3(60, 0, 0))
                        .withVelocity(new Vec3(-60, 0, 0))));
        lookAt(Vec3.ZERO, 10);
        for (int tick : new int[] {1, 60, 120}) {
            fx(() -> editor.playback().seek(tick));
            rest();
            if (tick == 60) {
                assertThat(ask(() -> hasHue(drawnAt(Vec3.ZERO), 32))).isTrue();
            } else {
                expectCulled(0.6);
            }
        }
    }

    @Test
    void terrainIsCulledByPatch() {
        double[][] heights = new double[257][257];
        for (int i = 0; i < heights.length; i++) {
            int row = i;
            Arrays.setAll(heights[row], column -> height(column, row));
        }
        start(true);
        show(List.of(Body.of(
                "ground", new ShapeDef.HeightField(HeightGrid.of(256, 256, heights, HeightGrid.Diagonal.RISING)))));
        lookAt(new Vec3(-110, 0, -110), 15);
        expectCulled(0.8);
    }

    private List<Double> shading() {
        return ask(() -> Stream.of(new Vec3(-1.7, 0, 0.3), new Vec3(2.3, 0, -2.7), new Vec3(1.3, 0, 2.3))
                .map(offset -> CORNER.plus(offset))
                .map(at -> drawnAt(at.with(1, height(at.x(), at.z()))).getBrightness())
                .toList());
    }

    private void expectCompact() {
        assertThat(ask(() -> meshes(window.viewport().area())))
                .map(view -> (TriangleMesh) view.getMesh())
                .filteredOn(mesh -> mesh.getFaces().size() > 30_000)
                .isNotEmpty()
                .allMatch(mesh -> mesh.getVertexFormat().equals(VertexFormat.POINT_TEXCOORD))
                .as("each has about one point for two triangles")
                .allMatch(mesh ->
                        mesh.getPoints().size() / 3 < 0.6 * mesh.getFaces().size() / 6);
    }

    /** The triangles that the camera looks at, which are few enough to keep their normals. */
    private static int[] nearCorner(int[] corners) {
        return IntStream.range(0, corners.length)
                .filter(i -> point(corners[i - i % 3]).distanceTo(CORNER) < 8)
                .map(i -> corners[i])
                .toArray();
    }

    private void expectShading(List<Double> wanted) {
        List<Double> shown = shading();
        assertThat(Collections.max(wanted) - Collections.min(wanted)).isGreaterThan(0.02);
        IntStream.range(0, wanted.size()).forEach(i -> assertThat(shown.get(i)).isCloseTo(wanted.get(i), within(0.02)));
    }

    @Test
    void aLargeSoupIsCompactCulledAndLitLikeASmallOne() {
        start(true);
        show(List.of(Body.of("hills", soup(nearCorner(corners())))));
        lookAt(CORNER, 14);
        List<Double> wanted = shading();
        show(List.of(Body.of("hills", soup(corners()))));
        lookAt(CORNER, 14);
        expectShading(wanted);
        expectCompact();
        expectCulled(0.8);
    }

    private Path model(String name, int[] corners) throws IOException {
        StringBuilder obj = new StringBuilder();
        for (int i = 0; i < (CELLS + 1) * (CELLS + 1); i++) {
            Vec3 at = point(i);
            Vec3 normal = new Vec3(
                            height(at.x() - 0.5, at.z()) - height(at.x() + 0.5, at.z()),
                            1,
                            height(at.x(), at.z() - 0.5) - height(at.x(), at.z() + 0.5))
                    .normalized();
            obj.append("v " + at.x() + " " + at.y() + " " + at.z() + "\n");
            obj.append("vn " + normal.x() + " " + normal.y() + " " + normal.z() + "\n");
        }
        for (int i = 0; i < corners.length; i++) {
            obj.append(i % 3 == 0 ? "f " : " ")
                    .append(corners[i] + 1)
                    .append("//")
                    .append(corners[i] + 1);
            obj.append(i % 3 == 2 ? "\n" : "");
        }
        return Files.writeString(folder.resolve(name), obj);
    }

    @Test
    void largeArtIsCompactCulledAndLitLikeSmallArt() throws IOException {
        open(
                Swatches.body("small", model("small.obj", nearCorner(corners())), "") + ","
                        + Swatches.body("large", model("large.obj", corners()), ""),
                "");
        Body small = body("small");
        Body large = body("large");
        show(List.of(small));
        fx(() -> {
            editor.viewport().showing().set(Showing.ART);
            editor.viewport().toggle(Note.GRID);
        });
        lookAt(CORNER, 14);
        List<Double> wanted = shading();
        show(List.of(large));
        lookAt(CORNER, 14);
        expectShading(wanted);
        expectCompact();
        expectCulled(0.6);
    }
}
