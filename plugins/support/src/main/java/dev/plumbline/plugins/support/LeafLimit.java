package dev.plumbline.plugins.support;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Leaves;

/** Named shapes let a small scene hold far more leaves than any other format could. */
public final class LeafLimit {
    private static final int MAX_IN_A_SCENE = 2_000_000;

    private LeafLimit() {}

    /** Refuses a scene that has too many leaves to export. */
    public static void require(Scene scene, Transfer transfer) throws SceneException {
        long count = 0;
        for (Body body : scene.bodies()) {
            count += Leaves.local(scene, body).size();
            if (count > MAX_IN_A_SCENE) {
                throw transfer.error(0, "the scene has more shapes than the limit of 2,000,000 for an export");
            }
        }
    }
}
