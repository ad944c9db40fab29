package dev.plumbline.scene.surface;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A flat convex face: a triangle, or what cuts have left of one. Its corners go counter-clockwise about the normal. */
public record Polygon(List<Vec3> corners, Vec3 normal) {
    /** What lies on each side of a plane. */
    public record Halves(@Nullable Polygon front, @Nullable Polygon back) {}

    /** The triangles of a mesh that have an area. */
    public static List<Polygon> of(ShapeDef.Mesh mesh) {
        return of(List.copyOf(Vec3.listOf(mesh.vertices())), mesh.triangles());
    }

    /** The same for three point numbers a triangle. */
    public static List<Polygon> of(List<Vec3> points, int[] triangles) {
        List<Polygon> faces = new ArrayList<>(triangles.length / 3);
        for (int i = 0; i < triangles.length; i += 3) {
            Vec3 a = points.get(triangles[i]);
            Vec3 b = points.get(triangles[i + 1]);
            Vec3 c = points.get(triangles[i + 2]);
            Vec3 ab = b.minus(a);
            Vec3 ac = c.minus(a);
            Vec3 normal = ab.cross(ac);
            // The normal of a thinner triangle is only rounding noise.
            if (normal.length() > 1e-10 * (ab.dot(ab) + ac.dot(ac))) {
                faces.add(new Polygon(List.of(a, b, c), normal.normalized()));
            }
        }
        return faces;
    }

    public Plane plane() {
        return Plane.through(corners.get(0), normal);
    }

    /** The mean of its corners. */
    public Vec3 centre() {
        double x = 0;
        double y = 0;
        double z = 0;
        for (Vec3 corner : corners) {
            x += corner.x();
            y += corner.y();
            z += corner.z();
        }
        return new Vec3(x / corners.size(), y / corners.size(), z / corners.size());
    }

    public double area() {
        double area = 0;
        for (int i = 2; i < corners.size(); i++) {
            area += fanArea(i);
        }
        return area;
    }

    private double fanArea(int last) {
        Vec3 a = corners.get(0);
        return corners.get(last - 1).minus(a).cross(corners.get(last).minus(a)).length() / 2;
    }

    /** The point for two numbers from 0 to 1. Evenly spread numbers give evenly spread points. */
    public Vec3 pointAt(double u, double v) {
        double left = u * area();
        int last = 2;
        while (last < corners.size() - 1 && left > fanArea(last)) {
            left -= fanArea(last++);
        }
        double share = left < fanArea(last) ? left / fanArea(last) : 1;
        return corners.get(0).lerp(corners.get(last - 1).lerp(corners.get(last), v), Math.sqrt(share));
    }

    /** Its point that is nearest to another. */
    public Vec3 nearest(Vec3 point) {
        double px = point.x();
        double py = point.y();
        double pz = point.z();
        double least = Double.POSITIVE_INFINITY;
        double x = 0;
        double y = 0;
        double z = 0;
        Vec3 a = corners.get(corners.size() - 1);
        for (int i = 0; i < corners.size(); i++) {
            Vec3 b = corners.get(i);
            double ex = b.x() - a.x();
            double ey = b.y() - a.y();
            double ez = b.z() - a.z();
            double dx = px - a.x();
            double dy = py - a.y();
            double dz = pz - a.z();
            double inward = (ey * dz - ez * dy) * normal.x()
                    + (ez * dx - ex * dz) * normal.y()
                    + (ex * dy - ey * dx) * normal.z();
            if (inward < 0) {
                double along = (dx * ex + dy * ey + dz * ez) / (ex * ex + ey * ey + ez * ez);
                along = along < 0 ? 0 : along > 1 ? 1 : along;
                dx -= along * ex;
                dy -= along * ey;
                dz -= along * ez;
                double squared = dx * dx + dy * dy + dz * dz;
                if (squared < least) {
                    least = squared;
                    x = dx;
                    y = dy;
                    z = dz;
                }
            }
            a = b;
        }
        if (least == Double.POSITIVE_INFINITY) {
            double height = (px - a.x()) * normal.x() + (py - a.y()) * normal.y() + (pz - a.z()) * normal.z();
            x = height * normal.x();
            y = height * normal.y();
            z = height * normal.z();
        }
        return new Vec3(px - x, py - y, pz - z);
    }

    /**
     * Cuts it in two. Corners within the margin of the plane count as on it, so that no sliver is cut off. A face that
     * lies in the plane goes to the side that its back is on, where the solid that it bounds is.
     */
    public Halves split(Plane plane, double margin) {
        boolean anyFront = false;
        boolean anyBack = false;
        for (Vec3 corner : corners) {
            double height = plane.height(corner);
            anyFront |= height > margin;
            anyBack |= height < -margin;
        }
        if (!anyFront || !anyBack) {
            boolean inFront = anyFront || (!anyBack && normal.dot(plane.normal()) < 0);
            return inFront ? new Halves(this, null) : new Halves(null, this);
        }
        List<Vec3> front = new ArrayList<>(corners.size() + 1);
        List<Vec3> back = new ArrayList<>(corners.size() + 1);
        Vec3 from = corners.get(corners.size() - 1);
        for (Vec3 to : corners) {
            double before = plane.height(from);
            double after = plane.height(to);
            if (Math.abs(before) > margin && Math.abs(after) > margin && (before > 0) != (after > 0)) {
                // Both faces at an edge must get the very same point, so it is always found from the front.
                Vec3 crossing =
                        before > 0 ? from.lerp(to, before / (before - after)) : to.lerp(from, after / (after - before));
                front.add(crossing);
                back.add(crossing);
            }
            if (after >= -margin) {
                front.add(to);
            }
            if (after <= margin) {
                back.add(to);
            }
            from = to;
        }
        return new Halves(new Polygon(front, normal), new Polygon(back, normal));
    }
}
