package dev.plumbline.plugins.godot;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.navmesh.NavigationMesh;
import dev.plumbline.plugins.navmesh.bake.NavigationBaker;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes the navigation mesh, as a NavigationRegion3D for the level and one under each group that has ground. */
final class GodotNavigation {
    private GodotNavigation() {}

    static void add(Scene scene, NodeTree tree, Transfer transfer) {
        SceneCharacter walker = NavigationMesh.walkerOf(scene);
        NavigationMesh mesh = new NavigationMesh();
        new NavigationBaker().bake(scene, transfer).forEach(mesh::add);
        Map<String, List<List<Vec3>>> regions = new LinkedHashMap<>();
        for (Seams.Face face : Seams.closed(mesh.polygons(), walker.height() / 2)) {
            regions.computeIfAbsent(face.region(), key -> new ArrayList<>()).add(face.corners());
        }
        regions.forEach((region, faces) -> {
            String group = scene.groups().has(region) ? region : null;
            Section node = tree.groupNode(group).child("NavigationRegion3D", Affine.IDENTITY).properties;
            node.set("navigation_mesh", tree.resources.add("NavigationMesh", values(faces, walker)));
            // Godot would otherwise also join edges that are merely near, as across a gap.
            node.set("use_edge_connections", false);
            if (tree.isOut(group)) {
                node.set("enabled", false);
            }
        });
    }

    private static Section values(List<List<Vec3>> faces, SceneCharacter walker) {
        Map<Vec3, Integer> vertices = new LinkedHashMap<>();
        StringJoiner polygons = new StringJoiner(", ", "[", "]");
        for (List<Vec3> corners : faces) {
            StringJoiner indices = new StringJoiner(", ", "PackedInt32Array(", ")");
            // Godot's fronts are clockwise.
            for (int i = corners.size() - 1; i >= 0; i--) {
                Vec3 corner = Rounding.toDecimals(corners.get(i), 4);
                indices.add(String.valueOf(vertices.computeIfAbsent(corner, key -> vertices.size())));
            }
            polygons.add(indices.toString());
        }
        return new Section()
                .set("vertices", Section.vectors(Vec3.flatten(List.copyOf(vertices.keySet()))))
                .set("polygons", polygons.toString())
                .set("agent_height", walker.height())
                .set("agent_radius", walker.radius())
                .set("agent_max_climb", walker.stepHeight())
                .set("agent_max_slope", walker.maxSlope());
    }
}
