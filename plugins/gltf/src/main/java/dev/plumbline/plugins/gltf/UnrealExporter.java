package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.CollisionName;
import dev.plumbline.plugins.support.LeafLimit;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.SurfaceKind;
import dev.plumbline.scene.geometry.Tessellator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Exports plain glTF for Unreal: a mesh to be seen for each solid body, and beside it a mesh for each of its convex parts, named
 * as that mesh's collision. Unreal takes all between the first and the last underscore of such a name as the seen mesh's.
 */
public final class UnrealExporter extends NamedFormat implements Exporter {
    public UnrealExporter() {
        super("unreal", "glTF for Unreal, with UCX_ colliders", Dialect.EXTENSIONS, List.of());
    }

    @Override
    public boolean chosenByExtension() {
        return false;
    }

    @Override
    public void write(Scene scene, OutputStream out, Transfer transfer) throws IOException {
        LeafLimit.require(scene, transfer);
        Omissions.report(scene, transfer, Omissions.Feature.values());
        Writing writing = new Writing(scene, transfer);
        for (Body body : scene.bodies()) {
            if (body.sensor()) {
                transfer.lost(body.id(), "the whole body, which would become solid");
            } else {
                writing.add(body);
            }
        }
        writing.output.writeTo(out, transfer.file());
    }

    private static final class Writing {
        private final Scene scene;
        private final Transfer transfer;
        private final DocumentWriter output;
        private final MeshWriter meshes;
        private final UniqueNames names = new UniqueNames("-");

        Writing(Scene scene, Transfer transfer) {
            this.scene = scene;
            this.transfer = transfer;
            output = DocumentWriter.plain(scene.name());
            meshes = new MeshWriter(scene, output);
        }

        void add(Body body) {
            List<Leaf> leaves = Leaves.local(scene, body);
            List<Leaf> convex = leaves.stream().filter(Leaf::isConvex).toList();
            List<Leaf> concave =
                    leaves.stream().filter(leaf -> !leaf.isConvex()).toList();
            if (!convex.isEmpty()) {
                String name = name(body.id(), body);
                node(name, convex, body);
                for (int i = 0; i < convex.size(); i++) {
                    String part = String.format(Locale.ROOT, "%s_%s_%02d", prefix(convex.get(i), body), name, i);
                    node(part, List.of(convex.get(i)), body);
                }
            }
            if (!concave.isEmpty()) {
                node(name(convex.isEmpty() ? body.id() : body.id() + "-mesh", body), concave, body);
                transfer.rough(
                        body.id(),
                        "its triangles collide only with Use Complex Collision As Simple; fit makes hulls of them");
            }
        }

        /** The importer takes boxes and capsules by their bounds along the axes, so one that is askew is safe only as a hull. */
        private String prefix(Leaf leaf, Body body) {
            List<Quat> turns = List.of(
                    leaf.pose().rotation(), body.startPose().times(leaf.pose()).rotation());
            if (leaf.shape() instanceof ShapeDef.Sphere) {
                return "USP";
            } else if (leaf.shape() instanceof ShapeDef.Box && areSquare(turns, 0, 1, 2)) {
                return "UBX";
            } else if (leaf.shape() instanceof ShapeDef.Capsule capsule && areSquare(turns, 1)) {
                return capsule.height() > 2 * capsule.radius() ? "UCP" : "USP";
            } else if (leaf.surface() == SurfaceKind.ROUND) {
                transfer.rough(body.id(), "its round surface is a hull of flat faces");
            }
            return "UCX";
        }

        private static boolean areSquare(List<Quat> turns, int... axes) {
            return turns.stream()
                    .allMatch(turn -> IntStream.of(axes)
                            .mapToObj(new Pose(Vec3.ZERO, turn)::axis)
                            .allMatch(axis -> axis.distanceTo(axis.nearestAxis()) < 1e-6));
        }

        /** A name that Unreal allows an asset, that differs from the others in any letter case, and that is no mark itself. */
        private String name(String wanted, Body body) {
            // UCX_Wall_01 would be the collider of both Wall and Wall_01.
            String name = wanted.replaceAll("[^\\p{L}\\p{N}_-]", "_").replaceFirst("_(?=\\d+$)", "-");
            name = name.matches("(?i)(UCX|UBX|USP|UCP|MCDCX|LOD\\d+)_.*|None|_*") ? "SM_" + name : name;
            name = CollisionName.of(name).role() == CollisionName.Role.UNMARKED ? name : name + "Mesh";
            String lower = name.toLowerCase(Locale.ROOT);
            name += names.take(lower).substring(lower.length());
            if (!name.equals(body.id())) {
                transfer.rough(body.id(), "it is named " + name);
            }
            return name;
        }

        /** A collider's vertices are in the frame of the mesh that it belongs to, and both nodes have the body's pose. */
        private void node(String name, List<Leaf> leaves, Body body) {
            ShapeDef.Mesh surface = Meshes.joined(leaves.stream()
                    .map(leaf -> Affine.of(leaf.pose()).apply(Tessellator.FINE.mesh(leaf.shape())))
                    .toList());
            Omissions.floats(body.id(), surface.vertices(), transfer);
            ObjectNode node = DocumentWriter.object().put("name", name).put("mesh", meshes.named(name, surface, body));
            output.attach(node, null, body.startPose());
        }
    }
}
