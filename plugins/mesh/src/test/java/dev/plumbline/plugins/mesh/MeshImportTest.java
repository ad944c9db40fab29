package dev.plumbline.plugins.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Meshes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshImportTest {
    private static final String QUAD = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4\n";
    private static final String FACET =
            "facet normal 0 0 1\n outer loop\n vertex 0 0 0\n vertex %s\n vertex %s\n endloop\nendfacet\n";

    @TempDir
    Path folder;

    private Formats.Imported read(String name, byte[] bytes, Map<String, String> options) throws IOException {
        return Formats.importFile(Files.write(folder.resolve(name), bytes), null, options);
    }

    private Scene obj(String text) throws IOException {
        return read("level.obj", text.getBytes(StandardCharsets.UTF_8), Map.of())
                .scene();
    }

    private static ShapeDef.Mesh mesh(Scene scene) {
        assertThat(scene.bodies()).hasSize(1);
        return (ShapeDef.Mesh) scene.bodies().get(0).shape();
    }

    /** A box as an OBJ object. */
    private static String box(String name, Vec3 size, Pose pose) {
        StringBuilder text = new StringBuilder("o " + name + "\n");
        for (int i = 0; i < 8; i++) {
            Vec3 p = pose.apply(
                    new Vec3(size.x() * ((i & 1) - 0.5), size.y() * ((i >> 1 & 1) - 0.5), size.z() * ((i >> 2) - 0.5)));
            text.append("v " + p.x() + " " + p.y() + " " + p.z() + "\n");
        }
        return text + "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
    }

    private static String cube(String name) {
        return box(name, new Vec3(1, 1, 1), Pose.IDENTITY);
    }

    @Test
    void aQuadBecomesTwoTrianglesNamedAfterTheFile() throws IOException {
        Scene scene = obj(QUAD);
        assertThat(scene.bodies().get(0).id()).isEqualTo("level");
        assertThat(mesh(scene).vertices()).containsExactly(0, 0, 0, 2, 0, 0, 2, 1, 0, 0, 1, 0);
        assertThat(mesh(scene).triangles()).containsExactly(0, 1, 2, 0, 2, 3);
    }

    @Test
    void filesAsPeopleSaveThemReadLikeACleanOne() throws IOException {
        String messy = "# C:\\art\\\nmtllib missing.mtl\n\tV 0 0 0 1\nv 2e0 0 0 # corner\nvt 0 0\nv +2. 1 0\nv 0 1 .0\n"
                + "f -4/1/1 2//1 \\\n 3/1 -1";
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            for (String ending : List.of("\n", "\r\n", "\r")) {
                byte[] bytes = ("\uFEFF" + messy.replace("\n", ending)).getBytes(charset);
                assertThat(mesh(read("LEVEL.OBJ", bytes, Map.of()).scene())).isEqualTo(mesh(obj(QUAD)));
            }
        }
        byte[] latin = ("o Tür \"1\"/a\n" + QUAD).getBytes(StandardCharsets.ISO_8859_1);
        assertThat(read("a.obj", latin, Map.of()).scene().bodies().get(0).id()).isEqualTo("Tür \"1\"/a");
    }

    @Test
    void optionsScaleTurnFlipAndMerge() throws IOException {
        byte[] two = ("g a\n" + QUAD + "g b\nv 0 0 35\nf 1 2 5\n").getBytes(StandardCharsets.UTF_8);
        assertThat(read("two.obj", two, Map.of()).scene().bodies())
                .extracting(Body::id)
                .containsExactly("a", "b");
        ShapeDef.Mesh mesh =
                mesh(read("two.obj", two, Map.of("scale", "0.01", "up", "Z", "winding", "flip", "bodies", "one"))
                        .scene());
        assertThat(mesh.vertices())
                .containsExactly(0, 0, 0, .02, 0, 0, .02, 0, -.01, 0, 0, -.01, 0, 0, 0, .02, 0, 0, 0, .35, 0);
        assertThat(mesh.triangles()).containsExactly(0, 2, 1, 0, 3, 2, 4, 6, 5);
        assertThatThrownBy(() -> read("two.obj", two, Map.of("scale", "0,01")))
                .hasMessageContaining("scale must be a number above 0");
        assertThatThrownBy(() -> read("two.obj", two, Map.of("size", "1"))).hasMessageContaining("no option size");
        assertThatThrownBy(() -> read("two.fbx", two, Map.of())).hasMessageContaining("obj (.obj), ");
    }

    @Test
    void concaveFacesCoverExactlyTheirOwnArea() throws IOException {
        Random random = new Random(7);
        for (int round = 0; round < 100; round++) {
            int count = 4 + random.nextInt(30);
            Quat turn = Quat.fromAngles(random.nextInt(360), random.nextInt(360), random.nextInt(360));
            double[] radii = random.doubles(count, 0.2, 3).toArray();
            StringBuilder text = new StringBuilder();
            String face = "f";
            double area = 0;
            for (int i = 0; i < count; i++) {
                Vec3 p = turn.rotate(Quat.aboutAxis(Vec3.Z, 360.0 * i / count).rotate(Vec3.X.times(radii[i])));
                text.append("v " + (p.x() + 5000) + " " + p.y() + " " + p.z() + "\n");
                face += " " + (i + 1);
                area += radii[i] * radii[(i + 1) % count] * Math.sin(2 * Math.PI / count) / 2;
            }
            ShapeDef.Mesh mesh = mesh(obj(text + face));
            double[] areas = IntStream.range(0, mesh.triangleCount())
                    .mapToDouble(t -> Meshes.normal(mesh.vertices(), mesh.triangles(), 3 * t)
                                    .dot(turn.rotate(Vec3.Z))
                            / 2)
                    .toArray();
            assertThat(Arrays.stream(areas).min().orElseThrow()).isGreaterThan(-1e-9);
            assertThat(Arrays.stream(areas).sum()).isCloseTo(area, within(1e-8));
        }
    }

    @Test
    void aFaceMayHaveAHoleAndCornersAlongItsEdges() throws IOException {
        // A 4 m square with a corner halfway along one side, and a 2 m hole that a doubled edge leads to.
        ShapeDef.Mesh mesh =
                mesh(obj("v 0 0 0\nv 2 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nv 1 1 0\nv 1 3 0\nv 3 3 0\nv 3 1 0\n"
                        + "f 1 2 3 4 5 1 6 7 8 9 6"));

        assertThat(mesh.vertexCount()).isEqualTo(9);
        assertThat(IntStream.range(0, mesh.triangleCount())
                        .mapToDouble(t -> Meshes.normal(mesh.vertices(), mesh.triangles(), 3 * t)
                                        .length()
                                / 2)
                        .sum())
                .isEqualTo(12);
    }

    @Test
    void aFaceThatCrossesItselfIsKeptAndListed() throws IOException {
        byte[] bowTie = "v 0 0 0\nv 3 2 0\nv 3 0 0\nv 0 1 0\nf 1 2 3 4".getBytes(StandardCharsets.UTF_8);

        Formats.Imported imported = read("tie.obj", bowTie, Map.of());

        assertThat(mesh(imported.scene()).triangleCount()).isEqualTo(2);
        assertThat(imported.losses())
                .singleElement()
                .asString()
                .startsWith("rough: \"tie\": a face that crosses itself");
    }

    @Test
    void unrealNamesReplaceTheirOwnMeshAlone() throws IOException {
        Pose pose = new Pose(new Vec3(4, 5, 6), Quat.fromAngles(10, 20, 30));
        Scene scene = obj(cube("Floor")
                + cube("Rock")
                + cube("UCX_Rock_01")
                + box("UBX_Door", new Vec3(1, 2, 3), pose)
                + cube("USP_Ball")
                + box("UCP_Post", new Vec3(6, 0.6, 0.8), Pose.IDENTITY));
        assertThat(scene.bodies()).extracting(Body::id).containsExactly("Floor", "Rock_01", "Door", "Ball", "Post");
        assertThat(((ShapeDef.Hull) scene.bodies().get(1).shape()).pointCount()).isEqualTo(8);
        Vec3 size = ((ShapeDef.Box) scene.bodies().get(2).shape()).size();
        assertThat(new double[] {size.x(), size.y(), size.z()}).containsExactlyInAnyOrder(1, 2, 3);
        assertThat(scene.bodies().get(2).position()).isEqualTo(pose.position());
        assertThat(((ShapeDef.Sphere) scene.bodies().get(3).shape()).radius()).isCloseTo(Math.sqrt(0.75), within(1e-9));
        Body post = scene.bodies().get(4);
        assertThat(post.shape()).isEqualTo(new ShapeDef.Capsule(0.5, 6));
        assertThat(Math.abs(post.rotation().quat().rotate(Vec3.Y).x())).isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({
        "Rock_Cube.001, Rock-convcol_Cube.002, Rock",
        "Rock_Cube.001, Rock-convcolonly.001_Boulder, Rock.001",
        "Rock_Cube.001, Rock_convcol_Cube, Rock",
        "Rock_Cube.001, UCX_Rock_01_Cube.002, Rock_01_Cube.002",
        "group1 ns:x, group1 ns:UCX_x, x",
        "ns:x art, ns:UCX_x_02 colliders, x_02 colliders",
        "x group1, UCX_x_01 group1, x_01 group1",
        "Rock, Rock-convcol2, Rock2",
        "Rock, Rock$convcol left, Rock left",
        "walk-navmesh, Rock_convcol01, Rock01"
    })
    void marksAreFoundAmongWhatModellersAddToNames(String visible, String marked, String id) throws IOException {
        assertThat(obj(cube(visible) + cube(marked)).bodies())
                .singleElement()
                .matches(body -> body.id().equals(id) && body.shape() instanceof ShapeDef.Hull);
    }

    @Test
    void helpersDoNotCollideAndOrdinaryWordsAreNoMarks() throws IOException {
        Scene scene = obj(cube("stone_col_base") + cube("a-column") + cube("walk-navmesh") + cube("wall-occonly"));
        assertThat(scene.bodies()).extracting(Body::id).containsExactly("stone_col_base", "a-column");
    }

    @Test
    void referenceArtIsWhatTheFileShowsAndTheRestIsListed() throws IOException {
        byte[] bytes = (cube("Rock") + cube("UCX_Rock") + cube("Crate-rigid") + cube("Wall-colonly") + "o Empty\n")
                .getBytes(StandardCharsets.UTF_8);

        Formats.Imported art = read("a.obj", bytes, Map.of("reference", "yes"));

        assertThat(art.scene().bodies()).extracting(Body::id).containsExactly("Rock", "Crate");
        assertThat(art.scene().bodies()).allMatch(body -> body.reference() && body.shape() instanceof ShapeDef.Mesh);
        assertThat(art.losses()).extracting(Loss::id).containsExactlyInAnyOrder("UCX_Rock", "Wall-colonly", "Empty");
        assertThat(read("a.obj", bytes, Map.of("reference", "yes", "collision", "all"))
                        .scene()
                        .bodies())
                .hasSize(4);
    }

    @Test
    void aFacetOnOneLineIsNotDropped() {
        String text = "solid\n" + FACET.formatted("1 0 0", "0 1 0").replace('\n', ' ') + "\nendsolid";

        assertThatThrownBy(() -> read("a.stl", text.getBytes(StandardCharsets.UTF_8), Map.of()))
                .hasMessageEndingWith("stl:2: each vertex needs a line of its own");
    }

    @Test
    void godotNamesLeaveTheRestOutAndSaySo() throws IOException {
        byte[] bytes = (cube("Art") + cube("Wall-col.001") + cube("Crate-rigid") + cube("Lamp-noimp"))
                .getBytes(StandardCharsets.UTF_8);
        Formats.Imported marked = read("a.obj", bytes, Map.of());
        assertThat(marked.scene().bodies())
                .extracting(Body::id, Body::type)
                .containsExactly(tuple("Wall.001", BodyType.STATIC), tuple("Crate", BodyType.DYNAMIC));
        assertThat(marked.losses()).extracting(Loss::id).containsExactly("Art", "Lamp-noimp");
        assertThat(read("a.obj", bytes, Map.of("collision", "all")).scene().bodies())
                .hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "v 0 0|obj:6: a vertex needs three numbers",
                "v 0,5 0 0|decimal point",
                "v NaN 0 0|obj:6: \"NaN\" is not a finite number",
                "v 1e999 0 0|not a finite number",
                "v 0 -2e9 0|obj:6: a coordinate comes to -2.0E9 m, which is beyond the limit of 1e9",
                "f 1 2 9|obj:6: there is no vertex 9: the file has 4",
                "f 0 1 2|count from 1",
                "f 1 2 -5|no vertex -5",
                "f 1 2|at least three corners",
                "f 1 2 x|\"x\" is not the number of a vertex"
            })
    void badLinesAreNamed(String line, String message) {
        assertThatThrownBy(() -> obj(QUAD + line))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(message);
    }

    @Test
    void tooMuchIsRefusedByNameAtItsLine() {
        assertThatThrownBy(() -> obj(QUAD + ("f" + " 1".repeat(4096) + "\n").repeat(2443)))
                .hasMessageEndingWith("obj:2448: there are more triangles than the limit of 10,000,000");
        assertThatThrownBy(() -> obj(QUAD + "f" + " 1".repeat(4097)))
                .hasMessageEndingWith("obj:6: the face has more corners than the limit of 4,096");
        assertThatThrownBy(() -> obj("g\n".repeat(2_000_001)))
                .hasMessageEndingWith(
                        "obj:2000001: there are more objects, groups and nodes than the limit of 2,000,000");
        byte[] solids = "solid\nend\n".repeat(2_000_001).getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> read("a.stl", solids, Map.of())).hasMessageContaining("stl:4000001: there are more");
    }

    @Test
    void theManualGivesEveryLimit() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("plumbline.root"), "docs/limits.md"));
        for (ImportLimit limit : ImportLimit.values()) {
            assertThat(page)
                    .containsIgnoringCase(
                            limit.exceeded().replaceAll("there are more (.*) than the limit of (.*)", "| $1 | $2 |"));
        }
    }

    @Test
    void aLineEndingMayStraddleTheReadersBuffer() {
        assertThatThrownBy(() -> obj("#" + "\r\n".repeat(20_000) + "v 0")).hasMessageContaining("obj:20001: ");
    }

    @Test
    void aModelThatWasNeverFetchedSaysSo() {
        byte[] pointer = "version https://git-lfs.github.com/spec/v1\nsize 12\n".getBytes(StandardCharsets.UTF_8);
        for (String name : List.of("a.obj", "a.stl")) {
            assertThatThrownBy(() -> read(name, pointer, Map.of())).hasMessageContaining("Git LFS pointer");
        }
    }

    @Test
    void binaryAndTextStlAreWeldedAlike() throws IOException {
        String text = "solid slab\n" + FACET.formatted("0.1 0 0", "0.1 1 0") + FACET.formatted("0.1 1 -0", "0 1 0")
                + "endsolid";
        ByteBuffer binary = ByteBuffer.allocate(184).order(ByteOrder.LITTLE_ENDIAN);
        binary.put("solid but binary".getBytes(StandardCharsets.UTF_8)).putInt(80, 2);
        binary.position(96).asFloatBuffer().put(new float[] {0, 0, 0, .1f, 0, 0, .1f, 1, 0});
        binary.position(146).asFloatBuffer().put(new float[] {0, 0, 0, .1f, 1, 0, 0, 1, 0});
        for (byte[] bytes : List.of(
                binary.array(),
                Arrays.copyOf(binary.array(), 186),
                text.getBytes(StandardCharsets.UTF_16),
                text.getBytes(StandardCharsets.UTF_8))) {
            Scene scene = read("slab.STL", bytes, Map.of()).scene();
            assertThat(scene.bodies().get(0).id()).isEqualTo("slab");
            assertThat(mesh(scene).vertices()).containsExactly(0, 0, 0, .1, 0, 0, .1, 1, 0, 0, 1, 0);
            assertThat(mesh(scene).triangles()).containsExactly(0, 1, 2, 0, 2, 3);
        }
        assertThatThrownBy(() -> read("a.stl", binary.putInt(80, -1).array(), Map.of()))
                .hasMessageContaining("promises 4,294,967,295 triangles");
        assertThatThrownBy(() -> read("a.stl", text.replace("endsolid", "").getBytes(StandardCharsets.UTF_8), Map.of()))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> read("a.stl", new byte[0], Map.of())).hasMessageContaining("no faces");
    }
}
