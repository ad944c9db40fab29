package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Cuts box-shaped holes in boxes. What is left of a box is up to six boxes, of which the first keeps its id. */
public final class Carving {
    /** Level cuts come last, so that a doorway leaves two whole pieces of wall and a lintel. */
    private static final int[] CUTS = {0, 2, 1};
    /** In metres. A piece thinner than this is dropped, and a hole that goes in no further cuts nothing. */
    private static final double SLIVER = 1e-3;

    private Carving() {}

    public static boolean isBox(Scene scene, Body body) {
        return body.art() == null && scene.resolve(body.shape()) instanceof ShapeDef.Box;
    }

    /** Takes the cutter's room out of those static boxes that are square to it, and deletes it with any that it holds. */
    public static Deletion carved(Scene scene, Body cutter, List<Body> among) {
        List<Body> cut = new ArrayList<>();
        List<String> gone = new ArrayList<>(List.of(cutter.id()));
        for (Body body : among) {
            boolean scenery = body.type() == BodyType.STATIC && !body.sensor() && !body.reference();
            Pose local = Poses.of(scene, body).inverse().times(Poses.of(scene, cutter));
            if (!scenery || body.id().equals(cutter.id()) || !isBox(scene, body) || !isSquare(local)) {
                continue;
            }
            Bounds box = boxOf(scene, body, Pose.IDENTITY);
            Bounds hole = boxOf(scene, cutter, local);
            if (box.max()
                            .zip(hole.max(), Math::min)
                            .minus(box.min().zip(hole.min(), Math::max))
                            .minComponent()
                    > SLIVER) {
                List<ShapeDef.Child> pieces = around(box, hole);
                if (pieces.isEmpty()) {
                    gone.add(body.id());
                } else {
                    cut.add(body.withShape(new ShapeDef.Compound(pieces)));
                }
            }
        }
        if (cut.isEmpty() && gone.size() == 1) {
            throw new Refusal(
                    cutter.id() + " cuts nothing. It must overlap a static box whose sides are square to its own.");
        }
        return Deletion.of(
                Compounds.separated(SceneItems.withAll(scene, cut), cut).scene(), gone);
    }

    /** A floor, four walls and a roof in place of each box, inside its faces. */
    public static EditResult hollowed(Scene scene, List<Body> boxes, double thickness) {
        List<Body> shells = new ArrayList<>();
        for (Body body : boxes) {
            Bounds box = boxOf(scene, body, Pose.IDENTITY);
            if (box.size().minComponent() <= 2 * thickness) {
                throw new Refusal(body.id() + " is too thin for walls of one grid step. Choose a finer grid.");
            }
            Vec3 wall = new Vec3(thickness, thickness, thickness);
            shells.add(body.withShape(new ShapeDef.Compound(around(box, box.expanded(wall.negated())))));
        }
        return Compounds.separated(SceneItems.withAll(scene, shells), shells);
    }

    private static Bounds boxOf(Scene scene, Body body, Pose pose) {
        return Leaves.of(scene.resolve(body.shape()), pose).bounds();
    }

    private static boolean isSquare(Pose pose) {
        return Stream.of(pose.axis(0), pose.axis(1)).allMatch(axis -> axis.distanceTo(axis.nearestAxis()) < 1e-6);
    }

    private static List<ShapeDef.Child> around(Bounds box, Bounds hole) {
        List<Bounds> pieces = new ArrayList<>();
        Vec3 low = box.min();
        Vec3 high = box.max();
        for (int axis : CUTS) {
            double from = hole.min().get(axis);
            double to = hole.max().get(axis);
            if (from > low.get(axis) + SLIVER) {
                pieces.add(new Bounds(low, high.with(axis, from)));
                low = low.with(axis, from);
            }
            if (to < high.get(axis) - SLIVER) {
                pieces.add(new Bounds(low.with(axis, to), high));
                high = high.with(axis, to);
            }
        }
        return pieces.stream()
                .map(piece -> new ShapeDef.Child(
                        new ShapeDef.Box(Rounding.tidy(piece.size())), piece.centre(), Rotation.NONE))
                .toList();
    }
}
