package dev.plumbline.inspectors.ui;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;

/** How far some background work has got. Any thread may tell it, and the window's hears of each whole per cent. */
public final class Progress implements DoubleConsumer {
    private final AtomicInteger percent = new AtomicInteger();
    private final DoubleConsumer listener;

    public Progress(DoubleConsumer listener) {
        this.listener = listener;
    }

    @Override
    public void accept(double share) {
        int now = (int) (100 * share);
        if (percent.getAndSet(now) != now) {
            Platform.runLater(() -> listener.accept(share));
        }
    }

    public String percent() {
        return percent.get() + "%";
    }
}
