package dev.plumbline.inspectors.ui;

import dev.plumbline.debug.GameTicks;
import dev.plumbline.inspectors.DebugState;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Paint;

/** Shades the ticks that a game's rollbacks have discarded, on anything that has the timeline's scale. */
public final class DiscardedBands {
    /** A column of pixels that holds more ticks than this is judged by this many of them. */
    private static final int MOST_ASKED = 16;

    private DiscardedBands() {}

    /** A column is as opaque as the share of its ticks that were discarded, up to {@code opacity}. */
    public static void paint(
            GraphicsContext pen, DebugState debug, Paint colour, double opacity, double top, double height) {
        GameTicks ticks = debug.status().get().gameTicks();
        if (ticks == null || ticks.discarded() == 0) {
            return;
        }
        TimeScale scale = debug.scale();
        int stride = (int) Math.max(1, 1 / (scale.x(1) - scale.x(0)));
        int asked = Math.min(stride, MOST_ASKED);
        pen.setFill(colour);
        for (int from = scale.first(); from <= scale.last(); from += stride) {
            int discarded = 0;
            for (int i = 0; i < asked; i++) {
                discarded += ticks.isDiscarded(from + i * stride / asked) ? 1 : 0;
            }
            if (discarded > 0) {
                double left = Math.round(scale.x(from - 0.5));
                pen.setGlobalAlpha(opacity * discarded / asked);
                pen.fillRect(left, top, Math.round(scale.x(from + stride - 0.5)) - left, height);
            }
        }
        pen.setGlobalAlpha(1);
    }
}
