package dev.plumbline.plugins.mesh;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Transfer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What all height maps share. They have no units, so the user gives those. */
final class HeightMaps {
    static final String LIMIT = "65,537 points a side, and 4,097 by 4,097 in all";

    private static final FormatOption SPACING = FormatOption.number("spacing", "Metres from point to point", 1);
    private static final FormatOption HEIGHT = FormatOption.number("height", "Metres from black to white", 100);
    private static final FormatOption FIRST_ROW =
            FormatOption.choice("first-row", "The side of the first row; north is −Z", "north", "south");

    /** A map's samples. */
    interface Samples {
        /** In steps above black. NaN is a hole. */
        double at(int column, int row) throws SceneException;
    }

    private HeightMaps() {}

    static List<FormatOption> options(FormatOption... more) {
        return Stream.concat(Stream.of(SPACING, HEIGHT, FIRST_ROW), Stream.of(more))
                .toList();
    }

    static void requireSize(long columns, long rows, Transfer transfer) throws SceneException {
        String size = String.format(Locale.ROOT, "it has %,d by %,d points, ", columns, rows);
        if (Math.min(columns, rows) < 2) {
            throw transfer.error(0, size + "and a height field needs at least 2 by 2");
        } else if (Math.max(columns, rows) > HeightGrid.MAX_SIDE || columns * rows > HeightGrid.MAX_POINTS) {
            throw transfer.error(0, size + "which is over the limit of " + LIMIT);
        }
    }

    /** One body, centred on the origin, with black at a height of 0. White is so many steps above black. */
    static Scene scene(int columns, int rows, int steps, Samples samples, Transfer transfer) throws SceneException {
        double spacing = transfer.number(SPACING.name());
        double range = transfer.number(HEIGHT.name());
        LimitCounter.requireInRange(
                Math.max(range, spacing * Math.max(columns, rows)), cause -> transfer.error(0, cause));
        double step = range / steps;
        // Heights with few decimals pack small. These keep every step apart from the next.
        int decimals = (int) Math.max(3, Math.min(15, Math.ceil(-Math.log10(step))));
        boolean flipped = transfer.option(FIRST_ROW.name()).equals("south");
        double[][] heights = new double[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                heights[flipped ? rows - 1 - row : row][column] =
                        Rounding.toDecimals(samples.at(column, row) * step, decimals);
            }
        }
        HeightGrid grid = HeightGrid.of(
                Rounding.denoise(spacing * (columns - 1)),
                Rounding.denoise(spacing * (rows - 1)),
                heights,
                HeightGrid.Diagonal.RISING);
        if (grid.triangleCount() == 0) {
            throw transfer.error(0, "its transparent pixels are holes, and they leave no ground");
        }
        String id = new UniqueNames("-").take(transfer.baseName());
        if (steps < 256) {
            transfer.rough(
                    id,
                    "the map has only " + (steps + 1) + " levels, so slopes are steps of "
                            + Numbers.text(Rounding.toDecimals(step, decimals)) + " m; 16 bits give smooth ones");
        }
        return Scene.empty().withName(transfer.baseName()).with(Body.of(id, new ShapeDef.HeightField(grid)));
    }
}
