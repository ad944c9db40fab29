package dev.plumbline.scene.edit;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.SurfaceKind;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Moves the corners, edges and faces of boxes and hulls, and extrudes faces. Places are in the world. */
public final class Reshaping {
    private Reshaping() {}

    /** The parts of a body that have corners. */
    public static List<Polyhedron> solids(Scene scene, Body body) {
        return body.art() == null ? Brushes.solids(scene, body, Reshaping::hasCorners) : List.of();
    }

    private static boolean hasCorners(Leaf leaf) {
        return leaf.surface() == SurfaceKind.FACETED;
    }

    public static boolean isAmong(Vec3 corner, List<Vec3> corners) {
        return corners.stream().anyMatch(other -> other.distanceTo(corner) < Polyhedron.SAME);
    }

    /**
     * Moves these corners in every part that has them, so that parts which met there still do. Each part stays convex: a
     * face that would bend is split, and a corner that ends up inside is gone.
     */
    public static Scene cornersMoved(Scene scene, List<Body> bodies, List<Vec3> corners, Pose motion) {
        return motion.isIdentity()
                ? scene
                : changed(scene, bodies, (solid, pose) -> {
                    Pose local = pose.inverse().times(motion).times(pose);
                    List<Vec3> moved = solid.corners().stream()
                            .map(at -> isAmong(pose.apply(at), corners) ? local.apply(at) : at)
                            .toList();
                    return moved.equals(solid.corners()) ? solid : Polyhedron.around(moved);
                });
    }

    /** Each part that has one of these corners becomes the hull of its other corners. */
    public static Scene cornersRemoved(Scene scene, List<Body> bodies, List<Vec3> corners) {
        return changed(scene, bodies, (solid, pose) -> {
            List<Vec3> kept = solid.corners().stream()
                    .filter(at -> !isAmong(pose.apply(at), corners))
                    .toList();
            return kept.equals(solid.corners()) ? solid : Polyhedron.around(kept);
        });
    }

    /** Moves every face that lies in a plane outwards. The faces around it keep their planes. */
    public static Scene facesMoved(Scene scene, List<Body> bodies, Plane plane, double metres) {
        return metres == 0
                ? scene
                : changed(
                        scene, bodies, (solid, pose) -> solid.withFaceMoved(plane.transformed(pose.inverse()), metres));
    }

    private static Scene changed(
            Scene scene, List<Body> bodies, BiFunction<Polyhedron, Pose, @Nullable Polyhedron> change) {
        List<Body> changed = new ArrayList<>();
        for (Body body : bodies) {
            List<ShapeDef.Child> parts = Brushes.parts(scene, body, Reshaping::hasCorners, (solid, pose) -> {
                Polyhedron after = change.apply(solid, pose);
                if (after == null || (!after.equals(solid) && after.thickness() < Polyhedron.SLIVER)) {
                    throw new Refusal("That would flatten " + body.id() + ".");
                }
                return List.of(after);
            });
            if (parts != null) {
                changed.add(Brushes.withParts(scene, body, parts));
            }
        }
        return SceneItems.withAll(scene, changed);
    }

    /**
     * Grows a new body straight out of a face, with the settings of the body that has the face and named after its side.
     * Inwards, it cuts a slice of that depth off as a body of its own.
     */
    public static EditResult extruded(Scene scene, Body body, Polygon face, double metres) {
        if (metres < 0) {
            Clipping.Outcome slices =
                    Clipping.clipped(scene, List.of(body), face.plane().shifted(metres), Clipping.Keep.BOTH);
            return new EditResult(slices.rest().scene(), slices.ids().subList(1, 2));
        }
        Polyhedron prism = metres < Polyhedron.SLIVER
                ? null
                : Polyhedron.swept(face.corners(), face.normal().times(metres));
        if (prism == null) {
            return new EditResult(scene, List.of(body.id()));
        }
        String side = BrushNames.side(face.normal());
        String stem = body.id().replaceFirst("-" + side + "(-\\d+)?$", "");
        Body grown =
                body.withId(Ids.fresh(scene, BrushNames.joined(stem, side))).withCentreOfMass(null);
        ShapeDef.Child part = prism.transformed(body.startPose().inverse()).toShape();
        return EditResult.adding(scene, List.of(Brushes.withParts(scene, grown, List.of(part))));
    }
}
