package dev.plumbline.editor.geometry;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns indexed triangles into flat-shaded solids, with lines along their creases and borders. */
final class Facets {
    /** JavaFX prepares a mesh in one go, so a large one is handed over in slices. */
    private static final int SLICE = 20_000;

    /** The middle of a fan has any number of sides. Giving up early only draws a line too many. */
    private static final int LONGEST_SEARCH = 64;

    private final double[] vertices;
    private final int[] corners;

    /** For each vertex, the last triangle side that starts there; for each side, the one before it. */
    private final int[] lastSide;

    private final int[] earlierSide;

    private Facets(double[] vertices, int[] corners) {
        this.vertices = vertices;
        this.corners = corners;
        lastSide = new int[vertices.length / 3];
        earlierSide = new int[corners.length];
        Arrays.fill(lastSide, -1);
        for (int side = 0; side < corners.length; side++) {
            earlierSide[side] = lastSide[corners[side]];
            lastSide[corners[side]] = side;
        }
    }

    static List<Solid> of(double[] vertices, int[] triangles, Solid.Kind kind) {
        Facets facets = new Facets(vertices, triangles);
        int count = triangles.length / 3;
        List<Solid> slices = new ArrayList<>();
        for (int first = 0; first < count; first += SLICE) {
            slices.add(facets.slice(first, Math.min(count, first + SLICE), kind));
        }
        return List.copyOf(slices);
    }

    private Solid slice(int first, int end, Solid.Kind kind) {
        double flat = Math.cos(Math.toRadians(kind == Solid.Kind.SHEET ? 25 : 1));
        Solid.Builder solid = new Solid.Builder(kind);
        for (int triangle = first; triangle < end; triangle++) {
            Vec3 normal = normal(triangle);
            if (normal.length() == 0) {
                continue;
            }
            int base = solid.point(vertex(triangle * 3), normal);
            solid.point(vertex(triangle * 3 + 1), normal);
            solid.point(vertex(triangle * 3 + 2), normal);
            solid.triangle(base, base + 1, base + 2);
            for (int i = 0; i < 3; i++) {
                int neighbour = across(triangle * 3 + i);
                if (neighbour < 0 || (neighbour > triangle && normal(neighbour).dot(normal) < flat)) {
                    solid.edge(base + i, base + (i + 1) % 3);
                }
            }
        }
        return solid.build();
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
        Vec3 a = vertex(triangle * 3);
        return vertex(triangle * 3 + 1)
                .minus(a)
                .cross(vertex(triangle * 3 + 2).minus(a))
                .normalized();
    }
}
