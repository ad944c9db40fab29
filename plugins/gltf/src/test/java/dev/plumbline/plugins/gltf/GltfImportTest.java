package dev.plumbline.plugins.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfImportTest {
    /** A right triangle in the plane z = 0, facing +Z, as mesh 0. */
    private static final String TRIANGLE = """
            'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],
            'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}],
            'bufferViews': [{'buffer': 0, 'byteLength': 36}], 'buffers': [{'uri': 'a%20b%2Fc+d.bin', 'byteLength': 36}]""";

    private static final String PLAIN = TRIANGLE + ", 'nodes': [{'mesh': 0}]";

    @TempDir
    Path folder;

    private Path model;
    private List<Loss> losses;

    @BeforeEach
    void writeBuffer() throws IOException {
        byte[] bytes = new byte[36];
        Glb.littleEndian(bytes).asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        model = Files.createDirectories(folder.resolve("model/a b")).getParent();
        Files.write(model.resolve("a b/c+d.bin"), bytes);
        Files.write(folder.resolve("outside.bin"), bytes);
    }

    private static String document(String fields) {
        return ("{'asset': {'version': '2.0'}, " + fields + "}").replace('\'', '"');
    }

    private Scene read(byte[] bytes) throws IOException {
        Formats.Imported imported = Formats.importFile(Files.write(model.resolve("Level.GLTF"), bytes), null, Map.of());
        losses = imported.losses();
        return imported.scene();
    }

    private Scene read(String fields) throws IOException {
        return read(document(fields).getBytes(StandardCharsets.UTF_8));
    }

    private static String khr(String physics) {
        return "'extensions': {'KHR_physics_rigid_bodies': {" + physics + "}}";
    }

    private ShapeDef khrShape(String shape, String scale) throws IOException {
        return read("'extensions': {'KHR_implicit_shapes': {'shapes': [" + shape + "]}}, 'nodes': [{'scale': [" + scale
                        + "], " + khr("'collider': {'geometry': {'shape': 0}}") + "}]")
                .bodies()
                .get(0)
                .shape();
    }

    private Body omiBody(String shape) throws IOException {
        return read("'extensions': {'OMI_physics_shape': {'shapes': [" + shape + "]}}, 'nodes': ["
                        + "{'children': [1], 'extensions': {'OMI_physics_body': {'motion': {'type': 'Dynamic'}}}},"
                        + "{'extensions': {'OMI_physics_body': {'collider': {'shape': 0}}}}]")
                .bodies()
                .get(0);
    }

    @Test
    void plainMeshesFollowTheirNodesAndAMirrorKeepsTheFront() throws IOException {
        Scene scene = read(TRIANGLE + """
                , 'nodes': [{'name': 'wing', 'translation': [10, 0, 0], 'rotation': [0, 0.70710678, 0, 0.70710678], 'children': [1, 2, 3, 4]},
                {'name': 'wall', 'mesh': 0, 'translation': [1, 0, 0], 'scale': [-2, 3, 1]},
                {'name': 'wall', 'mesh': 0}, {'name': 'copy', 'mesh': 0, 'extras': {'hp': 3}}, {'name': 'spawn'}]""");
        Body wall = scene.bodies().require("wall");
        ShapeDef.Mesh world = Affine.of(wall.startPose()).apply((ShapeDef.Mesh) wall.shape());
        assertThat(world.vertices()).containsExactly(new double[] {10, 0, -1, 10, 0, 1, 10, 3, -1}, within(1e-6));
        assertThat(Meshes.normal(world.vertices(), world.triangles(), 0).x()).isCloseTo(6, within(1e-6));
        assertThat(wall.group()).isEqualTo("wing");
        assertThat(scene.bodies().require("copy").shape()).isEqualTo(new ShapeDef.Named("wall-2"));
        assertThat(scene.bodies().require("copy").properties()).isEqualTo(FreeJson.parse("{\"hp\": 3}"));
        assertThat(scene.markers().require("spawn").position()).isEqualTo(new Vec3(10, 0, 0));
    }

    @Test
    void namesMarkTheCollision() throws IOException {
        Scene scene = read(TRIANGLE + ", 'nodes': [{'name': 'Art', 'mesh': 0}, {'name': 'Floor-colonly', 'mesh': 0},"
                + "{'name': 'Rig-noimp', 'children': [3]}, {'name': 'Arm-col', 'mesh': 0}]");
        assertThat(scene.bodies()).extracting(Body::id).containsExactly("Floor");
        assertThat(losses).extracting(Loss::id).containsExactlyInAnyOrder("Art", "Rig-noimp", "Arm-col");
    }

    @Test
    void whatNoReaderTakesIsListed() throws IOException {
        read(TRIANGLE.replace("}}]}],", "}}]}, {'name': 'spare'}],") + """
                , 'scenes': [{'nodes': [0]}], 'nodes': [{'children': [1]},
                {'name': 'rig', 'extras': {'hp': 3}, 'camera': 0, 'children': [2]}, {'mesh': 0}, {'mesh': 0}]""");

        assertThat(losses)
                .map(Loss::toString)
                .containsExactly(
                        "lost: \"rig\": its extras, since the node is no body, joint, marker or group",
                        "lost: \"rig\": its camera or light",
                        "lost: 1 node outside the default scene",
                        "lost: 1 mesh that no node shows");
    }

    @Test
    void aFileWithPhysicsGivesCollidersOrArtAndListsTheOther() throws IOException {
        Scene colliders = read(TRIANGLE
                + ", 'extensions': {'KHR_implicit_shapes': {'shapes': [{'type': 'box'}]}}, 'nodes': [{'name': 'spawn'},"
                + "{'name': 'crate', 'mesh': 0, " + khr("'motion': {}, 'collider': {'geometry': {'shape': 0}}") + "}]");
        Formats.Imported art = Formats.importFile(model.resolve("Level.GLTF"), null, Map.of("reference", "yes"));

        assertThat(colliders.bodies().require("crate").shape()).isInstanceOf(ShapeDef.Box.class);
        assertThat(losses).singleElement().asString().contains("the visible meshes");
        assertThat(art.scene().bodies().require("crate").shape()).isInstanceOf(ShapeDef.Mesh.class);
        assertThat(art.losses()).extracting(Loss::id).containsExactly(null, "spawn");
    }

    @Test
    void eachDialectHasItsOwnDefaultsAndHeights() throws IOException {
        assertThat(khrShape("{'type': 'box', 'box': {}}", "2, -3, 4")).isEqualTo(new ShapeDef.Box(2, 3, 4));
        assertThat(khrShape("{'type': 'capsule'}", "2, 2, 2")).isEqualTo(new ShapeDef.Capsule(0.5, 2));
        assertThat(khrShape("{'type': 'cylinder'}", "2, 8, 2")).isEqualTo(new ShapeDef.Cylinder(0.5, 4));
        assertThat(losses).isEmpty();
        ShapeDef cone = khrShape(
                "{'type': 'cylinder', 'cylinder': {'radiusTop': 0, 'radiusBottom': 1, 'height': 3}}", "1, 1, 1");
        assertThat(Shapes.build(Scene.empty(), cone).volume()).isBetween(0.99 * Math.PI, Math.PI);
        assertThat(losses).extracting(Loss::kind).containsExactly(Loss.Kind.ROUGH);
        assertThat(Shapes.build(Scene.empty(), khrShape("{'type': 'sphere'}", "2, 4, 6"))
                        .bounds()
                        .size())
                .isEqualTo(new Vec3(2, 4, 6));

        assertThat(omiBody("{'type': 'capsule'}").shape()).isEqualTo(new ShapeDef.Capsule(0.5, 2));
        assertThat(omiBody("{'type': 'capsule', 'capsule': {'radius': 1, 'height': 3}}")
                        .shape())
                .isEqualTo(new ShapeDef.Capsule(1, 3));
        Body newer = omiBody("{'type': 'capsule', 'capsule': {'radiusTop': 1, 'radiusBottom': 1, 'height': 3}}");
        assertThat(newer.shape()).isEqualTo(new ShapeDef.Capsule(1, 5));
        assertThat(newer.mass()).isEqualTo(1);
    }

    @Test
    void olderFilesNameANodeAsGeometry() throws IOException {
        Scene scene = read(TRIANGLE + ", 'scenes': [{'nodes': [0]}], 'nodes': [{'name': 'a', "
                + khr("'collider': {'geometry': {'node': 1}}")
                + "}, {'mesh': 0, 'children': [2]}, {'mesh': 0, 'translation': [0, 0, 5]}]");
        assertThat(((ShapeDef.Mesh) scene.bodies().require("a").shape()).vertices())
                .containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 5, 1, 0, 5, 0, 1, 5);
    }

    @Test
    void aJointToTheWorldCountsFromThePoseAtLoad() throws IOException {
        Scene scene = read("""
                'extensions': {'KHR_implicit_shapes': {'shapes': [{'type': 'box'}]}, 'KHR_physics_rigid_bodies': {'physicsJoints': [{'limits': [
                {'angularAxes': [0, 1, 2], 'min': 0, 'max': 0}, {'linearAxes': [0, 1], 'min': 0, 'max': 0}, {'linearAxes': [2], 'min': 0, 'max': 3}]}]}},
                'nodes': [{'name': 'drawer', %s}, {'translation': [0, 0, 1]}]""".formatted(khr(
                "'motion': {}, 'collider': {'geometry': {'shape': 0}}, 'joint': {'joint': 0, 'connectedNode': 1}")));
        // The world's frame may be 0 to 3 m ahead and is 1 m ahead, so the drawer may go 2 m back and 1 m on.
        assertThat(scene.joints())
                .containsExactly(Joint.of("drawer-joint", JointType.SLIDER, "drawer")
                        .withAnchor(Vec3.ZERO)
                        .withAxis(new Vec3(0, 0, -1))
                        .withLimits(new Joint.Limits(-1, 2)));
    }

    @Test
    void filesAsPeopleSaveThemReadLikeACleanOne() throws IOException {
        Scene clean = read(PLAIN);
        String messy = "\uFEFF"
                + document(PLAIN
                        + ", /* looks */ 'extensionsRequired': ['EXT_texture_webp'], 'images': [{'uri': 'gone.png'}],");
        assertThat(read(messy.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16LE)))
                .isEqualTo(clean);
        assertThat(read(messy.getBytes(StandardCharsets.UTF_8))).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a%20b%2Fc+d.bin|..%2Foutside.bin|outside the model's folder",
                "'mesh': 0|'mesh': 0, 'translation': [0, 1e300, 0]|nodes[0]: a coordinate comes to 1.0E300 m",
                "a%20b%2Fc+d.bin|../outside.bin|outside the model's folder",
                "a%20b%2Fc+d.bin|%2e%2E%5Coutside.bin|outside the model's folder",
                "a%20b%2Fc+d.bin|a b/../../outside.bin|outside the model's folder",
                "a%20b%2Fc+d.bin|../model-2/outside.bin|outside the model's folder",
                "a%20b%2Fc+d.bin|FOLDER/outside.bin|outside the model's folder",
                "a%20b%2Fc+d.bin|up/outside.bin|outside the model's folder",
                "a%20b%2Fc+d.bin|a b|is a folder",
                "a%20b%2Fc+d.bin|a%00|cannot be read",
                "a%20b%2Fc+d.bin|data:;base64,?|buffers[0].uri: its data is not base64",
                "'mesh': 0|'mesh': 0}, {'children': [2]}, {'children': [1]|nodes[1]: it is in a cycle",
                "'mesh': 0|'mesh': 0, 'scale': [1e30, 1, 1]|nodes[0]: a coordinate comes to 1.0E30 m",
                "a%20b%2Fc+d.bin|link.bin|outside the model's folder",
                "a%20b%2Fc+d.bin|file:outside.bin|is a URL",
                "a%20b%2Fc+d.bin|gone.bin|buffers[0].uri: the file \"gone.bin\" is missing",
                "'count': 3|'count': 2000000000|accessors[0]: it promises 2,000,000,000 elements",
                "'byteLength': 36}], 'b|'byteLength': 40}], 'b|bufferViews[0]: it ends at byte 40",
                "'mesh': 0|'mesh': 1|nodes[0].mesh: there is no meshes[1]",
                "'mesh': 0|'children': [0]|cycle",
                "'mesh': 0|'scale': [1, 2]|nodes[0].scale: must be a list of 3 numbers",
                "'mesh': 0|'rotation': [0, 0, 0, 0]|quaternion",
                "'mesh': 0|'translation': [null, 2, 3]|nodes[0].translation[0]: must be a finite number",
                "'mesh': 0|'scale': null|nodes[0].scale: must be a list of 3 numbers",
                "'mesh': 0|'mesh': null|nodes[0].mesh: must be",
                "'mesh': 0|'mesh': 0}, null, {|nodes[1]: must be an object",
                "'mesh': 0|'extras': {'plumbline': {'loaded': 'no'}}|extras.plumbline.loaded: must be true or false",
                "'nodes'|'scenes': [{'name': [], 'nodes': [0]}], 'nodes'|scenes[0].name: must be text",
                "'nodes'|'scene': 0, 'nodes'|scene: there is no scenes[0]",
                "'primitives'|'primitive'|meshes[0].primitives: is missing",
                "'attributes'|'attribute'|primitives[0].attributes: is missing",
                "'attributes'|'mode': 7, 'attributes'|primitives[0].mode: must be from 0 to 6",
                "'buffer': 0|'buffer': 0, 'byteStride': 4|bufferViews[0].byteStride: must be at least 12",
                "5126|5124|accessors[0].componentType: 5124 is not a type of glTF",
                "'nodes'|'animations': [{'channels': [{'target': {'node': 0}}]}], 'nodes'|target.path: is missing",
                "'mesh': 0|'mesh' 0|GLTF:3: it is not valid JSON",
                "'nodes'|'extensionsRequired': ['EXT_other_compression'], 'nodes'|without the extension EXT_other_compression"
            })
    void badFilesAreRefusedWithPlaceAndCause(String good, String bad, String message) throws IOException {
        Files.createSymbolicLink(model.resolve("link.bin"), folder.resolve("outside.bin"));
        Files.createSymbolicLink(model.resolve("up"), folder);
        Files.copy(
                folder.resolve("outside.bin"),
                Files.createDirectory(folder.resolve("model-2")).resolve("outside.bin"));
        assertThatThrownBy(() -> read(PLAIN.replace(good, bad.replace("FOLDER", folder.toString()))))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{}|'collider': {'geometry': {'shape': 0}}|shapes[0].type: is missing",
                "{'type': 'box'}|'collider': {}|collider.geometry: is missing",
                "{'type': 'box', 'box': {'size': [1, null, 1]}}|'collider': {'geometry': {'shape': 0}}|box.size[1]: must be",
                "{'type': 'box'}|'collider': {'geometry': {'shape': 0}, 'physicsMaterial': -0.5}|physicsMaterial: must be",
                "{'type': 'box'}|'collider': {'geometry': {'shape': 0}}, 'motion': {'mass': null}|motion.mass: must be"
            })
    void badPhysicsIsRefusedWithPlaceAndCause(String shape, String physics, String message) {
        assertThatThrownBy(() -> read("'extensions': {'KHR_implicit_shapes': {'shapes': [" + shape + "]}}, 'nodes': [{"
                        + khr(physics) + "}]"))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(message);
    }

    @Test
    void sparseValuesReplaceInterleavedNormalizedOnes() throws IOException {
        // Three positions, 4 bytes apart from byte 1. Then the index of one, and its replacement.
        Files.write(model.resolve("packed.bin"), new byte[] {9, 0, 0, 0, 9, 127, 0, 0, 9, 5, 5, 5, 2, 0, -128, 0});
        Scene scene = read("""
                'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],
                'accessors': [{'bufferView': 0, 'byteOffset': 1, 'componentType': 5120, 'normalized': true, 'count': 3, 'type': 'VEC3',
                'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': 5121}, 'values': {'bufferView': 1, 'byteOffset': 1}}}],
                'bufferViews': [{'buffer': 0, 'byteLength': 12, 'byteStride': 4}, {'buffer': 0, 'byteOffset': 12, 'byteLength': 4}],
                'buffers': [{'uri': 'packed.bin'}, {'uri': 'pictures-only-and-missing.bin'}]""");

        assertThat(((ShapeDef.Mesh) scene.bodies().get(0).shape()).vertices())
                .containsExactly(0, 0, 0, 1, 0, 0, 0, -1, 0);
    }

    @Test
    void aDamagedContainerIsNamedAndAnUnknownChunkIsSkipped() throws IOException {
        Scene clean = read(PLAIN);
        ByteArrayOutputStream glb = new ByteArrayOutputStream();
        Glb.write(document(PLAIN).getBytes(StandardCharsets.UTF_8), new byte[4], glb);
        byte[] bytes = glb.toByteArray();

        Glb.littleEndian(bytes).putInt(bytes.length - 8, 77);
        assertThat(read(bytes)).isEqualTo(clean);
        assertThatThrownBy(() -> read(Arrays.copyOf(bytes, 40))).hasMessageContaining("cut short");
        Glb.littleEndian(bytes).putInt(16, 77);
        assertThatThrownBy(() -> read(bytes))
                .hasMessageContaining("GLTF: the GLB file does not begin with a JSON chunk");
        Glb.littleEndian(bytes).putInt(12, -8).putInt(16, 0x4E4F534A);
        assertThatThrownBy(() -> read(bytes)).hasMessageContaining("the chunk at byte 12 promises 4,294,967,288 bytes");
    }

    @Test
    void aBufferMayBeNamedWithoutEscapes() throws IOException {
        Files.copy(model.resolve("a b/c+d.bin"), model.resolve("a b/100% [1].bin"));
        assertThat(read(PLAIN.replace("a%20b%2Fc+d.bin", "a b/100% [1].bin"))).isEqualTo(read(PLAIN));
    }

    @Test
    void nothingIsFetched() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            String url = "http://127.0.0.1:" + server.getLocalPort() + "/a.bin";
            assertThat(read(PLAIN + ", 'images': [{'uri': '" + url + "'}]").bodies())
                    .hasSize(1);
            assertThatThrownBy(() -> read(PLAIN.replace("a%20b%2Fc+d.bin", url)))
                    .hasMessageContaining("is a URL");
            server.setSoTimeout(1);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void aBufferMayBeTextOrAChunkAfterPaddedJson() throws IOException {
        Scene clean = read(PLAIN);
        byte[] bytes = Files.readAllBytes(model.resolve("a b/c+d.bin"));
        String base64 =
                Base64.getEncoder().encodeToString(bytes).replace("A", "%41").replace("P", "%0AP");
        assertThat(read(PLAIN.replace("a%20b%2Fc+d.bin", "DATA:application/gltf-buffer;base64," + base64)))
                .isEqualTo(clean);

        String json = "\uFEFF" + document(PLAIN.replace("'uri': 'a%20b%2Fc+d.bin', ", ""));
        byte[] text = json.getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream glb = new ByteArrayOutputStream();
        Glb.write(Arrays.copyOf(text, (text.length + 4) & -4), bytes, glb);
        assertThat(read(glb.toByteArray())).isEqualTo(clean);
    }

    private static String times(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }

    /** A list of 300,000 positions, of which mesh 0 makes 100,000 triangles. */
    private String large() throws IOException {
        Path buffer = model.resolve("a b/c+d.bin");
        Files.write(buffer, Arrays.copyOf(Files.readAllBytes(buffer), 3_600_000));
        return TRIANGLE.replace("'count': 3", "'count': 300000").replace("36", "3600000");
    }

    @Test
    void whatIsSharedCountsOnlyWhereItMustBeCopied() throws IOException {
        String large = large();
        Scene instances = read(large + ", 'nodes': [" + times(2000, i -> "{'mesh': 0}") + "]");
        assertThat(instances.bodies()).hasSize(2000);
        assertThat(instances.shapes()).hasSize(1);

        assertThatThrownBy(() -> read(large + ", 'nodes': ["
                        + times(2000, i -> "{'mesh': 0, 'scale': [" + (i + 1) + ", 1, 1]}") + "]"))
                .hasMessageEndingWith("nodes[100].mesh: there are more triangles than the limit of 10,000,000");
    }

    @Test
    void manyPrimitivesMayIndexOneLongListOfPositions() throws IOException {
        Files.write(model.resolve("indices.bin"), new byte[] {0, 1, 2});
        String fields = large().replace(
                        "{'attributes': {'POSITION': 0}}",
                        times(1000, i -> "{'attributes': {'POSITION': 0}, 'indices': 1}"))
                .replace("'VEC3'}", "'VEC3'}, {'bufferView': 1, 'componentType': 5121, 'count': 3, 'type': 'SCALAR'}")
                .replace("}], 'buffers'", "}, {'buffer': 1, 'byteLength': 3}], 'buffers'")
                .replaceFirst("]$", ", {'uri': 'indices.bin'}]");
        ShapeDef shape =
                read(fields + ", 'nodes': [{'mesh': 0}]").bodies().get(0).shape();
        assertThat(shape).hasToString("Mesh[3 vertices, 1000 triangles]");
    }

    @Test
    void tooMuchJsonIsRefusedByName() throws IOException {
        assertThatThrownBy(() -> read("'nodes': [\n" + "{},".repeat(2_000_001) + "]"))
                .hasMessageEndingWith("GLTF:2: there are more objects, groups and nodes than the limit of 2,000,000");
        assertThatThrownBy(() -> read("'extras': " + "[".repeat(128)))
                .hasMessageEndingWith("GLTF:1: the JSON is nested deeper than the limit of 128");
        assertThatThrownBy(() -> read("'extras':\n" + "1".repeat(200_000)))
                .hasMessageContaining("GLTF:2: a number is longer than the limit of 1,000 digits");
        assertThat(read(PLAIN + ", 'extras': '" + "a".repeat(200_000) + "'").bodies())
                .hasSize(1);
    }
}
