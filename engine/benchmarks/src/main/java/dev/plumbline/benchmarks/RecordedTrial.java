package dev.plumbline.benchmarks;

import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A scene on this engine, with every tick going to a recording in a temporary file. */
final class RecordedTrial extends PlumblineTrial {
    private final Path file;
    private final Recorder recorder;

    RecordedTrial(Scene scene) {
        super(scene, 1);
        try {
            file = Files.createTempFile("plumbline-benchmark", ".plrec");
            recorder = Recorder.start(world, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static long writingNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals(RecordingWriter.THREAD_NAME))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }

    @Override
    public void close() {
        try {
            recorder.flush();
            System.out.printf(
                    Locale.ROOT,
                    "  the recorder's own thread: %.2f ms of processor time and %,d KB a tick%n",
                    writingNanos() / 1e6 / world.tick(),
                    Files.size(file) / 1024 / world.tick());
            recorder.close();
            Files.delete(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
