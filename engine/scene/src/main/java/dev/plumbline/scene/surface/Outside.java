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

/** The faces of leaves that show from outside. */
public final class Outside {
    /** Leaves that are nearer than this touch, in metres. It is more than rounding and the hull builder move a face. */
    private static final double TOUCHING = 5e-5;

    /** A sphere with this many sides has 16,000 triangles, which are within 0.06% of its radius. */
    private static final int MAX_SIDES = 128;

    private Outside() {}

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
        List<List<Polygon>> faces =
                leaves.stream().map(leaf -> of(leaf, precision)).toList();
        List<List<Plane>> planes = faces.stream()
                .map(own -> own.stream().map(Polygon::plane).toList())
                .toList();
        List<Bounds> boxes = leaves.stream()
                .map(leaf -> leaf.bounds().expanded(new Vec3(TOUCHING, TOUCHING, TOUCHING)))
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
                for (int other : met.get(i)) {
                    if (convex[other] && NearPairs.gap(box, boxes.get(other)) <= 0) {
                        List<Polygon> next = new ArrayList<>();
                        left.forEach(piece -> subtract(piece, planes.get(other), next));
                        left = next;
                    }
                }
                outside.addAll(left);
            }
        }
        return outside;
    }

    /** Adds what is left of a face outside a convex solid. A face that is flush with the solid's own stays. */
    private static void subtract(Polygon face, List<Plane> solid, List<Polygon> left) {
        for (Plane plane : solid) {
            if (split(face, plane).back() == null) {
                left.add(face);
                return;
            }
        }
        List<Polygon> pieces = new ArrayList<>();
        Polygon inside = face;
        for (Plane plane : solid) {
            Polygon.Halves halves = split(inside, plane);
            if (halves.front() != null) {
                pieces.add(halves.front());
            }
            inside = halves.back();
            if (inside == null) {
                left.add(face);
                return;
            }
        }
        left.addAll(pieces);
    }

    /** Splits as if the face stood a little way out along its normal. */
    private static Polygon.Halves split(Polygon face, Plane plane) {
        double lift = 2 * TOUCHING * face.normal().dot(plane.normal());
        return face.split(new Plane(plane.normal(), plane.offset() - lift), TOUCHING / 2);
    }
}
