package dev.plumbline.debug.trace;

import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.json.TraceJson;
import dev.plumbline.scene.json.TraceLine;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Refuses early a trace that adds too many things. Reading up to the limit would take minutes and fill a small heap, so once a
 * trace has added more than most do, the whole file is counted.
 */
final class AddedThings {
    private static final int USUAL = 20_000;

    private final Path path;
    private long soFar;

    AddedThings(Path path) {
        this.path = path;
    }

    void count(TraceLine line) throws IOException {
        if (soFar <= USUAL) {
            soFar += line.shapes.size() + line.add.size() + line.addCharacters.size() + line.addJoints.size();
            if (soFar > USUAL) {
                countFile();
            }
        }
    }

    private void countFile() throws IOException {
        try (TraceBytes bytes = new TraceBytes(path)) {
            TraceLines lines = new TraceLines(path, bytes);
            long all = 0;
            while (!Thread.currentThread().isInterrupted()
                    && lines.next(all == 0 ? TraceFormat.FIRST_LINE_MEGABYTES : TraceFormat.LINE_MEGABYTES)) {
                TraceLines.Text text = lines.text();
                all += TraceJson.countAdded(text.bytes(), text.length());
                if (all > TraceFormat.MOST_DEFINITIONS) {
                    throw new SceneException(path.toString(), lines.number(), TraceFormat.TOO_MANY_DEFINITIONS);
                }
            }
        }
    }
}
