package dev.plumbline.inspectors.edit;

import dev.plumbline.core.Vec3;
import java.util.List;
import java.util.stream.DoubleStream;

/** Goes between lists of points and the arrays of x, y and z that hulls and meshes hold. */
public final class Points {
    private Points() {}

    public static Vec3 at(double[] xyz, int index) {
        return new Vec3(xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]);
    }

    /** A view of the array, which must not change afterwards. */
    public static List<Vec3> of(double[] xyz) {
        return new LazyList<>(xyz.length / 3, index -> at(xyz, index));
    }

    public static double[] flat(List<Vec3> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
    }
}
