package dev.plumbline.examples.docs;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.World;
import dev.plumbline.debug.FlightRecorder;
import dev.plumbline.debug.Recorder;
import java.io.IOException;
import java.nio.file.Path;

/** The code of docs/recordings.md. */
final class RecordingSnippets {
    private RecordingSnippets() {}

    @SuppressWarnings("try") // A recorder needs no calls while it runs.
    static void record(Path folder) throws IOException {
        // snippet: record
        World world = new World();
        world.add(BodyDef.of(Shape.box(10, 1, 10)).name("floor"));
        Query shot = Query.ray().name("shot").from(0, 5, 0).along(0, -1, 0, 20);
        Hits hits = new Hits();
        try (Recorder recorder = Recorder.start(world, folder.resolve("bug.plrec"), "default", "glass")) {
            for (int tick = 0; tick < 60; tick++) {
                world.step();
                world.query(shot, hits);
            }
        }
        // end snippet
    }

    static void keepLast(World world, Path folder) throws IOException {
        // snippet: last
        try (FlightRecorder recorder = FlightRecorder.start(world, 30, folder.resolve("crash.plrec"))) {
            for (int tick = 0; tick < 3600; tick++) {
                world.step();
            }
            recorder.save(folder.resolve("reported.plrec"));
        }
        // end snippet
    }
}
