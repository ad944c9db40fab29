package dev.plumbline.editor.run;

import dev.plumbline.inspectors.Scan;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The scans that panels have asked for. They outlast a simulation thread that is given up. */
final class PanelScans {
    private final Set<Scanning<?>> scans = new LinkedHashSet<>();
    private final Consumer<Consumer<RunLoop>> post;

    /** The way from the present simulation thread to the window's. */
    private final Supplier<Executor> messenger;

    PanelScans(Consumer<Consumer<RunLoop>> post, Supplier<Executor> messenger) {
        this.post = post;
        this.messenger = messenger;
    }

    /** Returns what ends it. */
    <R> Runnable add(Supplier<Scan<R>> start, Consumer<Scan.Progress<R>> show) {
        Scanning<R> scanning = new Scanning<>(start, show);
        scans.add(scanning);
        scanning.begin();
        return scanning::end;
    }

    void beginAgain() {
        scans.forEach(Scanning::begin);
    }

    private final class Scanning<R> {
        private final Supplier<Scan<R>> start;
        private final Consumer<Scan.Progress<R>> show;
        private Scans.@Nullable Reader<R> reader;

        Scanning(Supplier<Scan<R>> start, Consumer<Scan.Progress<R>> show) {
            this.start = start;
            this.show = show;
        }

        void begin() {
            Executor own = messenger.get();
            Scans.Reader<R> fresh = new Scans.Reader<>(
                    start,
                    progress -> own.execute(() -> {
                        if (scans.contains(this)) {
                            show.accept(progress);
                        }
                    }));
            reader = fresh;
            post.accept(run -> run.startScan(fresh));
        }

        void end() {
            Scans.Reader<R> last = Objects.requireNonNull(reader);
            scans.remove(this);
            post.accept(run -> run.stopScan(last));
        }
    }
}
