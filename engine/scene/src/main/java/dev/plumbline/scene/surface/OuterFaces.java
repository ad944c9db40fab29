package dev.plumbline.scene.surface;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.SurfaceKind;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The faces of leaves that show from outside. */
public final class OuterFaces {
    /** Leaves that are nearer than this touch, in metres. It is more than rounding and the hull builder move a face. */
    private static final double TOUCHING = 5e-5;

    /** A sphere with this many sides has 16,000 triangles, which are within 0.06% of its radius. */
    private static final int MAX_SIDES = 128;

    private OuterFaces() {}

    /** All the faces of one leaf, at its pose. Those of a round leaf are within the precision of it, in metres. */
    public static List<Polygon> of(Leaf leaf, double precision) {
        int sides = 4;
        if (leaf.surface() == SurfaceKind.ROUND) {
            double radius =
                    new Leaf(leaf.shape(), Pose.IDENTITY).bounds().size().x() / 2;
            // The middle of a sphere's facet is r (π / sides)² inside it.
            sides = (int) Math.min(MAX_SIDES, 4 * Math.max(3, Math.ceil(Math.PI / 4 * Math.sqrt(radius / precision))));
        }
        ShapeDef.Mesh mesh = new Tessellator(sides).mesh(leaf.shape());
        return Polygon.of(
                Vec3.listOf(mesh.vertices()).stream().map(leaf.pose()::apply).toList(), mesh.triangles());
    }

    static List<Polygon> of(List<Leaf> leaves, double precision) {
        // The walls of a crack between two leaves are no outside, or art would seem near it however deep it is buried.
        double crack = Math.max(2 * TOUCHING, 4 * precision);
        List<List<Polygon>> faces =
                leaves.stream().map(leaf -> of(leaf, precision)).toList();
        List<List<Plane>> planes = faces.stream()
                .map(own -> own.stream().map(Polygon::plane).toList())
                .toList();
        List<Bounds> boxes = leaves.stream()
                .map(leaf -> leaf.bounds().expanded(new Vec3(crack, crack, crack)))
                .toList();
        boolean[] convex = new boolean[leaves.size()];
        for (int i = 0; i < convex.length; i++) {
            convex[i] = leaves.get(i).isConvex();
        }
        List<List<Integer>> met = NearPairs.of(boxes);
        List<Polygon> outside = new ArrayList<>();
        for (int i = 0; i < leaves.size(); i++) {
            for (Polygon face : faces.get(i)) {
                Bounds box = Bounds.around(face.corners());
                List<Polygon> left = List.of(face);
                List<List<Plane>> near = new ArrayList<>();
                for (int other : met.get(i)) {
                    if (convex[other] && box.overlaps(boxes.get(other))) {
                        near.add(planes.get(other));
                        left = subtract(face, left, planes.get(other));
                    }
                }
                for (Polygon piece : left) {
                    Vec3 across = piece.centre().plus(piece.normal().times(crack));
                    if (near.stream().noneMatch(solid -> holds(solid, across))) {
                        outside.add(piece);
                    }
                }
            }
        }
        return outside;
    }

    private static boolean holds(List<Plane> solid, Vec3 point) {
        return solid.stream().allMatch(plane -> plane.height(point) < -TOUCHING);
    }

    /** What is left of the pieces of a face outside a convex solid. A face that is flush with the solid's own stays. */
    private static List<Polygon> subtract(Polygon face, List<Polygon> pieces, List<Plane> solid) {
        Polygon covered = inside(face, solid);
        if (covered == null) {
            return pieces;
        }
        // Only the planes along the rim of what is covered need to cut, and all the others would make slivers.
        List<Plane> rim = solid.stream()
                .filter(plane -> split(face, plane).front() != null
                        && covered.corners().stream().anyMatch(corner -> plane.height(corner) > -4 * TOUCHING))
                .toList();
        List<Polygon> left = new ArrayList<>();
        for (Polygon piece : pieces) {
            Polygon rest = piece;
            if (inside(piece, rim) == null) {
                left.add(piece);
                continue;
            }
            for (int i = 0; i < rim.size() && rest != null; i++) {
                Polygon.Halves halves = split(rest, rim.get(i));
                if (halves.front() != null) {
                    left.add(halves.front());
                }
                rest = halves.back();
            }
        }
        return left;
    }

    private static @Nullable Polygon inside(Polygon face, List<Plane> solid) {
        Polygon inside = face;
        for (int i = 0; i < solid.size() && inside != null; i++) {
            inside = split(inside, solid.get(i)).back();
        }
        return inside;
    }

    /** Splits as if the face stood a little way out along its normal. */
    private static Polygon.Halves split(Polygon face, Plane plane) {
        double lift = 2 * TOUCHING * face.normal().dot(plane.normal());
        return face.split(plane.shifted(-lift), TOUCHING / 2);
    }
}
