package dev.plumbline.plugins.navmesh.bake;

import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.Span;
import org.recast4j.recast.Telemetry;

/**
 * Turns one tile's solids into Recast's heightfield. Recast alone would leave solids hollow, with a floor to walk on
 * inside each, so every solid is drawn by itself and a convex one is filled. A span's area is the number of the region
 * whose surface is on top, which makes Recast end its polygons where the regions meet.
 */
final class Voxels {
    /** Recast has six bits for an area, and 0 is for what cannot be walked on. */
    private static final int MAX_AREAS = 62;

    private static final int MAX_HEIGHT_IN_CELLS = 65_000;

    /** By area, from 1. */
    final List<String> regions = new ArrayList<>();

    final Heightfield field;
    private final Heightfield scratch;
    private final Vec3 corner;
    private final RecastConfig config;
    private final Telemetry telemetry;
    private final List<Run> runs = new ArrayList<>();

    /** Solid cells above one another. */
    private record Run(int column, int bottom, int top, boolean walkable, String region) {}

    /** The field's coordinates start at the corner of the tile proper, at the height of the grid's origin. */
    Voxels(
            VoxelGrid grid,
            VoxelGrid.Tile tile,
            List<VoxelGrid.Piece> pieces,
            RecastConfig config,
            Telemetry telemetry) {
        this.config = config;
        this.telemetry = telemetry;
        corner = grid.origin.plus(new Vec3(tile.x(), 0, tile.z()).times(grid.tileWidth()));
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (VoxelGrid.Piece piece : pieces) {
            var bounds = piece.solid().bounds(piece.from(), piece.to());
            low = Math.min(low, bounds.min().y() - corner.y());
            high = Math.max(high, bounds.max().y() - corner.y());
        }
        if (high - low > MAX_HEIGHT_IN_CELLS * grid.cellHeight) {
            throw new BakeException("the level is higher than 500 times the character");
        }
        float margin = grid.border * config.cs;
        float far = VoxelGrid.CELLS * config.cs + margin;
        // Part of a cell off, so that the round heights of most floors are not on the edge between two cells.
        float[] min = {-margin, (float) ((Math.floor(low / config.ch) - 1.37) * config.ch), -margin};
        float[] max = {far, (float) high + config.ch, far};
        int width = VoxelGrid.CELLS + 2 * grid.border;
        field = new Heightfield(width, width, min, max, config.cs, config.ch, grid.border);
        scratch = new Heightfield(width, width, min, max, config.cs, config.ch, grid.border);
        for (int i = 0; i < pieces.size(); i++) {
            Solid solid = pieces.get(i).solid();
            draw(pieces.get(i));
            if (i + 1 == pieces.size() || !pieces.get(i + 1).solid().equals(solid)) {
                collect(solid);
            }
        }
        stack();
    }

    private void draw(VoxelGrid.Piece piece) {
        double leastUp = CharacterDef.walkableCosine(config.walkableSlopeAngle);
        float[] xyz = new float[9];
        for (int triangle = piece.from(); triangle < piece.to(); triangle++) {
            Vec3[] at = new Vec3[3];
            for (int k = 0; k < 3; k++) {
                at[k] = piece.solid().corner(triangle, k).minus(corner);
                xyz[3 * k] = (float) at[k].x();
                xyz[3 * k + 1] = (float) at[k].y();
                xyz[3 * k + 2] = (float) at[k].z();
            }
            Vec3 normal = at[1].minus(at[0]).cross(at[2].minus(at[0])).normalized();
            if (normal.length() > 0) {
                int area = normal.y() >= leastUp ? 1 : RecastConstants.RC_NULL_AREA;
                RecastRasterization.rasterizeTriangle(scratch, xyz, 0, 1, 2, area, config.walkableClimb, telemetry);
            }
        }
    }

    private void collect(Solid solid) {
        for (int column = 0; column < scratch.spans.length; column++) {
            Span lowest = scratch.spans[column];
            for (Span span = lowest; span != null; span = span.next) {
                if (!solid.convex || span.next == null) {
                    int bottom = solid.convex ? lowest.smin : span.smin;
                    runs.add(new Run(column, bottom, span.smax, span.area != 0, solid.region));
                }
            }
            scratch.spans[column] = null;
        }
    }

    /** From the lowest top up, since Recast lets a span that is added later mark a higher one as walkable. */
    private void stack() {
        runs.sort(Comparator.comparingInt(Run::top));
        for (Run run : runs) {
            RecastRasterization.addSpan(
                    field,
                    run.column % field.width,
                    run.column / field.width,
                    run.bottom,
                    run.top,
                    run.walkable ? area(run.region) : RecastConstants.RC_NULL_AREA,
                    // What is steep but no higher than a step is walked over, as part of the ground beneath it.
                    run.walkable ? -1 : config.walkableClimb);
        }
    }

    private int area(String region) {
        if (!regions.contains(region)) {
            if (regions.size() == MAX_AREAS) {
                throw new BakeException("more than 62 groups have ground within one tile, at x = "
                        + Math.round(corner.x()) + ", z = " + Math.round(corner.z()));
            }
            regions.add(region);
        }
        return regions.indexOf(region) + 1;
    }
}
