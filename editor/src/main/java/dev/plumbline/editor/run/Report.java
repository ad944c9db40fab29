package dev.plumbline.editor.run;

import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the simulation thread tells the window.
 *
 * @param request the number of the last request that it has taken in
 * @param scene the document that the frame was made from
 * @param frame null while it is still on its way to the cursor
 * @param stepMillis the mean time of the latest new ticks, or 0
 * @param failure why the run stopped, or empty
 */
record Report(
        long request,
        Scene scene,
        @Nullable Frame frame,
        int target,
        int lastTick,
        List<TimelineMark> marks,
        List<Action> input,
        Frame.@Nullable QueryResult probed,
        double stepMillis,
        String failure) {}
