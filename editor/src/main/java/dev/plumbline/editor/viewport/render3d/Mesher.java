package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.PolygonClip;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.geometry.Solid;
import dev.plumbline.scene.geometry.SurfaceKind;
import dev.plumbline.scene.geometry.Triangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Merges solids into one mesh of faces and one of lines, without what a section plane cuts away. */
final class Mesher {
    private final MeshBuffer faces = new MeshBuffer();
    private final MeshBuffer lines = new MeshBuffer();
    private Cutaway cutaway = Cutaway.NOTHING;

    private boolean wired;
    private boolean ground;

    /** Begins a new pair of meshes, in the room that the last took. With {@code allLines}, every sheet has lines. */
    void start(Cutaway wanted, boolean allLines) {
        wired = allLines;
        cutaway = wanted;
        faces.clear();
        lines.clear();
    }

    MeshBuffer faces() {
        return faces;
    }

    MeshBuffer lines() {
        return lines;
    }

    /** Ground is ruled as a map is, from above. */
    void addGround(Solid solid) {
        ground = true;
        add(solid, Pose.IDENTITY);
        ground = false;
    }

    void add(Solid solid, Pose pose) {
        Vec3[] points = new Vec3[solid.pointCount()];
        Vec3[] normals = new Vec3[solid.hasNormals() ? points.length : 0];
        boolean whole = true;
        for (int i = 0; i < points.length; i++) {
            points[i] = pose.apply(solid.point(i));
            whole &= beyond(points[i]) <= 0;
        }
        Arrays.setAll(normals, i -> pose.rotation().rotate(solid.normal(i)));
        if (ground || solid.kind() == SurfaceKind.ROUND) {
            faces.keepNormals();
        }
        if (whole) {
            addWhole(solid, points, normals, 1);
            if (solid.kind() == SurfaceKind.SHEET && cutaway.meshBacks()) {
                addWhole(solid, points, normals, -1);
            }
        } else {
            addCut(solid, points, normals);
        }
        // A line has no back, so those of a roof that is not shown would hang over the room like a cage.
        boolean lined = wired || solid.kind() != SurfaceKind.SHEET || cutaway.meshBacks();
        for (int i = 0; lined && i < solid.edgeCount(); i++) {
            Vec3 from = points[solid.end(i, 0)];
            Vec3 to = points[solid.end(i, 1)];
            if (beyond(from) <= 0 || beyond(to) <= 0) {
                line(beyond(from) > 0 ? crossing(from, to) : from, beyond(to) > 0 ? crossing(from, to) : to);
            }
        }
    }

    /** A side of -1 is the back of a sheet, which needs normals of its own to be lit. */
    private void addWhole(Solid solid, Vec3[] points, Vec3[] normals, int side) {
        if (!solid.hasNormals()) {
            addFlat(solid, points, side);
            return;
        }
        int first = faces.cornerCount();
        for (int i = 0; i < points.length; i++) {
            corner(points[i], normals[i].times(side), solid.kind() != SurfaceKind.ROUND);
        }
        for (int t = 0; t < solid.triangleCount(); t++) {
            faces.triangle(
                    first + solid.corner(t, 1 - side), first + solid.corner(t, 1), first + solid.corner(t, 1 + side));
        }
    }

    private void addFlat(Solid solid, Vec3[] points, int side) {
        for (int t = 0; t < solid.triangleCount(); t++) {
            Vec3 normal = faceNormal(solid, points, t).times(side);
            int first = faces.cornerCount();
            for (int i = -1; i <= 1; i++) {
                corner(points[solid.corner(t, 1 + i * side)], normal, true);
            }
            faces.fanFrom(first);
        }
    }

    private static Vec3 faceNormal(Solid solid, Vec3[] points, int triangle) {
        return new Triangle(
                        points[solid.corner(triangle, 0)],
                        points[solid.corner(triangle, 1)],
                        points[solid.corner(triangle, 2)])
                .normal();
    }

    private void addCut(Solid solid, Vec3[] points, Vec3[] normals) {
        List<Vec3> rim = new ArrayList<>();
        PolygonClip.Crossing<Vec3> onRim = (from, to, share) -> {
            Vec3 point = from.lerp(to, share);
            rim.add(point);
            return point;
        };
        for (int t = 0; t < solid.triangleCount(); t++) {
            List<Vec3> kept = new ArrayList<>();
            List<Vec3> triangle =
                    List.of(points[solid.corner(t, 0)], points[solid.corner(t, 1)], points[solid.corner(t, 2)]);
            PolygonClip.keep(triangle, this::beyond, onRim, kept::add);
            Vec3 normal = solid.hasNormals() ? normals[solid.corner(t, 0)] : faceNormal(solid, points, t);
            polygon(kept, normal, solid.kind() != SurfaceKind.ROUND);
            if (solid.kind() == SurfaceKind.SHEET && cutaway.meshBacks()) {
                Collections.reverse(kept);
                polygon(kept, normal.times(-1), true);
            }
        }
        for (int i = 0; i < rim.size(); i += 2) {
            line(rim.get(i), rim.get(i + 1));
        }
        Section section = cutaway.section();
        if (section != null && !rim.isEmpty() && solid.kind() != SurfaceKind.SHEET) {
            cap(rim, section.normal());
        }
    }

    /** Closes the cut through a convex solid. */
    private void cap(List<Vec3> rim, Vec3 normal) {
        Vec3 middle = Vec3.mean(rim);
        Vec3 u = normal.perpendicular();
        Vec3 v = normal.cross(u);
        rim.sort(Comparator.comparingDouble(
                p -> Math.atan2(p.minus(middle).dot(v), p.minus(middle).dot(u))));
        polygon(rim, normal, false);
    }

    private void polygon(List<Vec3> outline, Vec3 normal, boolean ruled) {
        int first = faces.cornerCount();
        outline.forEach(point -> corner(point, normal, ruled));
        faces.fanFrom(first);
    }

    /** The texture is a square metre, laid on along the axis that the face is nearest to. Its middle is blank. */
    private void corner(Vec3 point, Vec3 normal, boolean ruled) {
        int axis = ground ? 1 : normal.longestAxis();
        faces.corner(point, normal, ruled ? point.get((axis + 1) % 3) : 0.5, ruled ? point.get((axis + 2) % 3) : 0.5);
    }

    /** JavaFX has no line in 3D, so this is the outline of a sliver. Some drivers drop a triangle of no area. */
    private void line(Vec3 from, Vec3 to) {
        Vec3 beside = to.plus(new Vec3(1, 2, 3).times(from.distanceTo(to) * 1e-5));
        lines.triangle(
                lines.corner(from, Vec3.Y, 0, 0), lines.corner(to, Vec3.Y, 1, 0), lines.corner(beside, Vec3.Y, 0, 1));
    }

    private double beyond(Vec3 point) {
        return cutaway.beyond(point);
    }

    private Vec3 crossing(Vec3 from, Vec3 to) {
        return from.lerp(to, beyond(from) / (beyond(from) - beyond(to)));
    }
}
