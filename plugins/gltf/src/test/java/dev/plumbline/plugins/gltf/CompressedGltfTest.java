package dev.plumbline.plugins.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Each file holds a rectangle of 2 by 3 m that faces +Z. */
class CompressedGltfTest {
    private static final float[] XYZ = {0, 0, 0, 2, 0, 0, 2, 3, 0, 0, 3, 0};
    private static final int[] CORNERS = {2, 3, 0, 0, 1, 2};

    @TempDir
    Path folder;

    private Path write(String extension, String fields) throws IOException {
        String json = "{'asset': {'version': '2.0'}, 'extensionsRequired': ['EXT'], " + fields + "}";
        return Files.writeString(
                folder.resolve("packed.gltf"),
                json.replace("'EXT'", "'" + extension + "'").replace('\'', '"'));
    }

    private static String buffer(byte[] bytes) {
        return "{'byteLength': " + bytes.length + ", 'uri': 'data:application/octet-stream;base64,"
                + Base64.getEncoder().encodeToString(bytes) + "'}";
    }

    private static Scene read(Path file) throws IOException {
        return Formats.importFile(file, null, Map.of()).scene();
    }

    private static void assertRectangle(Scene scene, String id, double depth) {
        ShapeDef.Mesh mesh = (ShapeDef.Mesh) scene.bodies().require(id).shape();
        assertThat(mesh.triangles()).hasSize(6);
        assertThat(Meshes.normal(mesh.vertices(), mesh.triangles(), 0))
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-9, Double.class)
                .isEqualTo(new Vec3(0, 0, 6));
        assertThat(Leaves.inWorld(scene, scene.bodies().require(id)).bounds().max())
                .isEqualTo(new Vec3(2, 3, depth));
    }

    /** Draco's bitstream 2.2 in its sequential form, with positions and texture coordinates as plain floats. */
    private static byte[] draco(float depth) {
        ByteBuffer out = Glb.littleEndian(new byte[200]).put("DRACO".getBytes(StandardCharsets.US_ASCII));
        // The version, a mesh, sequential, no flags; 2 faces, 4 points, and corners that are not compressed.
        out.put(new byte[] {2, 2, 1, 0, 0, 0, 2, 4, 1});
        Arrays.stream(CORNERS).forEach(corner -> out.put((byte) corner));
        // One decoder of two attributes, each with its kind, type, width, normalization and id; both are generic.
        out.put(new byte[] {1, 2, 0, 9, 3, 0, 0, 3, 9, 2, 0, 1, 0, 0});
        for (int i = 0; i < XYZ.length; i++) {
            out.putFloat(i % 3 == 2 ? depth : XYZ[i]);
        }
        for (int i = 0; i < XYZ.length; i += 3) {
            out.putFloat(XYZ[i] / 4).putFloat(XYZ[i + 1] / 4);
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private Path dracoFile(byte[] near, byte[] far) throws IOException {
        String mesh = """
                {'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'indices': 2, 'material': 0,
                'extensions': {'EXT': {'bufferView': VIEW, 'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}}}}]}""";
        return write(
                "KHR_draco_mesh_compression",
                """
                'nodes': [{'name': 'far', 'mesh': 2}, {'name': 'near', 'mesh': 0}, {'name': 'twin', 'mesh': 1}],
                'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}], 'textures': [{}],
                'accessors': [{'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                {'componentType': 5126, 'count': 4, 'type': 'VEC2'}, {'componentType': 5123, 'count': 6, 'type': 'SCALAR'}],
                """
                        + "'meshes': ["
                        + String.join(
                                ", ", mesh.replace("VIEW", "0"), mesh.replace("VIEW", "0"), mesh.replace("VIEW", "1"))
                        + "], 'bufferViews': [{'buffer': 0, 'byteLength': " + near.length
                        + "}, {'buffer': 1, 'byteLength': " + far.length
                        + "}], 'buffers': [" + buffer(near) + ", " + buffer(far) + "]");
    }

    @Test
    void dracoGivesEachMeshItsOwnTrianglesAndTextureCoordinates() throws IOException {
        Path file = dracoFile(draco(0), draco(5));
        Scene scene = read(file);
        assertThat(Leaves.inWorld(scene, scene.bodies().require("twin"))
                        .bounds()
                        .max())
                .isEqualTo(new Vec3(2, 3, 0));
        assertRectangle(scene, "far", 5);
        Submesh art =
                new Models().model(file.toString()).shown().get(0).submeshes().get(0);
        double[] xyz = art.mesh().vertices();
        assertThat(xyz).hasSize(12);
        for (int i = 0; i < 4; i++) {
            assertThat(new double[] {art.uv()[2 * i], art.uv()[2 * i + 1]})
                    .containsExactly(xyz[3 * i] / 4, xyz[3 * i + 1] / 4);
        }
    }

    @Test
    void cutDracoDataIsRefused() {
        assertThatThrownBy(() -> read(dracoFile(draco(0), Arrays.copyOf(draco(5), 40))))
                .isInstanceOf(SceneException.class)
                .hasMessageContainingAll("packed.gltf", "Draco");
    }

    private Path meshoptFile(String extension, int stride, int cut) throws IOException {
        ByteBuffer vertices = BufferUtils.createByteBuffer(4 * XYZ.length);
        vertices.asFloatBuffer().put(XYZ);
        ByteBuffer out = BufferUtils.createByteBuffer(4096);
        byte[] points = new byte[(int) MeshOptimizer.meshopt_encodeVertexBuffer(out, vertices, 4, 12) - cut];
        out.get(0, points);
        IntBuffer indices =
                BufferUtils.createIntBuffer(CORNERS.length).put(CORNERS).flip();
        byte[] corners = new byte[(int) MeshOptimizer.meshopt_encodeIndexBuffer(out, indices)];
        out.get(0, corners);
        return write(extension, """
                'nodes': [{'name': 'wall', 'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}],
                'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                {'bufferView': 1, 'componentType': 5123, 'count': 6, 'type': 'SCALAR'}],
                'bufferViews': [{'buffer': 2, 'byteLength': 48, 'byteStride': 12, 'extensions': {'EXT':
                {'buffer': 0, 'byteLength': %d, 'byteStride': %d, 'count': 4, 'mode': 'ATTRIBUTES'}}},
                {'buffer': 2, 'byteOffset': 48, 'byteLength': 12, 'extensions': {'EXT':
                {'buffer': 1, 'byteLength': %d, 'byteStride': 2, 'count': 6, 'mode': 'TRIANGLES'}}}],
                'buffers': [%s, %s, {'byteLength': 60, 'extensions': {'EXT': {'fallback': true}}}]""".formatted(points.length, stride, corners.length, buffer(points), buffer(corners)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"EXT_meshopt_compression", "KHR_meshopt_compression"})
    void meshoptGivesTheTrianglesThatWereEncoded(String extension) throws IOException {
        assertRectangle(read(meshoptFile(extension, 12, 0)), "wall", 0);
    }

    @Test
    void badMeshoptDataIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> read(meshoptFile("EXT_meshopt_compression", 12, 9)))
                .hasMessageContaining("bufferViews[0] is damaged");
        assertThatThrownBy(() -> read(meshoptFile("EXT_meshopt_compression", 13, 0)))
                .hasMessageContaining("byteStride: 13 does not suit");
    }
}
