package dev.plumbline.scene.geometry;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a cast met a mesh from behind. Its hit does not say, since a cast meets both sides. Making one visits
 * every leaf, so keep it for all hits on a shape. Immutable.
 */
public final class BackFaces {
    private final List<Quat> rotations;

    /** For each leaf the normals of its triangles, or null if it is convex. */
    private final List<@Nullable IntFunction<Vec3>> sheets = new ArrayList<>();

    /** Gives each triangle's normal, of any length. */
    private static IntFunction<Vec3> normals(ShapeDef leaf) {
        if (leaf instanceof ShapeDef.HeightField field) {
            return triangle -> {
                List<Vec3> at = field.grid().triangle(triangle);
                return new Triangle(at.get(0), at.get(1), at.get(2)).normal();
            };
        }
        ShapeDef.Mesh mesh = Tessellator.FINE.mesh(leaf);
        return triangle -> {
            Vec3 first = mesh.vertex(mesh.corner(triangle, 0));
            return mesh.vertex(mesh.corner(triangle, 1))
                    .minus(first)
                    .cross(mesh.vertex(mesh.corner(triangle, 2)).minus(first));
        };
    }

    public BackFaces(Leaves leaves) {
        rotations = leaves.stream().map(leaf -> leaf.pose().rotation()).toList();
        Map<ShapeDef, IntFunction<Vec3>> shared = new HashMap<>();
        leaves.forEach(
                leaf -> sheets.add(leaf.isConvex() ? null : shared.computeIfAbsent(leaf.shape(), BackFaces::normals)));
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
        IntFunction<Vec3> sheet = sheets.get(leaf);
        return sheet != null
                && triangle >= 0
                && rotations.get(leaf).rotate(sheet.apply(triangle)).dot(direction) > 0;
    }
}
