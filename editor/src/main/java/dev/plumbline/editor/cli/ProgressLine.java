package dev.plumbline.editor.cli;

import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The line at the foot of a terminal that says what a command is doing, how far it has got, and from its first second on
 * how long it has taken. Where standard error is no terminal, it writes nothing. Any thread may use it.
 */
final class ProgressLine {
    private static final long REDRAW_MILLIS = 250;

    private final PrintWriter err;
    private final BooleanSupplier isTerminal;
    private @Nullable Timer clock;
    private String work = "";
    private long began;

    /** Less than 0 while it is unknown. */
    private int percent;

    private String shown = "";

    ProgressLine(PrintWriter err, BooleanSupplier isTerminal) {
        this.err = err;
        this.isTerminal = isTerminal;
    }

    /**
     * Begins a stage of the command, in place of the last.
     *
     * @param words such as "Running"
     * @return takes the share of the stage that is done, if that can be known
     */
    synchronized DoubleConsumer begin(String words) {
        if (clock == null) {
            if (!isTerminal.getAsBoolean()) {
                return share -> {};
            }
            began = System.nanoTime();
            clock = new Timer("progress", true);
            clock.schedule(
                    new TimerTask() {
                        @Override
                        public void run() {
                            draw();
                        }
                    },
                    REDRAW_MILLIS,
                    REDRAW_MILLIS);
        }
        work = words;
        percent = -1;
        draw();
        return this::reached;
    }

    /** Makes room for other output, and comes back below it. The caller holds this object's lock while it writes. */
    synchronized void wipe() {
        show("");
    }

    synchronized void end() {
        if (clock != null) {
            clock.cancel();
            clock = null;
        }
        wipe();
    }

    private synchronized void reached(double share) {
        int now = (int) (100 * Math.min(1, share));
        if (now > percent) {
            percent = now;
            draw();
        }
    }

    private synchronized void draw() {
        if (clock != null) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - began);
            show(work + (percent < 0 ? "" : " " + percent + "%") + (seconds == 0 ? "" : " (" + seconds + " s)"));
        }
    }

    private void show(String words) {
        if (!words.equals(shown)) {
            err.print("\r" + " ".repeat(shown.length()) + "\r" + words);
            err.flush();
            shown = words;
        }
    }
}
