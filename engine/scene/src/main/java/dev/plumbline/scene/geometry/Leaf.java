package dev.plumbline.scene.geometry;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.List;
import java.util.stream.IntStream;

/** A shape that is neither a name nor a compound, at a pose. */
public record Leaf(ShapeDef shape, Pose pose) {
    public SurfaceKind surface() {
        return Tessellator.surfaceOf(shape);
    }

    public boolean isConvex() {
        return surface() != SurfaceKind.SHEET;
    }

    /** The engine's form of the shape, in the shape's own frame. */
    public Shape collider() {
        return Shapes.build(shape);
    }

    /** The corners of its triangles, each once, at its pose. */
    public List<Vec3> vertices(Tessellator tessellator) {
        return placed(tessellator.mesh(shape).vertices());
    }

    /** Its surface at its pose. The triangles of a mesh keep their order, so a hit's number indexes this list. */
    public List<Triangle> triangles(Tessellator tessellator) {
        ShapeDef.Mesh mesh = tessellator.mesh(shape);
        List<Vec3> points = placed(mesh.vertices());
        int[] corners = mesh.triangles();
        return IntStream.range(0, mesh.triangleCount())
                .mapToObj(i -> new Triangle(
                        points.get(corners[3 * i]), points.get(corners[3 * i + 1]), points.get(corners[3 * i + 2])))
                .toList();
    }

    /** The box around it at its pose. It is exact, except around a mesh that is turned. */
    public Bounds bounds() {
        if (shape instanceof ShapeDef.Box box) {
            return Bounds.ofSize(box.size()).transformed(pose);
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return aroundShaft(0, 0, sphere.radius());
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return aroundShaft(capsule.height() / 2 - capsule.radius(), 0, capsule.radius());
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return aroundShaft(cylinder.height() / 2, cylinder.radius(), 0);
        } else if (shape instanceof ShapeDef.Hull) {
            return Bounds.around(placed(collider().hullTriangles()));
        }
        // The engine's box holds a shape of any kind.
        return collider().bounds().transformed(pose);
    }

    private List<Vec3> placed(double[] xyz) {
        return Vec3.listOf(xyz).stream().map(pose::apply).toList();
    }

    /** The box around a cylinder along Y that is padded all over. */
    private Bounds aroundShaft(double halfLength, double radius, double padding) {
        Vec3 reach = pose.axis(1).abs().map(y -> y * halfLength + radius * Math.sqrt(Math.max(0, 1 - y * y)) + padding);
        return new Bounds(pose.position().minus(reach), pose.position().plus(reach));
    }
}
