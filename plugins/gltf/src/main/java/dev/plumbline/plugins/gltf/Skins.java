package dev.plumbline.plugins.gltf;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Poses skinned meshes as their bones stand in the file. glTF ignores the transform of a skinned mesh's own node: each
 * vertex goes where its bones take it, after their inverse bind matrices.
 */
final class Skins {
    private final Document document;
    private final Map<Integer, Node> nodes;

    /** For each skin, the transforms from the mesh to the world. It is empty if a bone is not in the scene. */
    private final Map<Integer, List<Affine>> known = new HashMap<>();

    Skins(Document document, Map<Integer, Node> nodes) {
        this.document = document;
        this.nodes = nodes;
    }

    /** The pose of a node's mesh, or null if the node has no skin that can be used. */
    @Nullable
    Posed of(Node node) throws SceneException {
        JsonValue reference = node.json.get("skin");
        if (!reference.exists()) {
            return null;
        }
        List<Affine> bones = known.get(reference.count());
        if (bones == null) {
            bones = bones(reference.in(document.root.get("skins")));
            known.put(reference.count(), bones);
        }
        return bones.isEmpty() ? null : new Posed(node, bones);
    }

    /** The nodes of a skin's bones, as far as they are in the scene. */
    List<Node> boneNodes(JsonValue skin) throws SceneException {
        List<Node> bones = new ArrayList<>();
        for (JsonValue joint : skin.get("joints").required().items()) {
            Optional.ofNullable(nodes.get(joint.indexIn(document.root.get("nodes"))))
                    .ifPresent(bones::add);
        }
        return bones;
    }

    /** The node that carries a whole skin: its one bone, or else the nearest node above the first that is no bone. */
    @Nullable
    Node carrier(JsonValue skin) throws SceneException {
        List<Node> bones = boneNodes(skin);
        Set<Node> bending = new HashSet<>(bones.size() > 1 ? bones : List.of());
        Node carrier = bones.isEmpty() ? null : bones.get(0);
        for (Node node = carrier; node != null; node = node.parent) {
            carrier = bending.contains(node) ? node.parent : carrier;
        }
        return carrier;
    }

    private List<Affine> bones(JsonValue skin) throws SceneException {
        List<Node> bones = boneNodes(skin);
        JsonValue binds = skin.get("inverseBindMatrices");
        if (bones.size() < skin.get("joints").items().size()) {
            return List.of();
        } else if (!binds.exists()) {
            return bones.stream().map(bone -> bone.world).toList();
        } else if (document.accessors.count(binds) < bones.size()) {
            throw binds.error("it must have a matrix for each of the skin's " + Transfer.count(bones.size(), "joint"));
        }
        document.limits.count(ImportLimit.OBJECTS, document.accessors.count(binds), binds);
        double[] matrices = document.accessors.read(binds, 16);
        return IntStream.range(0, bones.size())
                .mapToObj(i -> bones.get(i).world.times(Node.matrix(matrices, 16 * i)))
                .toList();
    }

    /** One node's mesh under its skin. */
    final class Posed {
        /** Where the posed mesh stands: upright, at its node's origin. */
        final Pose frame;

        private final Node node;
        private final List<Affine> bones;

        private Posed(Node node, List<Affine> bones) {
            this.node = node;
            this.bones = bones;
            this.frame = Pose.at(node.world.origin());
        }

        /** Moves a primitive's positions into the {@link #frame}, and turns its normals, of which it may have none. */
        Bent bend(JsonValue primitive, double[] positions, double[] normals) throws SceneException {
            int count = positions.length / 3;
            document.limits.count(ImportLimit.VERTICES, count, primitive);
            List<Influences> sets = influences(primitive.get("attributes"), count);
            double[] moved = new double[positions.length];
            double[] turned = new double[normals.length];
            int mirrored = 0;
            for (int i = 0; i < count; i++) {
                Affine blend = blend(sets, i);
                Vec3 point = Rounding.tidy(blend.apply(Vec3.at(positions, i)).minus(frame.position()));
                Vec3 normal = normals.length == 0
                        ? Vec3.ZERO
                        : blend.direction(Vec3.at(normals, i)).normalized();
                LimitCounter.requireInRange(point, primitive);
                for (int k = 0; k < 3; k++) {
                    moved[3 * i + k] = point.get(k);
                    if (turned.length > 0) {
                        turned[3 * i + k] = normal.get(k);
                    }
                }
                mirrored += blend.mirrors() ? 1 : 0;
            }
            return new Bent(moved, turned, 2 * mirrored > count);
        }

        private List<Influences> influences(JsonValue attributes, int vertices) throws SceneException {
            List<Influences> sets = new ArrayList<>();
            for (int set = 0; attributes.has("JOINTS_" + set); set++) {
                JsonValue joints = attributes.get("JOINTS_" + set);
                JsonValue weights = attributes.get("WEIGHTS_" + set).required();
                if (document.accessors.count(joints) != vertices || document.accessors.count(weights) != vertices) {
                    throw joints.error(
                            "it and its weights must have an element for each of the " + vertices + " positions");
                }
                document.limits.count(ImportLimit.VERTICES, set == 0 ? 0 : vertices, joints);
                Influences read =
                        new Influences(document.accessors.read(joints, 4), document.accessors.read(weights, 4));
                for (int i = 0; i < read.bones.length; i++) {
                    if (read.weights[i] > 0 && !Accessors.isIndex(read.bones[i], bones.size())) {
                        throw joints.error(
                                "there is no joint " + Numbers.text(read.bones[i]) + ": the skin has " + bones.size());
                    }
                }
                sets.add(read);
            }
            return sets;
        }

        /** The weighted mean of a vertex's bones. A vertex that has none stays with the node. */
        private Affine blend(List<Influences> sets, int vertex) {
            Affine blend = node.world;
            double total = 0;
            for (Influences set : sets) {
                for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                    if (set.weights[i] > 0) {
                        total += set.weights[i];
                        blend = between(blend, bones.get((int) set.bones[i]), set.weights[i] / total);
                    }
                }
            }
            return blend;
        }
    }

    private static Affine between(Affine from, Affine to, double share) {
        return new Affine(
                from.x().lerp(to.x(), share),
                from.y().lerp(to.y(), share),
                from.z().lerp(to.z(), share),
                from.origin().lerp(to.origin(), share));
    }

    /** Four bones and their weights for each vertex. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Influences(double[] bones, double[] weights) {}

    /** The vertices of a posed primitive. */
    @SuppressWarnings("ArrayRecordComponent")
    record Bent(double[] positions, double[] normals, boolean mirrored) {
        /** The triangles with these corners, with their fronts still facing out. */
        ShapeDef.Mesh mesh(int[] corners) {
            ShapeDef.Mesh mesh = Meshes.compact(positions, corners);
            return mirrored ? Meshes.flipped(mesh) : mesh;
        }
    }
}
