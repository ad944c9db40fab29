package dev.plumbline.plugins.navmesh.bake;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.CollisionFilter;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.pack.LevelPack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One shape of the level that the character stands on or walks round. */
final class Solid {
    final String region;
    final boolean convex;
    final int[] corners;
    private final double[] xyz;
    private final Pose pose;

    /** A shape's triangles, which its copies share. */
    private static final class Surface {
        final double[] xyz;
        final int[] corners;

        Surface(ShapeDef leaf) {
            ShapeDef.Mesh mesh = Tessellator.FINE.mesh(leaf);
            xyz = mesh.vertices();
            corners = mesh.triangles();
        }
    }

    private Solid(String region, boolean convex, Surface surface, Pose pose) {
        this.region = region;
        this.convex = convex;
        this.xyz = surface.xyz;
        this.corners = surface.corners;
        this.pose = pose;
    }

    /** The shapes of the static bodies and the conveyors that block the character. */
    static List<Solid> of(Scene scene, SceneCharacter walker) {
        Map<ShapeDef, Surface> surfaces = new HashMap<>();
        List<Solid> solids = new ArrayList<>();
        long triangles = 0;
        for (Body body : scene.bodies()) {
            if (!staysPut(body) || !blocks(scene, body, walker)) {
                continue;
            }
            for (Leaf leaf : Leaves.local(scene, body)) {
                Surface surface = surfaces.computeIfAbsent(leaf.shape(), Surface::new);
                triangles += surface.corners.length / 3;
                if (triangles > ImportLimit.TRIANGLES.maximum) {
                    throw new BakeException(ImportLimit.TRIANGLES.exceeded());
                }
                solids.add(new Solid(
                        Objects.requireNonNullElse(body.group(), LevelPack.ALWAYS_LOADED),
                        leaf.isConvex(),
                        surface,
                        body.startPose().times(leaf.pose())));
            }
        }
        return solids;
    }

    static boolean blocks(Scene scene, Body body, SceneCharacter walker) {
        return !body.sensor()
                && !body.reference()
                && CollisionFilter.of(scene, body).collidesWith(CollisionFilter.of(scene, walker));
    }

    private static boolean staysPut(Body body) {
        boolean conveyor = body.type() == BodyType.KINEMATIC
                && body.path() == null
                && body.spin().length() == 0
                && body.velocity().length() + body.angularVelocity().length() > 0;
        return body.type() == BodyType.STATIC || conveyor;
    }

    int triangleCount() {
        return corners.length / 3;
    }

    /** In world coordinates. */
    Vec3 corner(int triangle, int corner) {
        return pose.apply(Vec3.at(xyz, corners[3 * triangle + corner]));
    }

    /** The bounds of a range of triangles. */
    Bounds bounds(int from, int to) {
        Vec3 min = corner(from, 0);
        Vec3 max = min;
        for (int i = 3 * from + 1; i < 3 * to; i++) {
            Vec3 point = corner(i / 3, i % 3);
            min = min.zip(point, Math::min);
            max = max.zip(point, Math::max);
        }
        return new Bounds(min, max);
    }
}
