package dev.plumbline.editor.run;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Feeds the frames of a run to whatever is gathering from it: new ones as they come, and old ones when there is time. */
final class Scans {
    private static final long PUBLISH_NANOS = 300_000_000;

    /** One scan, and how far it has got. */
    static final class Reader<R> {
        private final Supplier<Scan<R>> start;
        private final Consumer<Scan.Progress<R>> publish;
        private @Nullable Scan<R> scan;
        private int next;
        private boolean news;

        Reader(Supplier<Scan<R>> start, Consumer<Scan.Progress<R>> publish) {
            this.start = start;
            this.publish = publish;
        }

        private void restart(int first) {
            scan = start.get();
            next = first;
            news = true;
        }

        private boolean isOpen() {
            return scan != null && !scan.isDone();
        }

        private boolean wants(int tick) {
            return next == tick && isOpen();
        }

        private void take(Scene scene, Frame frame, List<Action.Effect> actions) {
            if (scan != null && wants(frame.tick())) {
                scan.takeActions(actions);
                scan.take(scene, frame);
                next++;
                news = true;
            }
        }

        private void publish() {
            if (scan != null && news) {
                news = false;
                publish.accept(new Scan.Progress<>(scan.result(), next - 1));
            }
        }
    }

    private final List<Reader<?>> readers = new ArrayList<>();

    /** Old frames come from a copy of a timeline, so that the one under the cursor need not seek to and fro. */
    private @Nullable Run source;

    private long published = System.nanoTime();

    /** Adds it, or starts it again. */
    void start(Reader<?> reader, Run run) {
        readers.remove(reader);
        readers.add(reader);
        reader.restart(run.firstTick());
    }

    void remove(Reader<?> reader) {
        readers.remove(reader);
    }

    /** Gives a reader that has forgotten by itself the frames from a tick on again. */
    void rewind(Reader<?> reader, int tick) {
        reader.next = Math.min(reader.next, tick);
        reader.news = true;
    }

    /** Starts every reader again, on another run. */
    void startAll(Run run) {
        source = null;
        readers.forEach(reader -> reader.restart(run.firstTick()));
    }

    /** The frames from this tick on have changed. */
    void forgetFrom(int tick, Run run) {
        source = null;

        readers.stream().filter(reader -> reader.next > tick).forEach(reader -> reader.restart(run.firstTick()));
    }

    void feed(Run run, int tick) {
        if (readers.stream().anyMatch(reader -> reader.wants(tick))) {
            Scene scene = run.sceneAt(tick);
            Frame frame = run.frameAt(tick);
            List<Action.Effect> actions = run.actionsAt(tick);
            readers.forEach(reader -> reader.take(scene, frame, actions));
        }
    }

    boolean areBehind(Run run) {
        return nextWanted() <= run.lastTick();
    }

    private int nextWanted() {
        return readers.stream()
                .filter(Reader::isOpen)
                .mapToInt(reader -> reader.next)
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** Feeds at least one old frame, and more for as long as there is time. */
    void catchUp(Run run, BooleanSupplier hasTime) {
        do {
            int tick = nextWanted();
            if (source == null && tick < run.lastTick() && run instanceof Timeline timeline) {
                source = timeline.copy();
            }
            feed(source == null ? run : source, tick);
        } while (areBehind(run) && hasTime.getAsBoolean());
        if (!areBehind(run)) {
            source = null;
        }
    }

    /** Unless it is {@code urgent}, it does so only a few times a second. */
    void publish(boolean urgent) {
        if (urgent || System.nanoTime() - published > PUBLISH_NANOS) {
            readers.forEach(Reader::publish);
            published = System.nanoTime();
        }
    }
}
