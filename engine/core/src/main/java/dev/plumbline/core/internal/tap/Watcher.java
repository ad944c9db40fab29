package dev.plumbline.core.internal.tap;

import dev.plumbline.core.Hits;
import java.util.function.Consumer;

/** Hears of each call that changes a world, just after it has taken effect, and of each named query. */
@SuppressWarnings("exports")
public interface Watcher {
    void stepping();

    void stepped();

    /** A snapshot has been taken, or the world saved. Any thread that reads the world may call this. */
    void saved();

    void restored();

    /** Takes a call, which tells itself to whoever it is given. */
    void called(Consumer<Calls> call);

    /** Any of the threads that query may call this. */
    void asked(Facts.Asked query, Hits answer);
}
