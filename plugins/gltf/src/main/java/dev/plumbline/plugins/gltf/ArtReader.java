package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.CollisionName;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads what a document shows: its meshes with their normals, texture coordinates, colours and materials. */
final class ArtReader {
    private static final float[] NONE = {};

    private final Document document;
    private final MeshReader meshes;
    private final MaterialReader materials;
    private final Map<Integer, List<Submesh>> surfaces = new HashMap<>();

    /** By accessor and width, since many primitives may index one list. */
    private final Map<List<Integer>, double[]> attributes = new HashMap<>();

    ArtReader(Document document) {
        this.document = document;
        this.meshes = new MeshReader(document);
        this.materials = new MaterialReader(document);
    }

    /** The nodes that have a mesh, each with the name by which a scene's art finds it. */
    static Map<Node, String> names(Document document, Collection<Node> nodes) throws SceneException {
        UniqueNames unique = new UniqueNames("-");
        Map<Node, String> names = new LinkedHashMap<>();
        for (Node node : nodes) {
            if (node.json.has("mesh")) {
                names.put(node, unique.take(node.meshLabel(document)));
            }
        }
        return names;
    }

    Model read() throws SceneException {
        Collection<Node> all = Node.all(document).values();
        Set<Node> skipped = new HashSet<>();
        for (Node node : all) {
            if (skipped.contains(node.parent) || CollisionName.of(node.name).role() == CollisionName.Role.SKIP) {
                skipped.add(node);
            }
            if (node.json.has("mesh")) {
                meshes.count(node.json.get("mesh"), Affine.IDENTITY, false);
            }
            if (node.json.has("skin")) {
                materials.unread.add("skins");
            }
        }
        List<Model.Node> nodes = new ArrayList<>();
        for (Map.Entry<Node, String> entry : names(document, all).entrySet()) {
            Node node = entry.getKey();
            boolean visible = !skipped.contains(node)
                    && CollisionName.of(node.meshLabel(document)).visible();
            nodes.add(new Model.Node(entry.getValue(), node.world, visible, surfaces(node.json.get("mesh"))));
        }
        return new Model(nodes, document.folder.faults(), List.copyOf(materials.unread));
    }

    private List<Submesh> surfaces(JsonValue reference) throws SceneException {
        List<Submesh> known = surfaces.get(reference.count());
        if (known != null) {
            return known;
        }
        List<Submesh> read = new ArrayList<>();
        for (JsonValue primitive : MeshReader.primitives(reference.in(document.root.get("meshes")))) {
            int[] corners = meshes.triangles(primitive);
            if (corners.length > 0) {
                read.add(surface(primitive, corners));
            }
        }
        surfaces.put(reference.count(), List.copyOf(read));
        return surfaces(reference);
    }

    private Submesh surface(JsonValue primitive, int[] corners) throws SceneException {
        double[] xyz = meshes.positions(primitive);
        int vertices = xyz.length / 3;
        ShapeDef.Mesh mesh = Meshes.compact(xyz, corners);
        int[] used = new int[mesh.vertexCount()];
        int[] renumbered = mesh.triangles();
        for (int i = 0; i < corners.length; i++) {
            used[renumbered[i]] = corners[i];
        }
        JsonValue given = primitive.get("attributes");
        MaterialReader.Laid laid = materials.read(primitive.get("material"), given.has("COLOR_0"));
        Material material = laid.material();
        float[] uv = material.map() == null
                ? NONE
                : attribute(given.get("TEXCOORD_" + laid.coordinates()), 2, 2, used, vertices);
        laid.transform(uv);
        JsonValue colour = given.get("COLOR_0");
        boolean rgb = colour.exists()
                && colour.in(document.root.get("accessors")).get("type").word().equals("vec3");
        return new Submesh(
                mesh,
                attribute(given.get("NORMAL"), 3, 3, used, vertices),
                uv,
                attribute(colour, rgb ? 3 : 4, 4, used, vertices),
                material);
    }

    /** The values of the vertices that are used, each filled up with ones to the wanted width. */
    private float[] attribute(JsonValue reference, int width, int wanted, int[] used, int vertices)
            throws SceneException {
        if (!reference.exists()) {
            return NONE;
        } else if (document.accessors.count(reference) != vertices) {
            throw reference.error("it must have an element for each of the " + vertices + " positions");
        }
        List<Integer> key = List.of(reference.count(), width);
        double[] all = attributes.get(key);
        if (all == null) {
            document.limits.count(ImportLimit.VERTICES, vertices / 3, reference);
            all = document.accessors.read(reference, width);
            attributes.put(key, all);
        }
        float[] values = new float[wanted * used.length];
        Arrays.fill(values, 1);
        for (int i = 0; i < used.length; i++) {
            for (int k = 0; k < width; k++) {
                values[wanted * i + k] = (float) all[width * used[i] + k];
            }
        }
        return values;
    }
}
