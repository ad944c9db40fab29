package dev.plumbline.editor.run;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Feeds the frames of a run to the scans of it: new frames as they come, and old ones when there is time. */
final class FrameFeed {
    private static final long PUBLISH_NANOS = 300_000_000;

    /** A standing wish for a scan, which is started again whenever the past changes. */
    record Subscription<R>(Supplier<Scan<R>> start, Consumer<Scan.Progress<R>> show) {}

    /** One scan, and how far it has got. */
    private final class Reader<R> {
        private final Subscription<R> subscription;
        private final Scan<R> scan;
        private int next = run.firstTick();
        private boolean news = true;

        Reader(Subscription<R> subscription) {
            this.subscription = subscription;
            scan = subscription.start().get();
        }

        boolean wants(int tick) {
            return run.tickFrom(next) == tick && !scan.isDone();
        }

        void take(Scene scene, Frame frame, List<Action.Effect> actions) {
            if (wants(frame.tick())) {
                run.gapIn(next, frame.tick()).ifPresent(scan::skip);
                scan.takeActions(actions);
                scan.take(scene, frame);
                next = frame.tick() + 1;
                news = true;
            }
        }

        void publish() {
            if (news) {
                news = false;
                Scan.Progress<R> progress = new Scan.Progress<>(scan.result(), next - 1);
                messenger.execute(() -> subscription.show().accept(progress));
            }
        }
    }

    private final Map<Subscription<?>, Reader<?>> readers = new LinkedHashMap<>();
    private final Executor messenger;
    private Run run;

    /** Old frames come from a copy of a timeline, so that the one under the cursor need not seek to and fro. */
    private @Nullable Run source;

    private long published = System.nanoTime();

    /** @param messenger where results are shown */
    FrameFeed(Run run, Executor messenger) {
        this.run = run;
        this.messenger = messenger;
    }

    Run run() {
        return run;
    }

    /** Starts every scan again, on another run. */
    void open(Run next) {
        run = next;
        forgetFrom(-1);
    }

    /** Adds it, or starts it again. */
    void start(Subscription<?> subscription) {
        readers.put(subscription, new Reader<>(subscription));
    }

    void remove(Subscription<?> subscription) {
        readers.remove(subscription);
    }

    /** Gives the frames from a tick on again to a scan that has forgotten them by itself. */
    void rewind(Subscription<?> subscription, int tick) {
        Reader<?> reader = readers.get(subscription);
        if (reader != null) {
            reader.next = Math.min(reader.next, tick);
            reader.news = true;
        }
    }

    /** The frames from this tick on have changed. */
    void forgetFrom(int tick) {
        source = null;
        readers.replaceAll((subscription, reader) -> reader.next > tick ? new Reader<>(subscription) : reader);
    }

    /** Gives a tick to the scans that are waiting for it. */
    void feed(int tick) {
        feed(run, tick);
    }

    private void feed(Run from, int tick) {
        if (readers.values().stream().anyMatch(reader -> reader.wants(tick))) {
            Scene scene = from.sceneAt(tick);
            Frame frame = from.frameAt(tick);
            List<Action.Effect> actions = from.actionsAt(tick);
            readers.values().forEach(reader -> reader.take(scene, frame, actions));
        }
    }

    boolean isBehind() {
        return nextWanted() <= run.lastTick();
    }

    private int nextWanted() {
        return readers.values().stream()
                .filter(reader -> !reader.scan.isDone())
                .mapToInt(reader -> run.tickFrom(reader.next))
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** Feeds at least one old frame, and more for as long as there is time. */
    void catchUp(BooleanSupplier hasTime) {
        do {
            int tick = nextWanted();
            if (source == null && tick < run.lastTick() && run instanceof Timeline timeline) {
                source = timeline.copy();
            }
            feed(source == null ? run : source, tick);
        } while (isBehind() && hasTime.getAsBoolean());
        if (!isBehind()) {
            source = null;
        }
    }

    /** Unless it is {@code urgent}, it does so only a few times a second. */
    void publish(boolean urgent) {
        if (urgent || System.nanoTime() - published > PUBLISH_NANOS) {
            readers.values().forEach(Reader::publish);
            published = System.nanoTime();
        }
    }
}
