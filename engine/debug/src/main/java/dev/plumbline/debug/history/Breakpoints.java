package dev.plumbline.debug.history;

import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** When a breakpoint stops a run, whether the window plays it or a game makes it. */
public final class Breakpoints {
    private Breakpoints() {}

    /**
     * The first condition that holds at a tick and did not at the one before, or null.
     *
     * @param before gives null if the run does not have that tick
     */
    public static @Nullable Condition firstThatBegins(
            List<Condition> conditions, Scene scene, Frame frame, Supplier<@Nullable Frame> before) {
        for (Condition condition : conditions) {
            if (condition.holds(scene, frame)) {
                Frame earlier = before.get();
                if (earlier == null || !condition.holds(scene, earlier)) {
                    return condition;
                }
            }
        }
        return null;
    }
}
