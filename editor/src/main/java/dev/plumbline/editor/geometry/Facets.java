package dev.plumbline.editor.geometry;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.SurfaceKind;
import dev.plumbline.scene.geometry.Welder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns indexed triangles into solids. Flat faces get lines along their creases and borders. A round surface is shaded
 * smoothly, with lines on its widest rings and on four meridians.
 */
final class Facets {
    /** JavaFX prepares a mesh in one go, so a large one is handed over in slices, each of one region. */
    private static final int SLICE = 10_000;

    /** The middle of a fan has any number of sides. Giving up early only draws a line too many. */
    private static final int LONGEST_SEARCH = 64;

    private final ShapeDef.Mesh mesh;
    private final double[] vertices;
    private final int[] corners;

    /** For each vertex, the last triangle side that starts there; for each side, the one before it. */
    private final int[] lastSide;

    private final int[] earlierSide;

    /** For each vertex, its last point in the current slice and that point's normal. Corners that agree share it. */
    private final int[] lastPoint;

    private final @Nullable Vec3[] lastNormal;

    private final SurfaceKind kind;

    /** How far above and below its centre a round surface is at its widest. */
    private final double halfShaft;

    private Facets(ShapeDef.Mesh mesh, SurfaceKind kind) {
        this.mesh = mesh;
        corners = mesh.triangles();
        vertices = kind == SurfaceKind.SHEET ? weld(mesh.vertices(), corners) : mesh.vertices();
        this.kind = kind;
        halfShaft = kind == SurfaceKind.ROUND
                ? Collections.max(
                                Vec3.listOf(vertices),
                                Comparator.comparingDouble(Vec3::z).thenComparingDouble(Vec3::y))
                        .y()
                : 0;
        lastPoint = new int[vertices.length / 3];
        lastNormal = new Vec3[vertices.length / 3];
        lastSide = new int[vertices.length / 3];
        earlierSide = new int[corners.length];
        Arrays.fill(lastSide, -1);
        for (int side = 0; side < corners.length; side++) {
            earlierSide[side] = lastSide[corners[side]];
            lastSide[corners[side]] = side;
        }
    }

    /** Gives corners at one point the same vertex, so that a triangle soup takes no more room or lines than its surface. */
    private static double[] weld(double[] xyz, int[] corners) {
        Welder welder = new Welder();
        int[] welded = new int[xyz.length / 3];
        Arrays.setAll(welded, i -> welder.vertex(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]));
        Arrays.setAll(corners, corner -> welded[corners[corner]]);
        return welder.vertices();
    }

    /** The slices of a sheet have points only once they are put {@link Solid#over} the mesh. */
    static List<Solid> of(ShapeDef.Mesh mesh, SurfaceKind kind) {
        Facets facets = new Facets(mesh, kind);
        int count = mesh.triangleCount();
        int[] order = SpatialOrder.ofTriangles(facets.vertices, facets.corners, SLICE);
        List<Solid> slices = new ArrayList<>();
        for (int first = 0; first < count; first += SLICE) {
            slices.add(facets.slice(Arrays.copyOfRange(order, first, Math.min(count, first + SLICE))));
        }
        return List.copyOf(slices);
    }

    private Solid slice(int[] triangles) {
        double flat = Math.cos(Math.toRadians(kind == SurfaceKind.SHEET ? 25 : 1));
        Solid.Builder solid = new Solid.Builder(kind);
        Arrays.fill(lastNormal, null);
        int[] points = new int[3];
        for (int triangle : triangles) {
            Vec3 normal = normal(triangle);
            if (normal.length() == 0) {
                continue;
            }
            boolean smooth = isSmooth(triangle);
            for (int i = 0; i < 3; i++) {
                int corner = triangle * 3 + i;
                points[i] = point(solid, corner, smooth ? fromShaft(vertex(corner)) : normal);
            }
            solid.triangle(points[0], points[1], points[2]);
            for (int i = 0; i < 3; i++) {
                int side = triangle * 3 + i;
                if (kind == SurfaceKind.ROUND ? smooth && isOnOutline(side) : isCrease(side, normal, flat)) {
                    solid.edge(points[i], points[(i + 1) % 3]);
                }
            }
        }
        return solid.build();
    }

    private int point(Solid.Builder solid, int corner, Vec3 normal) {
        int vertex = corners[corner];
        // A sheet is the one kind that can be huge. Without normals, all the triangles at a vertex share its point.
        boolean sheet = kind == SurfaceKind.SHEET;
        if (sheet ? lastNormal[vertex] == null : !normal.equals(lastNormal[vertex])) {
            lastNormal[vertex] = normal;
            lastPoint[vertex] =
                    sheet ? solid.vertex(mesh.corner(corner / 3, corner % 3)) : solid.point(vertex(corner), normal);
        }
        return lastPoint[vertex];
    }

    /** Whether a triangle is on the curved part of a round surface, and not on a cylinder's flat end. */
    private boolean isSmooth(int triangle) {
        double y = vertex(triangle * 3).y();
        return kind == SurfaceKind.ROUND
                && (vertex(triangle * 3 + 1).y() != y
                        || vertex(triangle * 3 + 2).y() != y);
    }

    private Vec3 fromShaft(Vec3 point) {
        return point.minus(Vec3.Y.times(Math.max(-halfShaft, Math.min(halfShaft, point.y()))))
                .normalized();
    }

    /** Of the two triangles beside a line, the earlier draws it. */
    private boolean isCrease(int side, Vec3 normal, double flat) {
        int neighbour = across(side);
        return neighbour < 0 || (neighbour > side / 3 && normal(neighbour).dot(normal) < flat);
    }

    private boolean isOnOutline(int side) {
        Vec3 a = vertex(side);
        Vec3 b = vertex(following(side));
        boolean meridian = (a.x() == 0 && b.x() == 0) || (a.z() == 0 && b.z() == 0);
        boolean ring = a.y() == b.y() && Math.abs(a.y()) == halfShaft;
        int neighbour = meridian || ring ? across(side) : -1;
        return neighbour >= 0 && (neighbour > side / 3 || !isSmooth(neighbour));
    }

    /** The triangle on the other side of a side, or -1. */
    private int across(int side) {
        int other = lastSide[corners[following(side)]];
        for (int tries = 0; other >= 0 && tries < LONGEST_SEARCH; tries++) {
            if (corners[following(other)] == corners[side]) {
                return other / 3;
            }
            other = earlierSide[other];
        }
        return -1;
    }

    private static int following(int side) {
        return side % 3 == 2 ? side - 2 : side + 1;
    }

    private Vec3 vertex(int corner) {
        return Vec3.at(vertices, corners[corner]);
    }

    private Vec3 normal(int triangle) {
        // Adding zero makes -0 equal to 0.
        return Meshes.normal(vertices, corners, triangle * 3).normalized().plus(Vec3.ZERO);
    }
}
