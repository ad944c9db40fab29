package dev.plumbline.examples.bullet;

import dev.plumbline.debug.Recording;
import dev.plumbline.scene.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads what the recorders wrote. */
final class Traces {
    private Traces() {}

    static Frame frame(Path file, int tick) throws IOException {
        try (Recording run = Recording.open(file)) {
            return run.frameAt(tick);
        }
    }

    /** Those of every tick. */
    static List<String> warnings(Recording run) {
        return Stream.concat(
                        run.remarks().stream(),
                        IntStream.rangeClosed(0, run.lastTick())
                                .mapToObj(run::frameAt)
                                .flatMap(frame -> frame.warnings().stream()))
                .toList();
    }
}
