package dev.plumbline.plugins.navmesh;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.navmesh.bake.Bake;
import dev.plumbline.plugins.navmesh.bake.RegionTiles;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.Streaming;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.MeshHeader;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshParams;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.Poly;
import org.recast4j.detour.PolyDetail;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.Result;

/**
 * Where a character can walk in the regions that are loaded, and the ways across them. Regions come and go in any
 * order, and join wherever their ground does. For one thread at a time.
 */
public final class NavigationMesh {
    /** Metres, far more than the height of a level that can be baked. */
    private static final float ANY_HEIGHT = 1e6f;

    private final Map<String, RegionTiles> regions = new LinkedHashMap<>();
    private final QueryFilter switchedOn = new DefaultQueryFilter();
    private @Nullable Level level;

    /**
     * A piece of ground that is convex when seen from above.
     *
     * @param corners in order
     * @param triangles three points each, which follow the ground's height within it
     */
    public record Polygon(String region, List<Vec3> corners, List<Vec3> triangles) {}

    private record Level(RegionTiles.Layout layout, NavMesh mesh) {}

    /** Makes a mesh with no regions. */
    public NavigationMesh() {}

    /** The character that a pack is baked for: the one that streaming follows, or the first, or the default one. */
    public static SceneCharacter walkerOf(Scene scene) {
        Streaming streaming = scene.streaming();
        SceneCharacter followed = streaming == null ? null : scene.characters().find(streaming.follow());
        if (followed != null) {
            return followed;
        }
        return scene.characters().isEmpty()
                ? SceneCharacter.of("character")
                : scene.characters().get(0);
    }

    /**
     * The bytes for {@link #add} of each region that has ground, for a character's size, slope, step and filter. The
     * same scene gives the same bytes. Interrupting the thread ends it with a CancellationException.
     *
     * @throws IllegalArgumentException if the level is too large, or the character's up is not +Y
     */
    public static Map<String, byte[]> bake(Scene scene, SceneCharacter walker) {
        return Bake.regions(scene, walker);
    }

    /**
     * Adds a region, in place of any with its id.
     *
     * @throws IllegalArgumentException if the bytes are damaged, or are not of the same bake as the other regions
     */
    public void add(String region, byte[] bytes) {
        RegionTiles added = RegionTiles.decode(bytes);
        boolean alone = regions.size() == (regions.containsKey(region) ? 1 : 0);
        if (!alone && level != null && !level.layout.equals(added.layout())) {
            throw new IllegalArgumentException("the navigation mesh of " + region + " is from another level");
        }
        remove(region);
        if (alone || level == null) {
            level = emptyLevel(added.layout());
        }
        // Detour keeps the tiles that it is given, and their flags change as other regions come and go.
        for (MeshData tile : RegionTiles.decode(bytes).tiles()) {
            MeshTile present = find(level, tile.header);
            if (present == null) {
                level.mesh.addTile(tile, 0, 0);
            } else {
                switchPolygons(tile, present, 1);
            }
        }
        regions.put(region, added);
    }

    /** Takes a region away, if it is here. */
    public void remove(String region) {
        RegionTiles removed = regions.remove(region);
        if (removed == null || level == null) {
            return;
        }
        for (MeshData tile : removed.tiles()) {
            MeshTile present = find(level, tile.header);
            if (present != null) {
                switchPolygons(tile, present, 0);
                if (Arrays.stream(present.data.polys).allMatch(polygon -> polygon.flags == 0)) {
                    level.mesh.removeTile(level.mesh.getTileRef(present));
                }
            }
        }
    }

    /**
     * The corners of a short way from the ground at one point to the ground at another, both ends included. It is
     * empty if there is none, or if a point is not within {@code reach} metres of the mesh along every axis.
     */
    public List<Vec3> path(Vec3 from, Vec3 to, double reach) {
        if (level == null) {
            return List.of();
        }
        Vec3 origin = level.layout.origin();
        NavMeshQuery query = new NavMeshQuery(level.mesh);
        FindNearestPolyResult start = nearest(query, from.minus(origin), reach);
        FindNearestPolyResult end = nearest(query, to.minus(origin), reach);
        if (start.getNearestRef() == 0 || end.getNearestRef() == 0) {
            return List.of();
        }
        Result<List<Long>> corridor = query.findPath(
                start.getNearestRef(), end.getNearestRef(), start.getNearestPos(), end.getNearestPos(), switchedOn);
        if (corridor.failed() || corridor.status.isPartial()) {
            return List.of();
        }
        return query
                .findStraightPath(start.getNearestPos(), end.getNearestPos(), corridor.result, Integer.MAX_VALUE, 0)
                .result
                .stream()
                .map(corner -> point(corner.getPos(), 0).plus(origin))
                .toList();
    }

    /** The ground of every region that is here, for drawing. */
    public List<Polygon> polygons() {
        List<Polygon> polygons = new ArrayList<>();
        regions.forEach((region, own) -> {
            for (MeshData tile : own.tiles()) {
                for (Poly polygon : tile.polys) {
                    if (polygon.flags != 0) {
                        polygons.add(
                                describe(region, tile, polygon, own.layout().origin()));
                    }
                }
            }
        });
        return polygons;
    }

    private static Polygon describe(String region, MeshData tile, Poly polygon, Vec3 origin) {
        List<Vec3> corners = Arrays.stream(polygon.verts, 0, polygon.vertCount)
                .mapToObj(vertex -> point(tile.verts, vertex).plus(origin))
                .toList();
        PolyDetail detail = tile.detailMeshes[polygon.index];
        List<Vec3> triangles = new ArrayList<>();
        for (int i = 0; i < 3 * detail.triCount; i++) {
            // Detour gives each triangle a fourth number, of flags, and numbers its inner points after the corners.
            int vertex = tile.detailTris[4 * (detail.triBase + i / 3) + i % 3];
            triangles.add(
                    vertex < corners.size()
                            ? corners.get(vertex)
                            : point(tile.detailVerts, detail.vertBase + vertex - corners.size())
                                    .plus(origin));
        }
        return new Polygon(region, corners, List.copyOf(triangles));
    }

    private FindNearestPolyResult nearest(NavMeshQuery query, Vec3 point, double reach) {
        float[] at = {(float) point.x(), (float) point.y(), (float) point.z()};
        float[] extent = {(float) reach, (float) reach, (float) reach};
        Result<FindNearestPolyResult> found = query.findNearestPoly(at, extent, switchedOn);
        if (reach < 0 || found.failed()) {
            throw new IllegalArgumentException("from, to and reach must be finite, and reach not negative");
        }
        // Detour bounds a polygon by its corners, so it overlooks a hill or a hollow between them.
        extent[1] = ANY_HEIGHT;
        FindNearestPolyResult column = query.findNearestPoly(at, extent, switchedOn).result;
        return column.getNearestRef() != 0 && Math.abs(column.getNearestPos()[1] - at[1]) <= reach
                ? column
                : found.result;
    }

    private static Level emptyLevel(RegionTiles.Layout layout) {
        NavMeshParams params = new NavMeshParams();
        params.tileWidth = layout.tileWidth();
        params.tileHeight = layout.tileWidth();
        params.maxTiles = layout.tilesInLevel();
        return new Level(layout, new NavMesh(params, RegionTiles.MAX_CORNERS));
    }

    private static @Nullable MeshTile find(Level level, MeshHeader header) {
        long ref = level.mesh.getTileRefAt(header.x, header.y, header.layer);
        return ref == 0 ? null : level.mesh.getTileByRef(ref);
    }

    private static void switchPolygons(MeshData own, MeshTile present, int flags) {
        for (Poly polygon : own.polys) {
            if (polygon.flags != 0) {
                present.data.polys[polygon.index].flags = flags;
            }
        }
    }

    private static Vec3 point(float[] xyz, int index) {
        return new Vec3(xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]);
    }
}
