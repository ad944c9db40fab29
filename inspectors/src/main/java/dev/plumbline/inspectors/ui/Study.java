package dev.plumbline.inspectors.ui;

import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Scan;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A panel's standing question to the whole run. */
public final class Study<R> {
    private final Playback playback;
    private final ObjectProperty<Scan.@Nullable Progress<R>> answer = new SimpleObjectProperty<>();
    private @Nullable Object asked;
    private Runnable stop = () -> {};

    public Study(Playback playback) {
        this.playback = playback;
    }

    /** Starts again, unless the question is equal to the last. */
    public void ask(Object question, Supplier<Scan<R>> start) {
        if (!question.equals(asked)) {
            stop.run();
            asked = question;
            stop = playback.scan(start, answer::set);
            // This comes last, since a panel that hears of it asks again.
            answer.set(null);
        }
    }

    public void stop() {
        asked = null;
        stop.run();
        stop = () -> {};
        answer.set(null);
    }

    public ObservableValue<Scan.@Nullable Progress<R>> answer() {
        return answer;
    }

    public R resultOr(R nothingYet) {
        Scan.Progress<R> now = answer.get();
        return now == null ? nothingYet : now.result();
    }

    /** The words for a finished result, or else how far it has got. */
    public String status(String finished) {
        Scan.Progress<R> now = answer.get();
        int last = playback.lastTick().getValue();
        boolean behind =
                now == null || (now.through() < last && !playback.playing().get());
        return behind ? "Reading the run… " + (now == null ? 0 : 100L * now.through() / last) + "%" : finished;
    }
}
