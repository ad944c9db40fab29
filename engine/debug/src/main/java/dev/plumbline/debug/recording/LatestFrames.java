package dev.plumbline.debug.recording;

import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.binary.Damage;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last two ticks that a writer has ended, as the frames that a reader of its recording will get. A game judges its
 * breakpoints by them, so it cannot disagree with the window. A frame is made only if it is asked for.
 */
public final class LatestFrames {
    final Catalogue catalogue;
    private List<String> texts = new ArrayList<>();
    private @Nullable Ended last;
    private @Nullable Ended before;
    private int lastTick;

    private final class Ended {
        private final int tick = lastTick;
        private final List<String> textsThen = texts;
        private final Rows rows;
        private final int gameTick;
        private final long hash;
        private @Nullable Frame frame;

        Ended(Rows rows, int gameTick, long hash) {
            this.rows = rows;
            this.gameTick = gameTick;
            this.hash = hash;
        }

        Frame frame() {
            if (frame == null) {
                List<long[]> each = new ArrayList<>(rows.count);
                for (int row = 0; row < rows.count; row++) {
                    each.add(Arrays.copyOfRange(rows.values, rows.start(row), rows.end(row)));
                }
                try {
                    frame = new TickReader(catalogue.bodies, catalogue.joints, textsThen)
                            .frame(scene(), tick, gameTick, hash, each);
                } catch (Damage e) {
                    throw new UncheckedIOException(e);
                }
            }
            return frame;
        }
    }

    LatestFrames(Scene first, int firstTick) {
        catalogue = new Catalogue(first, false);
        lastTick = firstTick - 1;
    }

    /** The writer does not fill these rows again until three more ticks have ended. */
    void ended(Rows rows, boolean whole, List<String> freshTexts, int gameTick, long hash) {
        if (whole) {
            texts = new ArrayList<>();
        }
        texts.addAll(freshTexts);
        lastTick++;
        before = last;
        last = new Ended(rows, gameTick, hash);
    }

    public Scene scene() {
        return catalogue.scene();
    }

    /** Null until a tick has ended. */
    public @Nullable Frame last() {
        return last == null ? null : last.frame();
    }

    /** Null until two ticks have ended. */
    public @Nullable Frame beforeLast() {
        return before == null ? null : before.frame();
    }
}
