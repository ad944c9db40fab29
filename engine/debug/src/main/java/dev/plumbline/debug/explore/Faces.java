package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.SurfaceKind;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All triangles of a level's solids and kill zones, in the grid's coordinates. Those of a {@link Sheet} have consecutive
 * numbers. Any thread may read it.
 */
final class Faces {
    /** A surface that faces up or down by less than this is a wall. */
    static final double WALL = 0.1;

    /** A round shape of up to so many metres across has few faces. */
    private static final double SMALL = 2;

    private static final Tessellator COARSE = new Tessellator(16);

    /** How far faces are from a small round shape and from a large one, as a share of its width. */
    private static final double COARSE_SLACK = 0.02;

    private static final double FINE_SLACK = 0.005;

    private static final List<Sheet.Slope> SLOPES = List.of(Sheet.Slope.values());

    private final List<Sheet> sheets = new ArrayList<>();

    private final AuditLevel level;
    private double[] xyz = new double[0];
    private int[] corners = new int[0];
    private int[] sheetNumbers = new int[0];

    /** For each face, a bit for each edge at which its sheet ends. */
    private byte[] borders = new byte[0];

    private int vertexCount;
    private int count;
    private int leafCount;

    Faces(AuditLevel level) {
        this.level = level;
        Map<ShapeDef, LinkedMesh> meshes = new HashMap<>();
        for (int i = 0; i < level.solids.size(); i++) {
            add(level.solids.get(i), i, meshes);
        }
        level.killers.forEach(zone -> add(zone, -1, meshes));
    }

    int[] all() {
        int[] all = new int[count];
        Arrays.setAll(all, face -> face);
        return all;
    }

    /** Those of some faces whose boxes come within a margin of a tile's square. */
    int[] near(int[] among, Tile tile, double margin) {
        int[] found = new int[among.length];
        int many = 0;
        for (int face : among) {
            if (isNear(face, tile, margin + sheet(face).slack())) {
                found[many++] = face;
            }
        }
        return Arrays.copyOf(found, many);
    }

    boolean isNear(int face, Tile tile, double margin) {
        int a = 3 * corners[3 * face];
        int b = 3 * corners[3 * face + 1];
        int c = 3 * corners[3 * face + 2];
        double side = tile.span() * tile.cell() + 2 * margin;
        double west = tile.column() * tile.cell() - margin;
        double east = west + side;
        double north = tile.row() * tile.cell() - margin;
        double south = north + side;
        return (xyz[a] >= west || xyz[b] >= west || xyz[c] >= west)
                && (xyz[a] <= east || xyz[b] <= east || xyz[c] <= east)
                && (xyz[a + 2] >= north || xyz[b + 2] >= north || xyz[c + 2] >= north)
                && (xyz[a + 2] <= south || xyz[b + 2] <= south || xyz[c + 2] <= south);
    }

    int sheetNumber(int face) {
        return sheetNumbers[face];
    }

    Sheet sheet(int face) {
        return sheets.get(sheetNumbers[face]);
    }

    /** Whether its sheet ends at the edge from this corner of a face to the next. */
    boolean isBorder(int face, int corner) {
        return (borders[face] >> corner & 1) != 0;
    }

    /** Writes so many corners of a face, from one of them on. */
    void load(int face, int first, int many, double[] to) {
        for (int i = 0; i < many; i++) {
            int at = 3 * corners[3 * face + (first + i > 2 ? 0 : first + i)];
            to[3 * i] = xyz[at];
            to[3 * i + 1] = xyz[at + 1];
            to[3 * i + 2] = xyz[at + 2];
        }
    }

    Vec3 corner(int face, int corner) {
        return Vec3.at(xyz, corners[3 * face + corner % 3]);
    }

    /** The unit normal of its front. */
    Vec3 normal(int face) {
        return Meshes.normal(xyz, corners, 3 * face).normalized();
    }

    /** The height of a face over or under a point, or NaN if it is not there. */
    double heightAt(int face, double x, double z) {
        int a = 3 * corners[3 * face];
        int b = 3 * corners[3 * face + 1];
        int c = 3 * corners[3 * face + 2];
        double ofA = (xyz[b] - x) * (xyz[c + 2] - z) - (xyz[c] - x) * (xyz[b + 2] - z);
        double ofB = (xyz[c] - x) * (xyz[a + 2] - z) - (xyz[a] - x) * (xyz[c + 2] - z);
        double ofC = (xyz[a] - x) * (xyz[b + 2] - z) - (xyz[b] - x) * (xyz[a + 2] - z);
        double sum = ofA + ofB + ofC;
        double least = -1e-12 * sum * sum;
        return Math.abs(sum) > 1e-10 && ofA * sum >= least && ofB * sum >= least && ofC * sum >= least
                ? (ofA * xyz[a + 1] + ofB * xyz[b + 1] + ofC * xyz[c + 1]) / sum
                : Double.NaN;
    }

    private void add(AuditLevel.Solid solid, int index, Map<ShapeDef, LinkedMesh> meshes) {
        WorkerThread.stopIfInterrupted();
        for (Leaf leaf : Leaves.of(level.scene, solid.body().shape(), solid.pose())) {
            double width = leaf.surface() == SurfaceKind.ROUND
                    ? leaf.collider().bounds().size().x()
                    : 0;
            LinkedMesh mesh = meshes.computeIfAbsent(
                    leaf.shape(), shape -> new LinkedMesh(shape, width <= SMALL ? COARSE : Tessellator.FINE));
            double slack = width * (width <= SMALL ? COARSE_SLACK : FINE_SLACK);
            Sheet like = new Sheet(
                    index,
                    leafCount++,
                    Sheet.Slope.WALL,
                    false,
                    leaf.isConvex(),
                    slack,
                    solid.layer() == AuditLevel.FIXED);
            new Sorter(leaf, mesh, like).addSheets();
        }
    }

    private void makeRoom(int vertices, int faces) {
        if (3 * (vertexCount + vertices) > xyz.length) {
            xyz = Arrays.copyOf(xyz, 3 * (vertexCount + vertices + vertexCount / 2));
        }
        if (count + faces > borders.length) {
            int room = count + faces + count / 2;
            corners = Arrays.copyOf(corners, 3 * room);
            sheetNumbers = Arrays.copyOf(sheetNumbers, room);
            borders = Arrays.copyOf(borders, room);
        }
    }

    /** Sorts the triangles of one leaf into sheets. */
    private final class Sorter {
        /** The bits of a triangle's kind, above those of its slope. */
        private static final int FACES_UP = 4;

        private static final int ROUND = 8;
        private static final int NO_AREA = -1;

        private final LinkedMesh mesh;
        private final Sheet like;
        private final double[] placed;
        private final byte[] kinds;

        Sorter(Leaf leaf, LinkedMesh mesh, Sheet like) {
            this.mesh = mesh;
            this.like = like;
            placed = new double[mesh.vertices.length];
            for (int i = 0; i < placed.length / 3; i++) {
                Vec3 point = level.toGrid(leaf.pose().apply(Vec3.at(mesh.vertices, i)));
                placed[3 * i] = point.x();
                placed[3 * i + 1] = point.y();
                placed[3 * i + 2] = point.z();
            }
            kinds = new byte[mesh.corners.length / 3];
            for (int i = 0; i < kinds.length; i++) {
                Vec3 normal = normal(i);
                double upward = Math.abs(normal.y());
                Sheet.Slope slope = upward >= level.walkable && upward > 0
                        ? Sheet.Slope.WALKABLE
                        : upward > WALL ? Sheet.Slope.STEEP : Sheet.Slope.WALL;
                boolean cap = leaf.shape() instanceof ShapeDef.Cylinder
                        && Math.abs(Meshes.normal(mesh.vertices, mesh.corners, 3 * i)
                                        .normalized()
                                        .y())
                                > 0.5;
                int kind = SLOPES.indexOf(slope)
                        | (slope != Sheet.Slope.WALL && normal.y() > 0 ? FACES_UP : 0)
                        | (like.slack() > 0 && !cap ? ROUND : 0);
                kinds[i] = (byte) (normal.equals(Vec3.ZERO) ? NO_AREA : kind);
            }
        }

        private Vec3 normal(int triangle) {
            return Meshes.normal(placed, mesh.corners, 3 * triangle).normalized();
        }

        void addSheets() {
            makeRoom(placed.length / 3, kinds.length);
            System.arraycopy(placed, 0, xyz, 3 * vertexCount, placed.length);
            boolean[] taken = new boolean[kinds.length];
            int[] queue = new int[kinds.length];
            int end = 0;
            for (int seed = 0; seed < kinds.length; seed++) {
                int kind = kinds[seed];
                if (taken[seed] || kind == NO_AREA) {
                    continue;
                }
                taken[seed] = true;
                queue[end++] = seed;
                for (int head = end - 1; head < end; head++, count++) {
                    sheetNumbers[count] = sheets.size();
                    for (int corner = 0; corner < 3; corner++) {
                        int at = 3 * queue[head] + corner;
                        int other = mesh.neighbours[at];
                        corners[3 * count + corner] = vertexCount + mesh.corners[at];
                        if (other < 0 || !areJoined(queue[head], other)) {
                            borders[count] |= (byte) (1 << corner);
                        } else if (!taken[other]) {
                            taken[other] = true;
                            queue[end++] = other;
                        }
                    }
                }
                sheets.add(new Sheet(
                        like.solid(),
                        like.leaf(),
                        SLOPES.get(kind % FACES_UP),
                        (kind & FACES_UP) != 0,
                        like.isConvex(),
                        (kind & ROUND) != 0 ? like.slack() : 0,
                        like.isStill()));
            }
            vertexCount += placed.length / 3;
        }

        private boolean areJoined(int one, int other) {
            return kinds[one] == kinds[other]
                    && (kinds[one] != SLOPES.indexOf(Sheet.Slope.WALL)
                            || normal(one).dot(normal(other)) > 1 - 1e-9);
        }
    }
}
