package dev.plumbline.scene.brush;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.surface.Polygon;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells whether a convex solid is a box. */
final class BoxFinder {
    /** In metres. The overlap at a seam must not stop a piece from being a box. */
    private static final double TOLERANCE = 3 * Polyhedron.SEAM;

    private BoxFinder() {}

    /** The box that is the solid, turned as little as it can be, or null if there is none. */
    static ShapeDef.@Nullable Child of(List<Vec3> corners, List<Polygon> faces) {
        ShapeDef.Child square = along(corners, Rotation.NONE);
        if (square != null) {
            return square;
        }
        // The normal of a small face is the least sure, so the axes come from the large ones.
        List<Vec3> normals = faces.stream()
                .sorted(Comparator.comparingDouble(face -> -face.area()))
                .map(Polygon::normal)
                .toList();
        Vec3 first = normals.get(0);
        Vec3 second = normals.stream()
                .filter(normal -> Math.abs(normal.dot(first)) < 0.01)
                .findFirst()
                .orElse(null);
        if (second == null) {
            return null;
        }
        Vec3 third = first.cross(second).normalized();
        List<Vec3> axes = Stream.of(first, third.cross(first), third)
                .flatMap(axis -> Stream.of(axis, axis.negated()))
                .toList();
        Vec3 y = Collections.max(axes, Comparator.comparingDouble(Vec3::y));
        Vec3 x = axes.stream()
                .filter(axis -> Math.abs(axis.dot(y)) < 0.5)
                .max(Comparator.comparingDouble(Vec3::x))
                .orElseThrow();
        Vec3 angles = Quat.fromAxes(x, y).toAngles();
        // Corners that were rounded give 29.999994 degrees for 30.
        ShapeDef.Child plain = along(corners, Rotation.ofAngles(Rounding.toDecimals(angles, 3)));
        return plain != null ? plain : along(corners, Rotation.ofAngles(Rounding.tidy(angles)));
    }

    /** The box around the corners that has this rotation, if they fill it. It never leaves one outside. */
    private static ShapeDef.@Nullable Child along(List<Vec3> corners, Rotation rotation) {
        Quat back = rotation.quat().inverse();
        List<Vec3> local = corners.stream().map(back::rotate).toList();
        Bounds box = Bounds.around(local);
        for (Vec3 corner : box.corners()) {
            if (local.stream().noneMatch(at -> at.distanceTo(corner) < TOLERANCE)) {
                return null;
            }
        }
        box = new Bounds(Rounding.tidy(box.min()), Rounding.tidy(box.max()));
        return new ShapeDef.Child(
                new ShapeDef.Box(Rounding.tidy(box.size())),
                Rounding.denoise(rotation.quat().rotate(box.centre())),
                rotation);
    }
}
