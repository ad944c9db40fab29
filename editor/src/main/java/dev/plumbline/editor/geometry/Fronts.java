package dev.plumbline.editor.geometry;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which way the triangles of a shape's meshes face. A cast does not tell, since it meets both sides. */
public final class Fronts {
    private final List<@Nullable Sheet> parts = new ArrayList<>();

    private static final class Sheet {
        final Quat turn;
        final double[] vertices;
        final int[] triangles;

        Sheet(ShapeDef.Mesh mesh, Quat turn) {
            this.turn = turn;
            vertices = mesh.vertices();
            triangles = mesh.triangles();
        }

        Vec3 corner(int triangle, int corner) {
            return Vec3.at(vertices, triangles[triangle * 3 + corner]);
        }
    }

    public Fronts(ShapeDef shape) {
        Solids.leaves(
                shape,
                Pose.IDENTITY,
                (leaf, at) -> parts.add(leaf instanceof ShapeDef.Mesh mesh ? new Sheet(mesh, at.rotation()) : null));
    }

    /** Whether a direction, in the shape's frame, meets a triangle from behind. The child is -1 outside a compound. */
    public boolean isBehind(int child, int triangle, Vec3 direction) {
        Sheet sheet = parts.get(Math.max(0, child));
        if (sheet == null) {
            return false;
        }
        Vec3 first = sheet.corner(triangle, 0);
        Vec3 front = sheet.corner(triangle, 1)
                .minus(first)
                .cross(sheet.corner(triangle, 2).minus(first));
        return sheet.turn.rotate(front).dot(direction) > 0;
    }
}
