package dev.plumbline.debug.audit;

import dev.plumbline.debug.explore.LevelExplorer;
import dev.plumbline.scene.Scene;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Explores a level again and again while it is edited. It keeps the character's moves, and makes again only those near what
 * has changed. Any thread may call it, also while a cancelled call is still ending.
 */
public final class Auditor {
    private final LevelExplorer explorer = new LevelExplorer(true, true);

    /** Makes one that has explored nothing. */
    public Auditor() {}

    /** Gives exactly what {@link Audit#explore} gives. What a cancelled call found out is kept too. */
    public Exploration explore(Scene scene, @Nullable String character, int threads, DoubleConsumer progress) {
        return Audit.run(explorer, scene, character, threads, progress);
    }
}
