package dev.plumbline.editor.viewport.content;

import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.scene.text.Words;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a top view shows height: level sheets of haze, one above the other, so that the lower a surface is, the more it
 * fades into blue. Each sheet's edge on a slope is a contour line.
 *
 * @param low the height of the lowest band, in metres
 * @param step the height of each band
 * @param count the number of sheets
 */
public record HeightBands(double low, double step, int count) {
    public static final HeightBands NONE = new HeightBands(0, 1, 0);

    /** The view is sampled at this many places across and down. */
    private static final int SAMPLES = 14;

    private static final int MOST_SHEETS = 12;
    private static final double LEAST_STEP = 0.25;

    /** In metres. A lone floor is no mountain range. */
    private static final double LEAST_RANGE = 2;

    /** How much of the lowest band's own colour is left under all the sheets. */
    private static final double CLEARNESS = 0.4;

    /** A sheet lies this share of a step above its band's floor, where no level is likely to have a face. */
    private static final double OFFSET = 0.4871;

    /** The bands for the heights that are in view, so that they get finer as the user zooms in. None but from the top. */
    public static HeightBands seenBy(Camera camera, Picker picker) {
        if (!camera.flat() || camera.forward().y() > -0.99) {
            return NONE;
        }
        DoubleSummaryStatistics heights = IntStream.range(0, SAMPLES * SAMPLES)
                .mapToObj(i -> new Pixel(
                        (i % SAMPLES + 0.5) * camera.width() / SAMPLES,
                        (Math.floorDiv(i, SAMPLES) + 0.5) * camera.height() / SAMPLES))
                .flatMap(pixel -> Stream.ofNullable(picker.surface(
                        camera.ray(pixel),
                        placed -> !placed.moves() && !placed.look().seeThrough())))
                .mapToDouble(spot -> spot.point().y())
                .summaryStatistics();
        return heights.getCount() == 0 ? NONE : between(heights.getMin(), heights.getMax());
    }

    static HeightBands between(double lowest, double highest) {
        double range = Math.max(LEAST_RANGE, highest - lowest);
        double step = LEAST_STEP;
        while (range / step > MOST_SHEETS) {
            step *= 2;
        }
        return new HeightBands(Math.rint(lowest / step) * step, step, (int) Math.ceil(range / step - 1e-3));
    }

    /** The height of a sheet, counted from the lowest. */
    public double heightOf(int sheet) {
        return low + (sheet + OFFSET) * step;
    }

    public double sheetOpacity() {
        return 1 - Math.pow(CLEARNESS, 1.0 / count);
    }

    public static int haze(boolean light) {
        return light ? 0xFF93B1D6 : 0xFF111A2B;
    }

    /** How scenery looks at the top, in the middle and at the bottom. */
    public List<Paints.Key> legend(boolean light) {
        return IntStream.of(count, count / 2, 0)
                .filter(band -> count > 0)
                .mapToObj(band -> new Paints.Key(
                        "y " + Words.dimension(low + band * step),
                        Ink.mixed(
                                haze(light),
                                light ? 0xFFEDEEF0 : 0xFFADBBD0,
                                Math.pow(CLEARNESS, 1 - (double) band / count))))
                .toList();
    }
}
