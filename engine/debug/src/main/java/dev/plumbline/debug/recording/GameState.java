package dev.plumbline.debug.recording;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rules;
import dev.plumbline.scene.Scene;
import java.util.List;

/**
 * What a game had set up by the end of a tick, and what it did to the world before it. A scene's run has none, since its
 * document says all of that.
 *
 * @param joints as they would be with their bodies where their definitions have them
 */
public record GameState(Vec3 gravity, FilterMatrix matrix, List<Joint> joints, List<Action.Effect> actions) {
    public Scene applyTo(Scene scene) {
        return new Rules(scene.settings().withGravity(gravity), matrix, joints).applyTo(scene);
    }
}
