package dev.plumbline.plugins.mesh;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Imports rows of 16-bit heights. The file states neither its width nor how its numbers are stored. Ground is smooth
 * only when it is read rightly, which tells them apart; where that is not plain, the user is asked.
 */
public final class RawHeightImporter extends NamedFormat implements Importer {
    private static final String AUTO = "auto";
    private static final FormatOption COLUMNS =
            FormatOption.number("columns", "Points in each row; 1 stands for a square map", 1);
    private static final FormatOption ORDER = FormatOption.choice("order", "The byte order", AUTO, "little", "big");
    private static final FormatOption SIGNED =
            FormatOption.choice("signed", "Whether numbers may be negative", AUTO, "no", "yes");

    /** A reading is plainly the right one if the other is so many times as rough. */
    private static final double PLAINLY = 2;

    /** Roughness is measured on about this many points. */
    private static final int SAMPLES = 50_000;

    private static final int WHITE = 0xFFFF;

    public RawHeightImporter() {
        super("raw", "Raw 16-bit height map", List.of("r16", "raw"), HeightMaps.options(COLUMNS, ORDER, SIGNED));
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        ModelFile.head(transfer, 1);
        long size = Files.size(transfer.file());
        if (size > 2L * HeightGrid.MAX_POINTS) {
            throw transfer.error(
                    0, "it has " + Transfer.count(size, "byte") + ", which is over the limit of " + HeightMaps.LIMIT);
        } else if (size % 2 != 0 || size < 8) {
            throw transfer.error(
                    0,
                    "it has " + Transfer.count(size, "byte") + ", which is no grid of 16-bit heights"
                            + otherDepth(size));
        }
        byte[] bytes = Files.readAllBytes(transfer.file());
        int[] samples = ordered(bytes, transfer);
        int columns = columns(samples, transfer);
        boolean signed = isSigned(samples, columns, transfer);
        return HeightMaps.scene(
                columns,
                samples.length / columns,
                WHITE,
                (column, row) -> signed ? (short) samples[row * columns + column] : samples[row * columns + column],
                transfer);
    }

    private static int[] samples(byte[] bytes, ByteOrder order) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(order);
        return IntStream.range(0, bytes.length / 2)
                .map(i -> buffer.getChar(2 * i))
                .toArray();
    }

    private static int[] ordered(byte[] bytes, Transfer transfer) throws SceneException {
        String given = transfer.option(ORDER.name());
        int[] first = samples(bytes, given.equals("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        if (!given.equals(AUTO)) {
            return first;
        }
        int[] big = samples(bytes, ByteOrder.BIG_ENDIAN);
        // Against the roughness of points far apart, since a wrong order may only scale the heights by 256.
        int far = first.length / 3;
        double littleRough = roughness(first, 1) * roughness(big, far);
        double bigRough = roughness(big, 1) * roughness(first, far);
        if (Arrays.equals(first, big) || PLAINLY * littleRough < bigRough) {
            return first;
        } else if (PLAINLY * bigRough < littleRough) {
            return big;
        }
        throw transfer.error(
                0,
                "its byte order is not plain, since the ground is about as smooth either way; set the option order to"
                        + " little, as most tools write, or to big" + otherDepth(bytes.length));
    }

    private static int columns(int[] samples, Transfer transfer) throws SceneException {
        int count = samples.length;
        double given = transfer.number(COLUMNS.name());
        String has = "it has " + Transfer.count(count, "height");
        if (given != 1) {
            if (given != Math.rint(given) || count % given != 0) {
                throw transfer.error(0, has + ", which do not make whole rows of " + Numbers.text(given));
            }
            HeightMaps.requireSize((long) given, (long) (count / given), transfer);
            return (int) given;
        }
        int side = (int) Math.sqrt(count);
        int best = side * side == count ? side : 0;
        double least = best == 0 ? Double.MAX_VALUE : 0.75 * roughness(samples, side);
        // Neighbours along a row are smooth too, so very narrow maps are not considered.
        for (int width = Math.max(2, side / 4); width <= Math.min(count / 2, 4 * side); width++) {
            if (count % width == 0 && roughness(samples, width) < least && breaksEvery(samples, width, side)) {
                least = roughness(samples, width);
                best = width;
            }
        }
        if (best * best == count) {
            return best;
        }
        throw transfer.error(
                0,
                has + (side * side == count ? ", which could be a square" : ", which is not a square")
                        + (best == 0 ? "" : ", and it looks like " + best + " by " + count / best)
                        + "; set the option columns to the points in each row" + otherDepth(2L * count));
    }

    /** Whether the heights jump from the end of each row of this width to the start of the next, as most maps' do. */
    private static boolean breaksEvery(int[] samples, int width, int side) {
        double breaks = IntStream.range(1, samples.length / width)
                // Jumps that a square would have too are no sign of a narrower map.
                .filter(row -> width >= side || row * width % side != 0)
                .map(row -> difference(samples, row * width - 1, 1))
                .average()
                .orElse(0);
        return breaks > PLAINLY * roughness(samples, 1);
    }

    /** Signed numbers that are read without their sign leap from black to white wherever they pass zero. */
    private static boolean isSigned(int[] samples, int columns, Transfer transfer) throws SceneException {
        String given = transfer.option(SIGNED.name());
        for (int at = 1; at < samples.length && given.equals(AUTO); at++) {
            int leap = Math.max(
                    at % columns == 0 ? 0 : Math.abs(samples[at] - samples[at - 1]),
                    at < columns ? 0 : Math.abs(samples[at] - samples[at - columns]));
            if (leap > 0.9 * WHITE) {
                throw transfer.error(
                        0,
                        "it leaps between black and white at column " + at % columns + ", row " + at / columns
                                + ", as signed numbers do at zero; set the option signed to yes, or to no for a cliff");
            }
        }
        return given.equals("yes");
    }

    /** The mean difference between samples that are so far apart in the file. */
    private static double roughness(int[] samples, int apart) {
        // An odd stride does not keep to the same columns of a map whose width is a power of two.
        int stride = samples.length / SAMPLES | 1;
        return IntStream.iterate(0, at -> at + apart < samples.length, at -> at + stride)
                .map(at -> difference(samples, at, apart))
                .average()
                .orElse(0);
    }

    /** It goes the short way round, so it is the same for signed numbers. */
    private static int difference(int[] samples, int at, int apart) {
        return Math.abs((short) (samples[at + apart] - samples[at]));
    }

    private static String otherDepth(long size) {
        long side = (long) Math.sqrt((double) size);
        if (side < 2 || side * side != size) {
            return "";
        }
        String wide = side % 2 == 0 ? " or " + side / 2 + " by " + side / 2 + " of 32 bits" : "";
        return ". It may instead hold " + side + " by " + side + " heights of 8 bits" + wide
                + ", which must be saved again with 16";
    }
}
