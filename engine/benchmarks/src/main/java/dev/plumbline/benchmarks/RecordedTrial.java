package dev.plumbline.benchmarks;

import dev.plumbline.debug.Recorder;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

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

    @Override
    public void close() {
        try {
            recorder.close();
            Files.delete(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
