package dev.plumbline.editor.run;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the simulation thread tells the window.
 *
 * @param request the number of the last request that it has taken in
 * @param shown null while it is still on its way to the cursor
 * @param scanning whether the tracks, or a panel, still lack ticks that have been run
 * @param stepMillis the mean time of the latest new ticks, or 0
 * @param failure what stopped the run, if anything did
 */
record Report(
        long request,
        @Nullable Shown shown,
        int target,
        int lastTick,
        boolean scanning,
        List<Action> input,
        double stepMillis,
        @Nullable Throwable failure) {
    /** The tick under the cursor, in this run and in the one that it is compared with, each with its document. */
    record Shown(
            Scene scene,
            Frame frame,
            List<Action.Effect> actions,
            Frame.@Nullable QueryResult probed,
            Scene ghostScene,
            @Nullable Frame ghost) {}
}
