package dev.plumbline.scene.geometry;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a cast met a mesh from behind. Its hit does not say, since a cast meets both sides. Making one copies
 * the meshes, so keep it for all hits on a shape. Immutable.
 */
public final class BackFaces {
    private final List<Quat> rotations;

    /** For each leaf its triangles, or null if it is convex. */
    private final List<@Nullable Sheet> sheets = new ArrayList<>();

    private static final class Sheet {
        final double[] vertices;
        final int[] corners;

        Sheet(ShapeDef leaf) {
            ShapeDef.Mesh mesh = Tessellator.FINE.mesh(leaf);
            vertices = mesh.vertices();
            corners = mesh.triangles();
        }
    }

    public BackFaces(Leaves leaves) {
        rotations = leaves.stream().map(leaf -> leaf.pose().rotation()).toList();
        Map<ShapeDef, Sheet> shared = new HashMap<>();
        leaves.forEach(leaf -> sheets.add(leaf.isConvex() ? null : shared.computeIfAbsent(leaf.shape(), Sheet::new)));
    }

    /**
     * Whether something that goes in a direction meets the back of a triangle. A convex leaf has no back.
     *
     * @param child the hit's child, which is -1 outside a compound
     * @param triangle the hit's triangle, which is -1 outside a mesh
     * @param direction the cast's, or the opposite of the hit's normal, in the frame that the leaves are placed in
     */
    public boolean isBehind(int child, int triangle, Vec3 direction) {
        int leaf = Math.max(0, child);
        Sheet sheet = sheets.get(leaf);
        return sheet != null
                && triangle >= 0
                && rotations
                                .get(leaf)
                                .rotate(Meshes.normal(sheet.vertices, sheet.corners, 3 * triangle))
                                .dot(direction)
                        > 0;
    }
}
