package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.fit.PartShapes;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.parent.Parents;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A body that a collider is to be fitted for. All lengths are in its frame.
 *
 * @param body gets the collider as its shape. If it is reference art, a new body does, and the art rides on that
 * @param mesh the triangles to fit to
 * @param fromArt whether those are art's, and not the body's own
 * @param kept the leaves of its shape that stay, beside the fitted parts
 * @param starts where characters and markers stand among the triangles, so that a closed space there stays hollow
 */
public record FitTarget(Body body, ShapeDef.Mesh mesh, boolean fromArt, List<ShapeDef.Child> kept, List<Vec3> starts) {
    /**
     * What fitting these bodies means. A body with meshes is fitted to those, and any other to the art that rides on it.
     * Art stands for the body that it rides on. Bodies with neither mesh nor art are left out.
     *
     * @throws IOException if a model cannot be read
     */
    public static List<FitTarget> of(Scene scene, List<Body> bodies, Models models) throws IOException {
        Family family = new Family(scene);
        List<Vec3> standing = Stream.concat(
                        scene.characters().stream()
                                .map(one -> one.position()
                                        .plus(one.up().normalized().times(one.height() / 2))),
                        scene.markers().stream().map(Marker::position))
                .toList();
        Map<String, FitTarget> targets = new LinkedHashMap<>();
        for (Body given : bodies) {
            Body body =
                    given.reference() && Parents.of(scene, given) instanceof Body parent && SceneItems.isSolid(parent)
                            ? parent
                            : given;
            boolean fromArt = given.reference() || !hasMesh(scene, body);
            if (targets.containsKey(body.id())) {
                continue;
            }
            List<Leaf> leaves = new ArrayList<>();
            List<ShapeDef.Child> kept = new ArrayList<>();
            if (body.reference()) {
                leaves.addAll(Leaves.of(scene, models.shape(body), Pose.IDENTITY));
            } else if (fromArt) {
                for (Body art : family.children(body.id())) {
                    if (art.reference()) {
                        leaves.addAll(Leaves.of(scene, models.shape(art), relative(body, art)));
                    }
                }
            } else {
                for (Leaf leaf : Leaves.local(scene, body)) {
                    if (!(leaf.shape() instanceof ShapeDef.Mesh)) {
                        kept.add(Poses.child(leaf));
                    } else {
                        leaves.add(leaf);
                    }
                }
            }
            if (!leaves.isEmpty()) {
                ShapeDef.Mesh mesh =
                        Meshes.joined(leaves.stream().map(FitTarget::placed).toList());
                targets.put(body.id(), new FitTarget(body, mesh, fromArt, kept, within(mesh, body, standing)));
            }
        }
        return List.copyOf(targets.values());
    }

    /** The target for some of its triangles. The parts are added to all else that the body collides with. */
    public FitTarget only(Scene scene, ShapeDef.Mesh picked, ShapeDef.Mesh rest) {
        List<ShapeDef.Child> stay = new ArrayList<>(kept);
        if (!fromArt && Meshes.hasArea(rest)) {
            stay.add(Poses.child(new Leaf(rest, Pose.IDENTITY)));
        } else if (fromArt && !body.reference()) {
            Leaves.local(scene, body).forEach(leaf -> stay.add(Poses.child(leaf)));
        }
        return new FitTarget(body, picked, fromArt, stay, starts);
    }

    /** Whether it is art, carries art or has a mesh. */
    public static boolean canFit(Scene scene, Family family, Body body) {
        return body.reference()
                || hasMesh(scene, body)
                || family.children(body.id()).stream().anyMatch(Body::reference);
    }

    /** A height field does not count: it is already as cheap as its ground allows. */
    public static boolean hasMesh(Scene scene, Body body) {
        return Leaves.local(scene, body).stream().anyMatch(leaf -> leaf.shape() instanceof ShapeDef.Mesh);
    }

    /** Its whole shape, with these fitted parts. */
    public ShapeDef shapeWith(List<ShapeDef.Child> parts) {
        return PartShapes.asShape(Stream.concat(kept.stream(), parts.stream()).toList());
    }

    /** Without the noise of the two poses, so that the copies of one model are fitted once. */
    private static Pose relative(Body body, Body art) {
        Pose pose = body.startPose().inverse().times(art.startPose());
        return new Pose(
                Rounding.tidy(pose.position()), Poses.rotation(pose.rotation()).quat());
    }

    private static ShapeDef.Mesh placed(Leaf leaf) {
        ShapeDef.Mesh mesh = Tessellator.FINE.mesh(leaf.shape());
        return leaf.pose().isIdentity()
                ? mesh
                : new ShapeDef.Mesh(Vec3.flatten(leaf.vertices(Tessellator.FINE)), mesh.triangles());
    }

    private static List<Vec3> within(ShapeDef.Mesh mesh, Body body, List<Vec3> points) {
        if (points.isEmpty() || mesh.vertexCount() == 0) {
            return List.of();
        }
        Bounds bounds = Bounds.around(Vec3.listOf(mesh.vertices()));
        return points.stream()
                .map(body.startPose().inverse()::apply)
                .filter(bounds::contains)
                .toList();
    }
}
