package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.Arrays;
import java.util.List;

/** Cuts faces and edges down to what lies over a tile and a margin around it, by Sutherland and Hodgman's method. */
final class Window {
    /** A triangle or a square gains at most one corner at each of six borders. */
    private static final int MOST_CORNERS = 10;

    /** The corners of what was last cut, three numbers each. */
    double[] xyz = new double[3 * MOST_CORNERS];

    private double[] spare = new double[3 * MOST_CORNERS];
    private final Tile tile;
    private final double margin;
    private final double west;
    private final double north;
    private final double side;

    Window(Tile tile, double margin) {
        this.tile = tile;
        this.margin = margin;
        west = tile.column() * tile.cell() - margin;
        north = tile.row() * tile.cell() - margin;
        side = tile.span() * tile.cell() + 2 * margin;
    }

    double side() {
        return side;
    }

    /** Cuts the first so many corners of {@link #xyz}, and says how many are left. */
    int cut(int corners) {
        double minX = Double.POSITIVE_INFINITY;
        double maxX = Double.NEGATIVE_INFINITY;
        double minZ = minX;
        double maxZ = maxX;
        for (int at = 0; at < 3 * corners; at += 3) {
            minX = xyz[at] < minX ? xyz[at] : minX;
            maxX = xyz[at] > maxX ? xyz[at] : maxX;
            minZ = xyz[at + 2] < minZ ? xyz[at + 2] : minZ;
            maxZ = xyz[at + 2] > maxZ ? xyz[at + 2] : maxZ;
        }
        if (maxX < west || minX > west + side || maxZ < north || minZ > north + side) {
            return 0;
        }
        int left = minX < west ? keep(corners, -1, 0, -west) : corners;
        left = maxX > west + side ? keep(left, 1, 0, west + side) : left;
        left = minZ < north ? keep(left, 0, -1, -north) : left;
        left = maxZ > north + side ? keep(left, 0, 1, north + side) : left;
        Lanes lanes = tile.lanes();
        if (lanes != null) {
            Vec3 across = lanes.across();
            double half = tile.count() * tile.cell() / 2 + margin;
            left = keep(left, across.x(), across.z(), tile.middleOffset() + half);
            left = keep(left, -across.x(), -across.z(), half - tile.middleOffset());
        }
        return left;
    }

    /** Keeps the part of {@link #xyz} whose dot product with a level direction is at most a limit. */
    int keep(int corners, double x, double z, double limit) {
        int kept = 0;
        for (int at = 0, last = 3 * corners - 3; at < 3 * corners; last = at, at += 3) {
            double before = xyz[last] * x + xyz[last + 2] * z - limit;
            double now = xyz[at] * x + xyz[at + 2] * z - limit;
            if ((before <= 0) != (now <= 0) && kept < spare.length) {
                double share = before / (before - now);
                for (int axis = 0; axis < 3; axis++) {
                    spare[kept++] = xyz[last + axis] + share * (xyz[at + axis] - xyz[last + axis]);
                }
            }
            if (now <= 0 && kept < spare.length) {
                spare[kept++] = xyz[at];
                spare[kept++] = xyz[at + 1];
                spare[kept++] = xyz[at + 2];
            }
        }
        double[] result = spare;
        spare = xyz;
        xyz = result;
        return kept / 3;
    }

    /** The area, seen from above, of the first so many corners of {@link #xyz}. */
    double area(int corners) {
        double twice = 0;
        for (int at = 6; at < 3 * corners; at += 3) {
            twice += (xyz[at - 3] - xyz[0]) * (xyz[at + 2] - xyz[2]) - (xyz[at] - xyz[0]) * (xyz[at - 1] - xyz[2]);
        }
        return Math.abs(twice) / 2;
    }

    double area() {
        return tile.lanes() == null ? side * side : area(outline());
    }

    List<Vec3> corners() {
        int count = outline();
        return Vec3.listOf(Arrays.copyOf(xyz, 3 * count));
    }

    /** Puts its own corners in {@link #xyz}, and says how many they are. */
    int outline() {
        for (int i = 0; i < 4; i++) {
            xyz[3 * i] = west + (i == 1 || i == 2 ? side : 0);
            xyz[3 * i + 1] = 0;
            xyz[3 * i + 2] = north + (i >= 2 ? side : 0);
        }
        return cut(4);
    }
}
