package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;

/** An editor with no window. The test's own thread stands for the UI thread. */
abstract class HeadlessTest {
    final BlockingQueue<Runnable> posted = new LinkedBlockingQueue<>();
    final Editor editor = new Editor(posted::add);
    final Runner runner = editor.playback();

    /** A floor whose top is at 0, with a hero at the origin, a wall across his way along X, and a crate to one side. */
    static Scene yard() {
        try {
            return SceneFiles.parse("""
                    {"format": "plumbline-scene", "version": 1, "layers": ["props"],
                     "bodies": [
                      {"id": "floor", "shape": {"type": "box", "size": [40, 1, 40]}, "position": [0, -0.5, 0]},
                      {"id": "wall", "shape": {"type": "box", "size": [1, 2, 4]}, "position": [6, 1, 0]},
                      {"id": "crate", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [0, 0.5, 6],
                       "type": "dynamic", "layer": "props"}],
                     "characters": [{"id": "hero", "position": [0, 0, 0]}],
                     "queries": [{"id": "eye", "type": "ray", "origin": [0, 0.5, 9], "direction": [0, 0, -1], "distance": 20}]}""", "yard");
        } catch (SceneException e) {
            throw new AssertionError(e);
        }
    }

    @AfterEach
    void close() {
        editor.close();
    }

    void until(BooleanSupplier done) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!posted.isEmpty() || !done.getAsBoolean()) {
            assertThat(deadline - System.nanoTime())
                    .as("time left; " + runner.failure().get())
                    .isPositive();
            try {
                Runnable event = posted.poll(10, TimeUnit.MILLISECONDS);
                if (event != null) {
                    event.run();
                }
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    Frame settled() {
        until(runner::upToDate);
        assertThat(runner.failure().get()).isEmpty();
        return runner.frame().getValue();
    }

    Frame seek(int tick) {
        runner.seek(tick);
        return settled();
    }

    /** The tick at which the ghost first differs, or -1. */
    int differsAt() {
        settled();
        DebugState.Comparison comparison = runner.debug().comparison().get();
        assertThat(comparison).isNotNull();
        return comparison.difference() == null ? -1 : comparison.difference().tick();
    }
}
