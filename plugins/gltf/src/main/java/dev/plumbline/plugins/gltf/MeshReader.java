package dev.plumbline.plugins.gltf;

import de.javagl.jgltf.model.GltfConstants;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Welder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a document's meshes as welded triangles, each once. */
final class MeshReader {

    private final Document document;
    private final LimitCounter limits;
    private final Map<Integer, ShapeDef.Mesh> meshes = new HashMap<>();
    private final Map<Stretched, ShapeDef.Mesh> copies = new HashMap<>();
    private final Set<Stretched> counted = new HashSet<>();
    private final Map<Integer, Long> promised = new HashMap<>();

    private final Map<Integer, ShapeDef.Mesh> pointClouds = new HashMap<>();

    /** By accessor, since many primitives may index one list of positions. */
    private final Map<Integer, double[]> positions = new HashMap<>();

    private record Stretched(int mesh, Affine stretch) {}

    MeshReader(Document document) {
        this.document = document;
        this.limits = document.limits;
    }

    /** Counts the triangles that the file promises for a copy of a mesh, without reading it. */
    void count(JsonValue reference, Affine stretch, boolean evenIfShared) throws SceneException {
        JsonValue list = document.root.get("meshes");
        int index = reference.indexIn(list);
        Long triangles = promised.get(index);
        if (triangles == null) {
            triangles = promisedTriangles(reference.in(list));
            promised.put(index, triangles);
        }
        if (counted.add(new Stretched(index, stretch)) || evenIfShared) {
            limits.count(ImportLimit.TRIANGLES, triangles, reference);
        }
    }

    private long promisedTriangles(JsonValue mesh) throws SceneException {
        long triangles = 0;
        for (JsonValue primitive : primitives(mesh)) {
            int mode = mode(primitive);
            JsonValue position = position(primitive);
            if (position.exists() && hasSurface(mode)) {
                int corners = document.accessors.count(primitive.has("indices") ? primitive.get("indices") : position);
                triangles += mode == GltfConstants.GL_TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
            }
        }
        return triangles;
    }

    static List<JsonValue> primitives(JsonValue mesh) throws SceneException {
        return mesh.get("primitives").required().items();
    }

    private static JsonValue position(JsonValue primitive) throws SceneException {
        return primitive.get("attributes").required().get("POSITION");
    }

    private static int mode(JsonValue primitive) throws SceneException {
        int mode = primitive.get("mode").count(GltfConstants.GL_TRIANGLES);
        if (mode > GltfConstants.GL_TRIANGLE_FAN) {
            throw primitive.get("mode").error("must be from 0 to " + GltfConstants.GL_TRIANGLE_FAN);
        }
        return mode;
    }

    private static boolean hasSurface(int mode) {
        return mode >= GltfConstants.GL_TRIANGLES;
    }

    /** The mesh that the reference names, transformed. Equal copies are one object. */
    ShapeDef.Mesh read(JsonValue reference, Affine stretch, String id) throws SceneException {
        count(reference, stretch, false);
        JsonValue list = document.root.get("meshes");
        int index = reference.indexIn(list);
        Stretched key = new Stretched(index, stretch);
        ShapeDef.Mesh copy = copies.get(key);
        if (copy == null) {
            ShapeDef.Mesh mesh = meshes.get(index);
            if (mesh == null) {
                mesh = mesh(reference.in(list), null, id);
                meshes.put(index, mesh);
            }
            copy = stretch.apply(mesh);
            for (double coordinate : copy.vertices()) {
                LimitCounter.requireInRange(coordinate, reference);
            }
            copies.put(key, copy);
        }
        return copy;
    }

    /** The mesh that the reference names, as a skin poses it. */
    ShapeDef.Mesh read(JsonValue reference, Skins.Posed skin, String id) throws SceneException {
        return mesh(reference.in(document.root.get("meshes")), skin, id);
    }

    boolean wasRead(int mesh) {
        return meshes.containsKey(mesh) || pointClouds.containsKey(mesh);
    }

    /** The distinct vertices of a mesh, for a hull: it may have no triangles. */
    double[] points(JsonValue reference, Affine stretch) throws SceneException {
        ShapeDef.Mesh cloud = pointClouds.get(reference.count());
        if (cloud == null) {
            Welder welder = new Welder();
            Set<double[]> lists = new LinkedHashSet<>();
            for (JsonValue primitive : primitives(reference.in(document.root.get("meshes")))) {
                lists.add(positions(primitive));
            }
            for (double[] xyz : lists) {
                limits.count(ImportLimit.VERTICES, xyz.length / 3, reference);
                for (int i = 0; i < xyz.length; i += 3) {
                    welder.vertex(xyz[i], xyz[i + 1], xyz[i + 2]);
                }
            }
            cloud = new ShapeDef.Mesh(welder.vertices(), new int[0]);
            pointClouds.put(reference.count(), cloud);
        }
        return stretch.apply(cloud).vertices();
    }

    double[] positions(JsonValue primitive) throws SceneException {
        JsonValue position = position(primitive);
        if (!position.exists()) {
            return new double[0];
        }
        double[] xyz = positions.get(position.count());
        if (xyz == null) {
            limits.count(ImportLimit.VERTICES, document.accessors.count(position), position);
            xyz = document.accessors.read(position, 3);
            positions.put(position.count(), xyz);
        }
        return xyz;
    }

    private ShapeDef.Mesh mesh(JsonValue mesh, Skins.@Nullable Posed skin, String id) throws SceneException {
        List<ShapeDef.Mesh> parts = new ArrayList<>();
        for (JsonValue primitive : primitives(mesh)) {
            int mode = mode(primitive);
            if (!hasSurface(mode)) {
                document.transfer.lost(id, "its lines and points, which have no surface");
                continue;
            } else if (!position(primitive).exists()) {
                document.transfer.lost(id, "a part of its mesh that has no positions");
                continue;
            } else if (!primitive.get("targets").items().isEmpty()) {
                document.transfer.lost(id, "its morph targets");
            }
            parts.add(
                    skin == null
                            ? Meshes.compact(positions(primitive), triangles(primitive))
                            : skin.bend(primitive, positions(primitive), new double[0])
                                    .mesh(triangles(primitive)));
        }
        ShapeDef.Mesh joined = Meshes.joined(parts);
        parts.clear();
        return Meshes.welded(joined.vertices(), joined.triangles());
    }

    /** The numbers of each triangle's corners among the primitive's {@link #positions}. Lines and points have none. */
    int[] triangles(JsonValue primitive) throws SceneException {
        int mode = mode(primitive);
        return hasSurface(mode) && position(primitive).exists()
                ? corners(primitive, indices(primitive, positions(primitive).length / 3), mode)
                : new int[0];
    }

    private int[] indices(JsonValue primitive, int vertices) throws SceneException {
        if (!primitive.has("indices")) {
            return IntStream.range(0, vertices).toArray();
        }
        double[] read = document.accessors.read(primitive.get("indices"), 1);
        for (double index : read) {
            if (!Accessors.isIndex(index, vertices)) {
                throw primitive
                        .get("indices")
                        .error("there is no vertex " + Numbers.text(index) + ": the mesh has " + vertices);
            }
        }
        return Arrays.stream(read).mapToInt(index -> (int) index).toArray();
    }

    private static int[] corners(JsonValue primitive, int[] indices, int mode) throws SceneException {
        if (mode == GltfConstants.GL_TRIANGLES) {
            if (indices.length % 3 != 0) {
                throw primitive.error(
                        "it has " + Transfer.count(indices.length, "corner") + ", which is no multiple of 3");
            }
            return indices;
        }
        IntStream.Builder corners = IntStream.builder();
        for (int i = 0; i + 2 < indices.length; i++) {
            // Every other triangle of a strip runs the other way round.
            int swap = mode == GltfConstants.GL_TRIANGLE_STRIP ? i % 2 : 0;
            corners.add(indices[mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : i])
                    .add(indices[i + 1 + swap])
                    .add(indices[i + 2 - swap]);
        }
        return corners.build().toArray();
    }
}
