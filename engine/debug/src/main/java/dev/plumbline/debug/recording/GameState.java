package dev.plumbline.debug.recording;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Joint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game had set up by the end of a tick, and what it did to the world before it. A scene's run has none, since its
 * document says all of that.
 *
 * @param joints as they would be with their bodies where their definitions have them
 * @param calls those that came before the tick's step
 * @param setup in the tick at which the recorder was started, the calls that would make the world of the recording's scene
 *     into the game's. Null in later ticks, and in version 1
 * @param lastCalls those that came after the step, if no other step followed
 */
public record GameState(
        Vec3 gravity,
        FilterMatrix matrix,
        List<Joint> joints,
        CallList calls,
        @Nullable CallList setup,
        CallList lastCalls) {

    public List<Action.Effect> actions() {
        return calls.actions();
    }
}
