package dev.plumbline.benchmarks;

import dev.plumbline.debug.Recording;
import dev.plumbline.debug.TickGap;
import dev.plumbline.debug.live.AttachedGame;
import dev.plumbline.debug.live.GameFolder;
import dev.plumbline.debug.live.GamePort;
import dev.plumbline.debug.live.GameStatus;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** A scene on this engine with a debug port, in a temporary folder. The window's end takes every tick, and draws none. */
final class AttachedTrial extends PlumblineTrial {
    private final Path temporary;
    private final GameFolder folder;
    private final GamePort port;
    private @Nullable AttachedGame window;

    /** With no window attached. */
    AttachedTrial(Scene scene) {
        super(scene, 1);
        try {
            temporary = Files.createTempDirectory("plumbline");
            folder = new GameFolder(temporary.resolve("games"));
            port = new GamePort(world, "benchmark", List.of(), folder, GamePort.PATIENCE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @param breakpoints conditions that never hold */
    Trial attached(List<Condition> breakpoints) {
        FutureTask<AttachedGame> attaching =
                new FutureTask<>(() -> AttachedGame.attach(folder.games().get(0), breakpoints));
        new Thread(attaching).start();
        try {
            while (!port.isAttached() && !attaching.isDone()) {
                Thread.sleep(1);
            }
            // This sends tick 0, as the start of the first step would.
            port.beforeStep();
            window = attaching.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
        }
        return this;
    }

    @Override
    public void close() {
        try (AttachedGame attached = window) {
            port.close();
            if (attached != null) {
                report(attached);
            }
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
        try {
            Files.delete(temporary.resolve("games"));
            Files.delete(temporary);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A step is no cheaper for being dropped, but the figure would mean less. */
    private void report(AttachedGame attached) throws IOException, InterruptedException {
        while (attached.status().state() != GameStatus.State.GONE) {
            Thread.sleep(1);
        }
        try (Recording run = Recording.open(attached.file())) {
            int got = run.lastTick()
                    - run.gaps().stream().mapToInt(TickGap::ticks).sum();
            System.out.printf(Locale.ROOT, "  the window got %d of %d ticks%n", got, world.tick());
        }
    }
}
