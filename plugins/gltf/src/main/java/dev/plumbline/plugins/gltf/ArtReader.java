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
import org.jspecify.annotations.Nullable;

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
        Map<Integer, Node> numbered = Node.all(document);
        Collection<Node> all = numbered.values();
        Skins skins = new Skins(document, numbered);
        Set<Node> skipped = new HashSet<>();
        for (Node node : all) {
            if (skipped.contains(node.parent) || CollisionName.of(node.name).role() == CollisionName.Role.SKIP) {
                skipped.add(node);
            }
            if (node.json.has("mesh")) {
                meshes.count(node.json.get("mesh"), Affine.IDENTITY, node.json.has("skin"));
            }
        }
        List<Model.Node> nodes = new ArrayList<>();
        for (Map.Entry<Node, String> entry : names(document, all).entrySet()) {
            Node node = entry.getKey();
            boolean visible = !skipped.contains(node)
                    && CollisionName.of(node.meshLabel(document)).visible();
            JsonValue mesh = node.json.get("mesh");
            Skins.Posed skin = skins.of(node);
            nodes.add(
                    skin == null
                            ? new Model.Node(entry.getValue(), node.world, visible, surfaces(mesh))
                            : new Model.Node(entry.getValue(), Affine.of(skin.frame), visible, surfaces(mesh, skin)));
        }
        return new Model(nodes, document.folder.faults(), List.copyOf(materials.unread));
    }

    private List<Submesh> surfaces(JsonValue reference) throws SceneException {
        List<Submesh> known = surfaces.get(reference.count());
        if (known == null) {
            known = surfaces(reference, null);
            surfaces.put(reference.count(), known);
        }
        return known;
    }

    private List<Submesh> surfaces(JsonValue reference, Skins.@Nullable Posed skin) throws SceneException {
        List<Submesh> read = new ArrayList<>();
        for (JsonValue primitive : MeshReader.primitives(reference.in(document.root.get("meshes")))) {
            int[] corners = meshes.triangles(primitive);
            if (corners.length > 0) {
                read.add(surface(primitive, corners, skin));
            }
        }
        return List.copyOf(read);
    }

    private Submesh surface(JsonValue primitive, int[] corners, Skins.@Nullable Posed skin) throws SceneException {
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
        double[] normals = all(given.get("NORMAL"), 3, vertices);
        Skins.Bent bent = skin == null ? null : skin.bend(primitive, xyz, normals);
        return new Submesh(
                bent == null ? mesh : bent.mesh(corners),
                picked(bent == null ? normals : bent.normals(), 3, 3, used),
                uv,
                attribute(colour, rgb ? 3 : 4, 4, used, vertices),
                material);
    }

    private float[] attribute(JsonValue reference, int width, int wanted, int[] used, int vertices)
            throws SceneException {
        return picked(all(reference, width, vertices), width, wanted, used);
    }

    /** The values of every vertex, or none if the primitive lacks the attribute. */
    private double[] all(JsonValue reference, int width, int vertices) throws SceneException {
        if (!reference.exists()) {
            return new double[0];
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
        return all;
    }

    /** The values of the vertices that are used, each filled up with ones to the wanted width. */
    private static float[] picked(double[] all, int width, int wanted, int[] used) {
        if (all.length == 0) {
            return NONE;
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
