package dev.plumbline.core.internal.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Scratch of which each thread has its own, made when that thread first needs it. */
public final class PerWorker<T> {
    private final Supplier<T> maker;
    private final List<@Nullable T> all = new ArrayList<>(Collections.nCopies(Workers.MAX_THREADS, null));

    public PerWorker(Supplier<T> maker) {
        this.maker = maker;
    }

    public T get(int worker) {
        T own = all.get(worker);
        if (own == null) {
            own = maker.get();
            all.set(worker, own);
        }
        return own;
    }
}
