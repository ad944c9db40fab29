package dev.plumbline.debug.audit;

import dev.plumbline.debug.explore.LevelExplorer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Walks a level with the real mover, to find what a playtester would. {@link LevelRules} has the rules that need none. */
public final class Audit {
    private Audit() {}

    /**
     * Explores a valid scene from where a character stands. The result is the same on any number of threads, and has the
     * findings that the scene accepts too.
     *
     * @param character its id, or null for the scene's first
     * @param progress told the share that is done, from 0 to 1, on the calling thread
     * @throws IllegalArgumentException if the scene has no such character
     * @throws dev.plumbline.scene.edit.Refusal if the radius of the character is under 5 mm
     * @throws CancellationException if the thread is interrupted
     */
    public static Exploration explore(Scene scene, @Nullable String character, int threads, DoubleConsumer progress) {
        return run(new LevelExplorer(false, true), scene, character, threads, progress);
    }

    /** The findings of {@link #explore}, without the time and memory that its patches take. */
    public static List<Finding> findings(
            Scene scene, @Nullable String character, int threads, DoubleConsumer progress) {
        return run(new LevelExplorer(false, false), scene, character, threads, progress)
                .findings();
    }

    static Exploration run(
            LevelExplorer explorer, Scene scene, @Nullable String character, int threads, DoubleConsumer progress) {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, but is " + threads);
        }
        if (character == null && scene.characters().isEmpty()) {
            throw new IllegalArgumentException("the scene has no character to explore it with");
        }
        SceneCharacter hero = character == null
                ? scene.characters().get(0)
                : scene.characters().find(character);
        if (hero == null) {
            throw new IllegalArgumentException("the scene has no character " + character);
        }
        return explorer.run(scene, hero, threads, progress);
    }
}
