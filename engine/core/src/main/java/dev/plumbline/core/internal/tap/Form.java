package dev.plumbline.core.internal.tap;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.shape.Compound;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.HeightField;
import dev.plumbline.core.internal.shape.Mesh;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shape that can say how it was made. Two are equal if they are the same shape object. */
@SuppressWarnings("exports")
public final class Form {
    private final Geometry geometry;

    /** Takes the arguments of the methods that make shapes. It must not change the arrays. */
    public interface Maker<S> {
        S box(Vec3 size);

        S sphere(double radius);

        S capsule(double radius, double height);

        S cylinder(double radius, double height);

        S hull(double[] points);

        S mesh(double[] vertices, int[] triangles);

        S heightField(HeightGrid grid);

        S compound(List<Part> parts);
    }

    public record Part(Form form, Vec3 position, Quat rotation) {}

    public Form(Geometry geometry) {
        this.geometry = geometry;
    }

    public <S> S make(Maker<S> maker) {
        if (geometry instanceof Mesh mesh) {
            return maker.mesh(mesh.vertices, mesh.triangles);
        } else if (geometry instanceof HeightField field) {
            HeightGrid.Diagonal diagonal = field.falling ? HeightGrid.Diagonal.FALLING : HeightGrid.Diagonal.RISING;
            return maker.heightField(HeightGrid.of(field.sizeX, field.sizeZ, field.rows(), diagonal));
        } else if (geometry instanceof Compound compound && compound.children != null) {
            return maker.compound(compound.children.stream()
                    .map(child -> new Part(new Form(child.shape()), child.position(), child.rotation()))
                    .toList());
        } else if (geometry instanceof Compound compound) {
            List<Part> parts = new ArrayList<>();
            for (int i = 0; i < compound.leaves.length; i++) {
                Transform pose = compound.poses[i];
                parts.add(new Part(new Form(compound.leaves[i]), pose.position.toVec3(), rotation(pose)));
            }
            return maker.compound(parts);
        }
        Convex convex = (Convex) geometry;
        return switch (convex.kind) {
            case Convex.BOX -> maker.box(convex.half.toVec3().times(2));
            case Convex.SPHERE -> maker.sphere(convex.radius);
            case Convex.CAPSULE ->
                maker.capsule(
                        convex.radius,
                        Exact.argument(
                                2 * (convex.half.y + convex.radius),
                                height -> (height - 2 * convex.radius) / 2,
                                convex.half.y));
            case Convex.CYLINDER -> maker.cylinder(convex.half.x, 2 * convex.half.y);
            default -> maker.hull(convex.cloud());
        };
    }

    /** By Shepperd's method: it starts from the largest part of the quaternion, so that nothing cancels. */
    public static Quat rotation(Transform m) {
        double trace = m.m00 + m.m11 + m.m22;
        Quat q;
        if (trace > 0) {
            q = new Quat(m.m21 - m.m12, m.m02 - m.m20, m.m10 - m.m01, 1 + trace);
        } else if (m.m00 >= m.m11 && m.m00 >= m.m22) {
            q = new Quat(1 + 2 * m.m00 - trace, m.m01 + m.m10, m.m02 + m.m20, m.m21 - m.m12);
        } else if (m.m11 >= m.m22) {
            q = new Quat(m.m01 + m.m10, 1 + 2 * m.m11 - trace, m.m12 + m.m21, m.m02 - m.m20);
        } else {
            q = new Quat(m.m02 + m.m20, m.m12 + m.m21, 1 + 2 * m.m22 - trace, m.m10 - m.m01);
        }
        return q.normalized();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Form that && geometry.equals(that.geometry);
    }

    @Override
    public int hashCode() {
        return geometry.hashCode();
    }
}
