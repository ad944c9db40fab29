package dev.plumbline.examples.docs;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.navmesh.NavigationMesh;
import dev.plumbline.scene.pack.LevelPack;
import dev.plumbline.scene.pack.Region;
import java.io.IOException;
import java.util.List;

/** The code of docs/navigation.md. */
final class NavigationSnippets {
    private NavigationSnippets() {}

    static List<Vec3> path(LevelPack pack, Vec3 from, Vec3 to) throws IOException {
        // snippet: path
        NavigationMesh ground = new NavigationMesh();
        for (String id : pack.regionIds()) {
            byte[] mesh = pack.region(id).attachment(Region.NAVIGATION);
            if (mesh != null) { // A region without ground has none.
                ground.add(id, mesh);
            }
        }
        List<Vec3> corners = ground.path(from, to, 1); // Empty if there is no way.
        // end snippet
        return corners;
    }
}
