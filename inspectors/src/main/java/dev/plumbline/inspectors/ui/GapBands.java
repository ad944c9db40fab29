package dev.plumbline.inspectors.ui;

import dev.plumbline.debug.TickGap;
import dev.plumbline.inspectors.DebugState;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;

/** Draws a run's gaps on anything that has the timeline's scale, hatched so that they cannot pass for quiet ticks. */
public final class GapBands {
    /** In pixels. */
    private static final double HATCH = 7;

    private static final double LEAST_WIDTH = 3;

    private GapBands() {}

    /** The bands reach from {@code top} to the bottom of the sheet. */
    public static void paint(Sheet sheet, GraphicsContext pen, DebugState debug, double top) {
        TimeScale scale = debug.scale();
        for (TickGap gap : debug.status().get().gaps()) {
            if (gap.until() < scale.first() || gap.from() > scale.last()) {
                continue;
            }
            double left = Math.max(scale.x(scale.first()), scale.x(gap.from() - 0.5));
            double width = Math.max(LEAST_WIDTH, Math.min(sheet.width(), scale.x(gap.until() + 0.5)) - left);
            double height = sheet.height() - top;
            sheet.fill(Sheet.Ink.PAPER, left, top, width, height);
            pen.save();
            pen.setStroke(sheet.ink(Sheet.Ink.MUTED));
            pen.setLineWidth(0.6);
            for (double along = HATCH; along < width + height; along += HATCH) {
                double x = Math.min(along, width);
                double y = Math.min(along, height);
                pen.strokeLine(left + x, top + along - x, left + along - y, top + y);
            }
            double words = sheet.widthOf(gap.text()) + 8;
            if (words < width) {
                sheet.fill(Sheet.Ink.PAPER, left + (width - words) / 2, top + height / 2 - 8, words, 16);
                pen.setFill(sheet.ink(Sheet.Ink.MUTED));
                pen.setTextAlign(TextAlignment.LEFT);
                pen.fillText(gap.text(), left + (width - words) / 2 + 4, top + height / 2);
            }
            pen.restore();
        }
    }
}
