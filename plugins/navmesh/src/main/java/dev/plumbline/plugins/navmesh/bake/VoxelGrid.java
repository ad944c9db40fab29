package dev.plumbline.plugins.navmesh.bake;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.SceneCharacter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Square tiles of voxels over a level, each with the triangles that reach it. Tiles that nothing reaches cost nothing. */
final class VoxelGrid {
    /** The number of cells along the side of a tile. */
    static final int CELLS = 64;

    final Vec3 origin;
    /** Metres. */
    final double cellWidth;

    final double cellHeight;
    /** Cells of its neighbours that a tile must see to keep the character's radius from their walls. */
    final int border;

    private final Map<Tile, List<Piece>> tiles =
            new TreeMap<>(Comparator.comparingInt(Tile::z).thenComparingInt(Tile::x));

    record Tile(int x, int z) {}

    /** A range of a solid's triangles. */
    record Piece(Solid solid, int from, int to) {}

    private VoxelGrid(Vec3 origin, SceneCharacter walker, int cellsInRadius) {
        this.origin = origin;
        cellWidth = walker.radius() / cellsInRadius;
        // Fine enough that rounding seldom turns a step that the character climbs into one that it does not.
        cellHeight = walker.height() / 128;
        border = cellsInRadius + 3;
    }

    /** Null if the solids reach more tiles than this. There is at least one solid. */
    static @Nullable VoxelGrid over(List<Solid> solids, SceneCharacter walker, int cellsInRadius, int maxTiles) {
        // Detour works in floats, so its origin must be within the level.
        Vec3 near = solids.get(0).bounds(0, solids.get(0).triangleCount()).centre();
        Vec3 origin = new Vec3(Math.rint(near.x()), Math.rint(near.y()), Math.rint(near.z()));
        VoxelGrid grid = new VoxelGrid(origin, walker, cellsInRadius);
        for (Solid solid : solids) {
            int step = solid.convex ? solid.triangleCount() : 1;
            for (int from = 0; from < solid.triangleCount(); from += step) {
                if (!grid.file(new Piece(solid, from, from + step), maxTiles)) {
                    return null;
                }
            }
        }
        return grid;
    }

    double tileWidth() {
        return CELLS * cellWidth;
    }

    /** Each list keeps a solid's pieces together. */
    Map<Tile, List<Piece>> tiles() {
        return tiles;
    }

    private boolean file(Piece piece, int maxTiles) {
        Bounds bounds = piece.solid.bounds(piece.from, piece.to);
        Vec3 margin = new Vec3(1, 0, 1).times(border * cellWidth);
        Vec3 low = bounds.min().minus(origin).minus(margin);
        Vec3 high = bounds.max().minus(origin).plus(margin);
        if (Math.max(low.length(), high.length()) > Bake.REACH_IN_CELLS * cellWidth) {
            throw new BakeException("the level is too far across for Detour's 32-bit coordinates");
        }
        for (int z = index(low.z()); z <= index(high.z()); z++) {
            for (int x = index(low.x()); x <= index(high.x()); x++) {
                append(tiles.computeIfAbsent(new Tile(x, z), tile -> new ArrayList<>()), piece);
                if (tiles.size() > maxTiles) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Triangles that follow each other, as a height field's do along a row, make one piece. */
    private static void append(List<Piece> pieces, Piece piece) {
        Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        if (last != null && last.solid.equals(piece.solid) && last.to == piece.from) {
            pieces.set(pieces.size() - 1, new Piece(piece.solid, last.from, piece.to));
        } else {
            pieces.add(piece);
        }
    }

    private int index(double metres) {
        return (int) Math.floor(metres / tileWidth());
    }
}
