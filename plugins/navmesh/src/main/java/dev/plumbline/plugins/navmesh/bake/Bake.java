package dev.plumbline.plugins.navmesh.bake;

import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.Telemetry;

/**
 * Bakes a whole level in tiles with Recast, and shares the tiles out among its regions. Baking each region alone would
 * keep the character's radius from its edges, and so leave a gap at every seam.
 */
public final class Bake {
    /** Metres from the origin. Beyond it a float is coarser than the centimetre within which Detour joins tiles. */
    static final double REACH_IN_CELLS = 200_000;

    private static final int MAX_FINE_TILES = 1_024;
    private static final int MAX_COARSE_TILES = 8_192;

    private final SceneCharacter walker;
    private final VoxelGrid grid;
    private final RecastConfig config;

    private Bake(SceneCharacter walker, VoxelGrid grid) {
        this.walker = walker;
        this.grid = grid;
        float cell = (float) grid.cellWidth;
        config = new RecastConfig(
                /* useTiles= */ true,
                VoxelGrid.CELLS,
                VoxelGrid.CELLS,
                grid.border,
                RecastConstants.PartitionType.WATERSHED,
                cell,
                (float) grid.cellHeight,
                (float) walker.maxSlope(),
                /* filterLowHangingObstacles= */ true,
                // Recast's ledge filter would remove any walkable slope that rises by a step within two cells.
                /* filterLedgeSpans= */ false,
                /* filterWalkableLowHeightSpans= */ true,
                (float) walker.height(),
                // Recast rounds up to whole cells.
                (float) walker.radius() * 0.999f,
                climb(),
                /* minRegionArea= */ 4 * cell * cell,
                /* mergeRegionArea= */ 400 * cell * cell,
                /* edgeMaxLen= */ 0,
                /* edgeMaxError= */ 0.9f,
                RegionTiles.MAX_CORNERS,
                /* buildMeshDetail= */ true,
                /* detailSampleDist= */ 6,
                /* detailSampleMaxError= */ 4,
                new AreaModification(1));
    }

    /** The encoded tiles of each region that has ground. */
    public static Map<String, byte[]> regions(Scene scene, SceneCharacter walker) {
        if (walker.up().normalized().y() < 0.9999) {
            throw new BakeException("the up direction of " + walker.id() + " is not +Y");
        }
        List<Solid> solids = Solid.of(scene, walker);
        if (solids.isEmpty()) {
            return Map.of();
        }
        VoxelGrid grid = VoxelGrid.over(solids, walker, 3, MAX_FINE_TILES);
        grid = grid != null ? grid : VoxelGrid.over(solids, walker, 1, MAX_COARSE_TILES);
        if (grid == null) {
            throw new BakeException(
                    "the level covers more than the limit of " + Transfer.count(MAX_COARSE_TILES, "tile") + ", each "
                            + Numbers.text(VoxelGrid.CELLS * walker.radius()) + " m square");
        }
        return new Bake(walker, grid).shareOut();
    }

    /** Between neighbouring cells: a step, or what the steepest walkable slope rises, and a cell for rounding. */
    private float climb() {
        double slope = grid.cellWidth * StrictMath.tan(Math.toRadians(Math.min(walker.maxSlope(), 70)));
        return (float) (Math.max(walker.stepHeight(), slope) + grid.cellHeight);
    }

    private Map<String, byte[]> shareOut() {
        Thread caller = Thread.currentThread();
        List<Map<String, byte[]>> baked = List.copyOf(grid.tiles().entrySet()).parallelStream()
                .map(tile -> {
                    if (caller.isInterrupted()) {
                        throw new CancellationException();
                    }
                    return tile(tile.getKey(), tile.getValue());
                })
                .filter(copies -> !copies.isEmpty())
                .toList();
        Map<String, List<byte[]>> tiles = new LinkedHashMap<>();
        baked.forEach(copies -> copies.forEach((region, tile) ->
                tiles.computeIfAbsent(region, id -> new ArrayList<>()).add(tile)));
        RegionTiles.Layout layout = new RegionTiles.Layout(grid.origin, (float) grid.tileWidth(), baked.size());
        Map<String, byte[]> regions = new LinkedHashMap<>();
        tiles.forEach((region, own) -> regions.put(region, RegionTiles.encode(layout, own)));
        return regions;
    }

    /** A copy of the tile for each region with ground in it, in which only that region's polygons are switched on. */
    private Map<String, byte[]> tile(VoxelGrid.Tile tile, List<VoxelGrid.Piece> pieces) {
        Telemetry quiet = new Telemetry() {
            @Override
            public void warn(String text) {
                // Recast warns of slivers that it has already mended.
            }
        };
        Voxels voxels = new Voxels(grid, tile, pieces, config, quiet);
        var built = new RecastBuilder().build(tile.x(), tile.z(), List::of, config, voxels.field, quiet);
        Map<String, byte[]> copies = new LinkedHashMap<>();
        if (built.getMesh().npolys == 0) {
            return copies;
        }
        MeshData data = NavMeshBuilder.createNavMeshData(describe(tile, built.getMesh(), built.getMeshDetail()));
        for (int area = 1; area <= voxels.regions.size(); area++) {
            boolean any = false;
            for (var polygon : data.polys) {
                polygon.flags = polygon.getArea() == area ? 1 : 0;
                any |= polygon.flags != 0;
            }
            if (any) {
                copies.put(voxels.regions.get(area - 1), RegionTiles.encode(data));
            }
        }
        return copies;
    }

    /** Moves the tile from its own corner to its place in the level. */
    private NavMeshDataCreateParams describe(VoxelGrid.Tile tile, PolyMesh mesh, PolyMeshDetail detail) {
        float width = (float) grid.tileWidth();
        float x = tile.x() * width;
        float z = tile.z() * width;
        for (int i = 0; i < detail.nverts; i++) {
            detail.verts[3 * i] += x;
            detail.verts[3 * i + 2] += z;
        }
        NavMeshDataCreateParams params = new NavMeshDataCreateParams();
        params.verts = mesh.verts;
        params.vertCount = mesh.nverts;
        params.polys = mesh.polys;
        params.polyAreas = mesh.areas;
        params.polyFlags = mesh.flags;
        params.polyCount = mesh.npolys;
        params.nvp = mesh.nvp;
        params.detailMeshes = detail.meshes;
        params.detailVerts = detail.verts;
        params.detailVertsCount = detail.nverts;
        params.detailTris = detail.tris;
        params.detailTriCount = detail.ntris;
        params.tileX = tile.x();
        params.tileZ = tile.z();
        params.bmin = new float[] {x, mesh.bmin[1], z};
        params.bmax = new float[] {x + width, mesh.bmax[1], z + width};
        params.walkableHeight = (float) walker.height();
        params.walkableRadius = (float) walker.radius();
        params.walkableClimb = climb();
        params.cs = config.cs;
        params.ch = config.ch;
        return params;
    }
}
