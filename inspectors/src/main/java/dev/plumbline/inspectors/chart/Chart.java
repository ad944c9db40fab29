package dev.plumbline.inspectors.chart;

import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.ui.DiscardedBands;
import dev.plumbline.inspectors.ui.GapBands;
import dev.plumbline.inspectors.ui.Sheet;
import dev.plumbline.inspectors.ui.TimeScale;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** Curves against the timeline's ticks, in one lane for each unit. It scrubs, zooms and pans with the timeline. */
final class Chart {
    /**
     * @param lane curves with the same one share a scale
     * @param states for a game's value, where it is no number. Otherwise null
     */
    record Curve(
            String name,
            String unit,
            Color colour,
            Samples samples,
            String lane,
            ValueSampling.@Nullable Track states) {
        Curve(String name, String unit, Color colour, Samples samples) {
            this(name, unit, colour, samples, unit, null);
        }
    }

    /** In pixels. */
    private static final double MARGIN = 8;

    private static final double SPIKE_REACH = 4;
    private static final double LONGEST_FIGURE = 320;

    private static final double LEAST_SPREAD = 0.02;

    /** Curves differ in their dashes too, for those who cannot tell the colours apart. */
    private static final List<double[]> DASHES = List.of(new double[0], new double[] {7, 4}, new double[] {2, 4});

    private final Playback playback;
    private final TimeScale scale;
    private final Sheet sheet = new Sheet(this::paint);
    private List<Curve> curves = List.of();
    private String placeholder = "";
    private boolean stacked;
    private int firstFitted;

    Chart(Playback playback) {
        this.playback = playback;
        scale = playback.debug().scale();
        Region node = Ui.tall(sheet.node());
        node.setMinSize(0, 0);
        node.setPrefSize(1, 1);
        node.setOnMousePressed(event -> {
            node.requestFocus();
            playback.pauseAt(spikeNear(event.getX()));
        });
        node.setOnMouseDragged(event -> playback.pauseAt(scale.tickAt(event.getX())));
        node.setOnScroll(scale::scroll);
        node.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                playback.pauseAt(playback.tick() + (event.getCode() == KeyCode.LEFT ? -1 : 1));
                event.consume();
            }
        });
        Ui.whileShown(node, sheet::repaint, scale.changes(), playback.frame());
    }

    Region node() {
        return sheet.node();
    }

    /** @param words what to say in place of no curves */
    void show(List<Curve> shown, String words) {
        curves = shown;
        placeholder = words;
        sheet.repaint();
    }

    /** Whether the curves are parts of a whole, and so are drawn as bars on top of one another. */
    void setStacked(boolean on) {
        stacked = on;
    }

    /** Earlier ticks are drawn, but do not set the height of a lane. */
    void fitFrom(int tick) {
        firstFitted = tick;
    }

    private DoubleSummaryStatistics rangeInView(Samples samples) {
        return samples.over(Math.max(firstFitted, scale.first()), scale.last());
    }

    private List<Samples> outlines(List<Curve> lane) {
        List<Samples> each = lane.stream().map(Curve::samples).toList();
        return stacked && !each.isEmpty() ? List.of(Samples.sum(each)) : each;
    }

    /** A pixel may hold hundreds of ticks, so a click goes to the one near it that stands out, if one does. */
    private int spikeNear(double x) {
        int from = scale.tickAt(x - SPIKE_REACH);
        int to = scale.tickAt(x + SPIKE_REACH);
        int best = scale.tickAt(x);
        double most = 0.25;
        for (Samples samples : outlines(curves)) {
            DoubleSummaryStatistics whole = rangeInView(samples);
            double before = samples.at(from);
            double after = samples.at(to);
            for (int tick = from; tick <= to; tick = samples.tickAfter(tick)) {
                double value = samples.at(tick);
                double share =
                        Math.min(Math.abs(value - before), Math.abs(value - after)) / (whole.getMax() - whole.getMin());
                if (share > most) {
                    most = share;
                    best = tick;
                }
            }
        }
        return best;
    }

    private void paint(GraphicsContext pen) {
        if (curves.isEmpty()) {
            pen.setFill(sheet.ink(Sheet.Ink.MUTED));
            pen.setTextAlign(TextAlignment.CENTER);
            pen.fillText(placeholder, sheet.width() / 2, sheet.height() / 2);
            return;
        }
        Map<String, List<Curve>> lanes =
                curves.stream().collect(Collectors.groupingBy(Curve::lane, LinkedHashMap::new, Collectors.toList()));
        double height = sheet.height() / lanes.size();
        double top = 0;
        for (List<Curve> lane : lanes.values()) {
            paintLane(pen, lane, top, height);
            top += height;
        }
        DiscardedBands.paint(pen, playback.debug(), Palette.DISCARDED, 0.22, 0, sheet.height());
        GapBands.paint(sheet, pen, playback.debug(), 0);
        double x = Math.round(scale.x(playback.tick()));
        if (x >= TimeScale.GUTTER) {
            sheet.fill(Sheet.Ink.ACCENT, x - 1, 0, 2, sheet.height());
        }
        top = 0;
        for (List<Curve> lane : lanes.values()) {
            paintFigures(pen, lane, x, top, height);
            top += height;
        }
    }

    private void paintLane(GraphicsContext pen, List<Curve> lane, double top, double height) {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        List<Samples> outlines = outlines(lane);
        outlines.forEach(samples -> range.combine(rangeInView(samples)));
        if (stacked) {
            range.accept(0);
        }
        double spread = range.getCount() == 0 ? 0 : range.getMax() - range.getMin();
        // A body at rest trembles by microns, which must not fill the lane.
        double pad = spread == 0
                ? 0.5
                : stacked || lane.get(0).states() != null ? 0 : Math.max(0, (LEAST_SPREAD - spread) / 2);
        double low = (range.getCount() == 0 ? 0 : range.getMin()) - pad;
        double high = (range.getCount() == 0 ? 0 : range.getMax()) + pad;
        DoubleUnaryOperator y = value -> top + MARGIN + (high - value) / (high - low) * (height - 2 * MARGIN);
        sheet.fill(Sheet.Ink.BAND, TimeScale.GUTTER, top, sheet.width(), height - 1);
        ValueSampling.Track states = lane.get(0).states();
        if (states != null) {
            paintStates(pen, states, top, height);
            if (range.getCount() == 0) {
                return;
            }
        }
        if (low < 0 && high > 0) {
            sheet.fill(Sheet.Ink.LINE, TimeScale.GUTTER, Math.rint(y.applyAsDouble(0)), sheet.width(), 1);
        }
        int decimals = (int) Math.max(0, Math.min(5, 2 - Math.floor(Math.log10(high - low))));
        pen.setFill(sheet.ink(Sheet.Ink.MUTED));
        pen.setTextAlign(TextAlignment.RIGHT);
        pen.fillText(Words.number(high, decimals), TimeScale.GUTTER - 5, y.applyAsDouble(high), TimeScale.GUTTER - 8);
        pen.fillText(Words.number(low, decimals), TimeScale.GUTTER - 5, y.applyAsDouble(low), TimeScale.GUTTER - 8);
        if (height > 44) {
            pen.fillText(lane.get(0).unit(), TimeScale.GUTTER - 5, top + height / 2);
        }
        pen.setLineWidth(1.5);
        pen.setLineJoin(StrokeLineJoin.ROUND);
        if (stacked) {
            stack(pen, lane, outlines.get(0), y);
            return;
        }
        for (int i = 0; i < lane.size(); i++) {
            pen.setStroke(lane.get(i).colour());
            pen.setLineDashes(DASHES.get(i % DASHES.size()));
            trace(pen, lane.get(i).samples(), y);
        }
        pen.setLineDashes();
    }

    /** A block for each stretch of ticks with one text or truth, with its words if they fit. */
    private void paintStates(GraphicsContext pen, ValueSampling.Track track, double top, double height) {
        Samples states = track.states();
        int last = Math.min(scale.last(), states.last());
        pen.setTextAlign(TextAlignment.LEFT);
        double painted = Double.NEGATIVE_INFINITY;
        for (int from = Math.max(scale.first(), states.first()), until; from <= last; from = until + 1) {
            double state = states.at(from);
            until = Double.isNaN(state) ? Math.min(last, states.tickAfter(from) - 1) : from;
            while (until < last && states.at(until + 1) == state) {
                until++;
            }
            double left = Math.max(TimeScale.GUTTER, Math.rint(scale.x(from - 0.5)));
            double width = Math.max(1, Math.round(scale.x(until + 0.5)) - left - 1);
            if (!Double.isNaN(state) && left + width > painted) {
                painted = left + width;
                pen.setFill(Palette.curve((int) state).deriveColor(0, 1, 1, width < 4 ? 0.9 : 0.3));
                pen.fillRect(left, top + 2, width, height - 5);
                if (width > 24) {
                    pen.setFill(sheet.ink(Sheet.Ink.TEXT));
                    pen.fillText(
                            sheet.fitted(track.words().get((int) state), width - 6),
                            left + 4,
                            top + height - Math.min(11, height / 2));
                }
            }
        }
    }

    /** Each column of pixels shows the tallest of its ticks. */
    private void stack(GraphicsContext pen, List<Curve> lane, Samples total, DoubleUnaryOperator y) {
        double each = scale.x(1) - scale.x(0);
        int stride = (int) Math.max(1, 1 / each);
        int last = Math.min(scale.last(), total.last());
        for (int from = Math.max(scale.first(), total.first()); from <= last; from += stride) {
            int tick = IntStream.rangeClosed(from, Math.min(last, from + stride - 1))
                    .boxed()
                    .max(Comparator.comparingDouble(total::at))
                    .orElse(from);
            double left = Math.round(scale.x(from) - each / 2);
            double width = Math.max(1, Math.round(scale.x(from + stride) - each / 2) - left);
            double below = 0;
            for (Curve curve : lane) {
                double above = below + curve.samples().at(tick);
                pen.setFill(curve.colour());
                pen.fillRect(left, y.applyAsDouble(above), width, y.applyAsDouble(below) - y.applyAsDouble(above));
                below = above;
            }
        }
    }

    /** Each column of pixels spans the least and the greatest of its ticks, so that no spike is lost. */
    private void trace(GraphicsContext pen, Samples samples, DoubleUnaryOperator y) {
        int stride = (int) Math.max(1, 1 / (scale.x(1) - scale.x(0)));
        boolean down = false;
        pen.beginPath();
        for (int tick = Math.max(scale.first(), samples.first());
                tick <= Math.min(scale.last(), samples.last());
                tick += stride) {
            DoubleSummaryStatistics column = samples.over(tick, Math.min(scale.last(), tick + stride - 1));
            double x = scale.x(tick);
            if (column.getCount() > 0) {
                if (!down) {
                    pen.moveTo(x - 0.5, y.applyAsDouble(column.getMin()));
                }
                pen.lineTo(x, y.applyAsDouble(column.getMin()));
                pen.lineTo(x, y.applyAsDouble(column.getMax()));
            }
            down = column.getCount() > 0;
        }
        pen.stroke();
    }

    /** Each curve's name and its figure at the cursor, in the corner further from the cursor. */
    private void paintFigures(GraphicsContext pen, List<Curve> lane, double cursor, double top, double height) {
        List<String> texts =
                lane.stream().map(curve -> figure(curve, playback.tick())).toList();
        int rows = Math.max(1, Math.min(lane.size(), (int) ((height - 4) / 14)));
        double each =
                30 + Math.ceil(texts.stream().mapToDouble(sheet::widthOf).max().orElse(0) / 20) * 20;
        double width = each * Math.ceil((double) lane.size() / rows);
        double left = cursor > sheet.width() - width - 30 ? TimeScale.GUTTER + 4 : sheet.width() - width - 4;
        pen.setGlobalAlpha(0.85);
        sheet.fill(Sheet.Ink.PAPER, left, top + 2, width, rows * 14.0);
        pen.setGlobalAlpha(1);
        pen.setTextAlign(TextAlignment.LEFT);
        for (int i = 0; i < lane.size(); i++) {
            double x = left + 4 + each * Math.floorDiv(i, rows);
            double y = top + 9 + 14.0 * (i % rows);
            pen.setStroke(lane.get(i).colour());
            pen.setLineDashes(DASHES.get(stacked ? 0 : i % DASHES.size()));
            pen.setLineWidth(stacked ? 8 : 1.5);
            pen.strokeLine(x + (stacked ? 6 : 0), y, x + (stacked ? 12 : 17), y);
            pen.setFill(sheet.ink(Sheet.Ink.TEXT));
            pen.fillText(texts.get(i), x + 22, y);
        }
        pen.setLineDashes();
        sheet.node()
                .setAccessibleText(curves.stream()
                        .map(curve -> figure(curve, playback.tick()))
                        .collect(Collectors.joining(", ")));
    }

    private String figure(Curve curve, int tick) {
        double value = curve.samples().at(tick);
        ValueSampling.Track track = curve.states();
        if (track != null) {
            double state = track.states().at(tick);
            String words = !Double.isNaN(state)
                    ? track.words().get((int) state)
                    : Double.isNaN(value) ? "" : Words.number(value);
            return sheet.fitted((curve.name() + " " + words).strip(), LONGEST_FIGURE);
        }
        Frame frame = playback.frame().getValue();
        // A length that is missing is of something that is not there, such as a hit.
        boolean unknown =
                frame != null && frame.traceEngine() != null && !curve.unit().equals("m");
        return Double.isNaN(value)
                ? curve.name() + (unknown ? " unknown" : "")
                : (curve.name() + " " + Words.number(value, stacked ? 1 : 3) + " " + curve.unit()).strip();
    }
}
