package dev.plumbline.debug.capture;

import dev.plumbline.core.Hits;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Calls;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.core.internal.tap.Watcher;
import dev.plumbline.debug.recording.Backlog;
import dev.plumbline.debug.recording.CallList;
import dev.plumbline.debug.recording.LatestFrames;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.io.NamedOutput;
import dev.plumbline.scene.text.JournalWords;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches a game's world, and writes each tick once the next step has ended and no more queries can belong to it. */
public final class Capture implements Watcher {
    private final WorldDescriber describer;
    private final World world;

    private final WorldInventory inventory;
    private final @Nullable OutputStream out;
    private final RecordingWriter writer;
    private final boolean tracedBefore;
    private final CallLog calls;
    private final List<String> warnings = new ArrayList<>();

    private final OpenTick open;
    private final GameJournal journal;
    private @Nullable Expiry expiry;
    private boolean stepping;

    /** Whether {@link #endTick} has written the open tick already. */
    private boolean ended;

    private boolean watching = true;
    private boolean stopped;
    private @Nullable IOException failure;

    public Capture(World world, Path file, List<String> layerNames) throws IOException {
        this(world, layerNames, file, null);
    }

    /** Begins a capture in memory. Any number of these may watch a world, beside one that writes a file. */
    public static Capture into(Backlog backlog, World world, List<String> layerNames) throws IOException {
        return new Capture(world, layerNames, null, backlog);
    }

    private Capture(World world, List<String> layerNames, @Nullable Path file, @Nullable Backlog backlog)
            throws IOException {
        List<Capture> others = Captures.of(world);
        if (backlog == null && others.stream().anyMatch(other -> other.out != null)) {
            throw new IllegalStateException("the world is being recorded already");
        }
        this.world = world;
        describer = new WorldDescriber(world, layerNames);

        inventory = new WorldInventory(describer);

        int tick = Math.toIntExact(world.tick());
        if (backlog != null) {
            out = null;
            writer = new RecordingWriter(backlog, inventory.first(), tick);
        } else {
            out = new NamedOutput(Objects.requireNonNull(file));
            try {
                writer = new RecordingWriter(out, inventory.first(), tick, true);
            } catch (IOException e) {
                out.close();
                throw e;
            }
        }
        open = new OpenTick(describer, inventory, writer);
        open.begin(CallList.NONE, WorldSetup.of(describer), warnings);
        calls = new CallLog(describer, inventory, open);
        journal = new GameJournal(world);
        tracedBefore = others.isEmpty() ? describer.tap.tracesCharacters() : others.get(0).tracedBefore;
        world.traceCharacters(true);
        Captures.set(world, Stream.concat(others.stream(), Stream.of(this)).toList());
        journal.open();
    }

    public static void requireLayerNames(List<String> layerNames) {
        SceneIds.requireLayerNames(layerNames);
    }

    /** For a capture in memory. */
    public LatestFrames latestFrames() {
        return Objects.requireNonNull(writer.latest);
    }

    /** Lets it forget what has been gone for this many ticks. */
    public void forgetAfter(int ticks) {
        expiry = new Expiry(describer, inventory, writer, ticks);
    }

    /** Gives the open tick a warning, unless that is empty or the tick has been written. */
    public synchronized void warn(String text) {
        if (!text.isEmpty() && !ended && !stopped) {
            writer.tick.warning(text);
        }
    }

    /** Writes the open tick now, and not when the next step ends. Queries from here on count towards the next. */
    public synchronized void endTick() {
        if (!stopped) {
            write(false);
        }
    }

    /** Stops watching the world, and leaves the open tick for {@link #endTick}. */
    public void letGo() {
        if (watching) {
            watching = false;
            journal.endPage();
            journal.close();
            List<Capture> others = Captures.of(world).stream()
                    .filter(other -> !other.equals(this))
                    .toList();
            Captures.set(world, others);
            world.traceCharacters(tracedBefore || !others.isEmpty());
            writer.close();
        }
    }

    public @Nullable IOException failure() {
        return failure;
    }

    public void flush() {
        if (!stopped) {
            try {
                writer.flush();
            } catch (IOException e) {
                failure = e;
                stop();
            }
        }
    }

    public void close() throws IOException {
        if (!stopped) {
            write(true);
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** A full disk must not take the game down, so it only ends the recording. */
    private void write(boolean last) {
        try {
            if (!ended) {
                ended = true;
                journal.write(writer.tick);
                open.write(stepping ? CallList.NONE : calls.notes.list());
            }
            if (last) {
                writer.finish();
            }
        } catch (IOException e) {
            failure = e;
        }
        if (last || failure != null) {
            stop();
        }
    }

    private void stop() {
        stopped = true;
        letGo();
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException e) {
            failure = failure == null ? e : failure;
        }
    }

    @Override
    public void stepping() {
        stepping = true;
        journal.endPage();
    }

    @Override
    public void stepped() {
        write(false);
        stepping = false;
        if (stopped) {
            return;
        }
        ended = false;
        if (expiry != null) {
            expiry.betweenTicks();
        }
        calls.noteStreaming();
        journal.begin(writer.tick);
        open.begin(calls.notes.list(), null, warnings);
        calls.notes.clear();
        warnings.clear();
    }

    @Override
    public synchronized void saved() {
        calls.saved();
    }

    @Override
    public void restored() {
        journal.restored();
        Map<String, Body> before = inventory.added().stream().collect(Collectors.toMap(Body::id, body -> body));
        inventory.recount();
        inventory.added().stream()
                .filter(body -> !body.equals(before.remove(body.id())))
                .forEach(open::added);
        Stream.concat(before.keySet().stream(), inventory.removed().stream()).forEach(open::removed);
        warnings.add(JournalWords.restored(world.journal().tick()));
        calls.rolledBack();
        open.worldChanged();
    }

    @Override
    public void called(Consumer<Calls> call) {
        call.accept(calls);
    }

    @Override
    public synchronized void asked(Facts.Asked query, Hits answer) {
        if (stepping) {
            // A character's listener is asking, while bodies move without a word.
            open.worldChanged();
        }
        if (ended && !stepping) {
            String late = "\"" + query.name() + "\" was asked in the tick before, after that tick had been written";
            warnings.remove(late);
            warnings.add(late);
        }
        calls.asked(query, open.ask(query, answer));
    }
}
