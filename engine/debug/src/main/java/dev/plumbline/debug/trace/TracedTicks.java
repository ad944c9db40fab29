package dev.plumbline.debug.trace;

import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.debug.recording.TickWriter;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.json.TraceJson;
import dev.plumbline.scene.json.TraceLine;
import dev.plumbline.scene.run.JournalPages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes each line of a trace as a tick of a recording. */
final class TracedTicks {
    private final String engine;
    private final RecordingWriter writer;
    private final Path stored;
    private final TracedWorld world;
    private final TracedPairs pairs;
    private final TracedQueries queries;
    private final Map<String, GameValue> values = new LinkedHashMap<>();
    private final Upkeep upkeep = new Upkeep();
    private int last = -1;

    /** @param stored the file that the writer fills, for errors */
    TracedTicks(Scene first, String engine, RecordingWriter writer, Path stored) {
        this.engine = engine;
        this.writer = writer;
        this.stored = stored;
        world = new TracedWorld(first);
        pairs = new TracedPairs(world);
        queries = new TracedQueries(world, first);
    }

    void take(TraceLine line, int bytes, Faults faults) throws IOException {
        if (line.tick <= last) {
            throw faults.at("tick", "ticks must rise, but " + line.tick + " comes after " + last);
        } else if (line.tick > TraceFormat.LAST_TICK) {
            throw faults.at("tick", line.tick + " is past the limit of 1,999,999,999");
        } else if (line.tick - last - 1 > TraceFormat.LONGEST_GAP) {
            throw faults.at(
                    "tick",
                    "the gap from tick " + last + " to " + line.tick
                            + " is longer than the limit of 100,000,000 ticks");
        } else if (line.tick > last + 1) {
            writer.skip(line.tick - last - 1);
        }
        last = line.tick;
        TickWriter tick = writer.tick;
        tick.traced(engine);
        world.take(line, faults);
        world.write(writer);
        List<Frame.Event> events = pairs.take(line, faults);
        events.forEach(tick::event);
        queries.write(line, faults, writer);
        line.values.forEach((name, value) -> values.compute(name, (same, before) -> value.orElse(null)));
        if (values.size() > TraceFormat.MOST_VALUES) {
            throw faults.at("values", TraceJson.TOO_MANY_VALUES);
        }
        if (line.tick > 0) {
            upkeep.count(bytes, world.listedCount() + events.size() + values.size(), world.listedCount(), faults);
        }
        tick.journal.page(new JournalPages.Page(values, line.notes, List.of(), line.warnings));
        try {
            writer.endTick(0);
        } catch (IOException e) {
            throw unstored(e);
        }
    }

    void flush() throws IOException {
        try {
            writer.flush();
        } catch (IOException e) {
            throw unstored(e);
        }
    }

    private IOException unstored(IOException cause) {
        return new IOException(
                "its ticks cannot be kept in " + stored.getParent() + ": " + cause.getMessage()
                        + "; name another folder, as in JAVA_OPTS=-Djava.io.tmpdir=FOLDER",
                cause);
    }
}
