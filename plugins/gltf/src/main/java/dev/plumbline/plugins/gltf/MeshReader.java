package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.Affine;
import dev.plumbline.plugins.support.Meshes;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads a document's meshes as welded triangles, each once. */
final class MeshReader {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private final Document document;
    private final Map<Integer, ShapeDef.Mesh> meshes = new HashMap<>();
    private final Map<Stretched, ShapeDef.Mesh> copies = new HashMap<>();
    private long triangles;

    private record Stretched(int mesh, Affine stretch) {}

    MeshReader(Document document) {
        this.document = document;
    }

    /** The mesh that the reference names, transformed. Equal copies are one object. */
    ShapeDef.Mesh read(Json reference, Affine stretch, String id) throws SceneException {
        Json list = document.root.get("meshes");
        int index = reference.indexIn(list);
        ShapeDef.Mesh mesh = meshes.get(index);
        if (mesh == null) {
            mesh = mesh(reference.in(list), id);
            meshes.put(index, mesh);
        }
        Stretched key = new Stretched(index, stretch);
        ShapeDef.Mesh copy = copies.get(key);
        if (copy == null) {
            count(mesh.triangleCount(), reference);
            copy = stretch.apply(mesh);
            copies.put(key, copy);
        }
        return copy;
    }

    /** Counts triangles that the scene will hold against the limit. */
    void count(int more, Json place) throws SceneException {
        triangles += more;
        if (triangles > Meshes.MAX_TRIANGLES) {
            throw place.error(Meshes.TOO_MANY_TRIANGLES);
        }
    }

    /** All the vertices of a mesh, for a hull: it may have no triangles. */
    double[] points(Json reference, Affine stretch) throws SceneException {
        List<ShapeDef.Mesh> parts = new ArrayList<>();
        for (Json primitive :
                reference.in(document.root.get("meshes")).get("primitives").items()) {
            parts.add(new ShapeDef.Mesh(positions(primitive), new int[0]));
        }
        return stretch.apply(Meshes.joined(parts)).vertices();
    }

    private double[] positions(Json primitive) throws SceneException {
        Json position = primitive.get("attributes").get("POSITION");
        if (!position.exists()) {
            return new double[0];
        } else if (primitive.extension("KHR_draco_mesh_compression").exists()
                && !position.in(document.root.get("accessors")).has("bufferView")) {
            throw primitive.error(
                    "it is compressed with KHR_draco_mesh_compression; export it again without compression");
        }
        return document.accessors.read(position, 3);
    }

    private ShapeDef.Mesh mesh(Json mesh, String id) throws SceneException {
        List<ShapeDef.Mesh> parts = new ArrayList<>();
        long total = 0;
        for (Json primitive : mesh.get("primitives").items()) {
            int mode = primitive.get("mode").count(TRIANGLES);
            if (mode < TRIANGLES || mode > FAN) {
                document.transfer.lost(id, "its lines and points, which have no surface");
                continue;
            } else if (!primitive.get("targets").items().isEmpty()) {
                document.transfer.lost(id, "its morph targets");
            }
            double[] xyz = positions(primitive);
            int[] corners = corners(primitive, indices(primitive, xyz.length / 3), mode);
            total += corners.length / 3;
            if (total > Meshes.MAX_TRIANGLES) {
                throw mesh.error(Meshes.TOO_MANY_TRIANGLES);
            }
            parts.add(Meshes.compact(xyz, corners));
        }
        ShapeDef.Mesh joined = Meshes.joined(parts);
        return Meshes.welded(joined.vertices(), joined.triangles());
    }

    private int[] indices(Json primitive, int vertices) throws SceneException {
        if (!primitive.has("indices") || !primitive.get("attributes").has("POSITION")) {
            return IntStream.range(0, vertices).toArray();
        }
        double[] read = document.accessors.read(primitive.get("indices"), 1);
        for (double index : read) {
            if (index < 0 || index >= vertices) {
                throw primitive
                        .get("indices")
                        .error("there is no vertex " + (long) index + ": the mesh has " + vertices);
            }
        }
        return Arrays.stream(read).mapToInt(index -> (int) index).toArray();
    }

    private static int[] corners(Json primitive, int[] indices, int mode) throws SceneException {
        if (mode == TRIANGLES) {
            if (indices.length % 3 != 0) {
                throw primitive.error(
                        "it has " + Numbers.count(indices.length, "corner") + ", which is no multiple of 3");
            }
            return indices;
        }
        IntStream.Builder corners = IntStream.builder();
        for (int i = 0; i + 2 < indices.length; i++) {
            // Every other triangle of a strip runs the other way round.
            int swap = mode == STRIP ? i % 2 : 0;
            corners.add(indices[mode == FAN ? 0 : i]).add(indices[i + 1 + swap]).add(indices[i + 2 - swap]);
        }
        return corners.build().toArray();
    }
}
