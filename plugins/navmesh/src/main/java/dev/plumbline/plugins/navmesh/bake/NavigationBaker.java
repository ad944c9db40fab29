package dev.plumbline.plugins.navmesh.bake;

import dev.plumbline.plugins.navmesh.NavigationMesh;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.format.Baker;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.pack.Region;
import java.util.Map;

/** Gives each region of a pack its navigation mesh. */
public final class NavigationBaker implements Baker {
    @Override
    public String attachment() {
        return Region.NAVIGATION;
    }

    @Override
    public Map<String, byte[]> bake(Scene scene, Transfer transfer) {
        SceneCharacter walker = NavigationMesh.walkerOf(scene);
        for (Body body : scene.bodies()) {
            if (body.path() != null && Solid.blocks(scene, body, walker)) {
                transfer.rough(body.id(), "it moves, so the navigation mesh neither crosses it nor avoids it");
            }
        }
        try {
            return NavigationMesh.bake(scene, walker);
        } catch (BakeException e) {
            transfer.lost(null, "the navigation mesh: " + e.getMessage());
            return Map.of();
        }
    }
}
