package dev.plumbline.plugins.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeightMapTest {
    private static final IntBinaryOperator HILLS =
            (x, y) -> (int) (20_000 + 101 * x + 9000 * Math.sin(x / 13.0) * Math.cos(y / 9.0));

    @TempDir
    Path folder;

    private static HeightGrid read(Path file, String... options) throws IOException {
        Map<String, String> given = new HashMap<>(Map.of("height", "65.535"));
        for (int i = 0; i < options.length; i += 2) {
            given.put(options[i], options[i + 1]);
        }
        ShapeDef shape =
                Formats.importFile(file, null, given).scene().bodies().get(0).shape();
        return ((ShapeDef.HeightField) shape).grid();
    }

    private Path raw(int columns, int rows, ByteOrder order, IntBinaryOperator height) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * columns * rows).order(order);
        for (int at = 0; at < columns * rows; at++) {
            bytes.putShort((short) height.applyAsInt(at % columns, at / columns));
        }
        return Files.write(folder.resolve("map.r16"), bytes.array());
    }

    /** Three pixels by two. */
    private Path png(int type, int... samples) throws IOException {
        BufferedImage image = new BufferedImage(3, 2, type);
        image.getRaster().setPixels(0, 0, 3, 2, samples);
        Path file = folder.resolve("map.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    @Test
    void aPngKeepsAllItsBitsAndHasNoGamma() throws IOException {
        Path deep = png(BufferedImage.TYPE_USHORT_GRAY, 0, 1, 65_535, 300, 32_768, 7);
        HeightGrid grid = read(deep, "spacing", "0.5");
        assertThat(grid.row(0)).containsExactly(0, 0.001, 65.535);
        assertThat(grid.row(1)).containsExactly(0.3, 32.768, 0.007);
        assertThat(new double[] {grid.sizeX(), grid.sizeZ()}).containsExactly(1, 0.5);
        assertThat(read(deep, "first-row", "south").row(0)).isEqualTo(grid.row(1));
        assertThat(read(png(BufferedImage.TYPE_BYTE_GRAY, 0, 128, 255, 0, 0, 0), "height", "25.5")
                        .row(0))
                .containsExactly(0, 12.8, 25.5);
    }

    @Test
    void aClearPixelIsAHoleAndAColouredOneNeedsAChannel() throws IOException {
        int[] pixels = new int[24];
        Arrays.fill(pixels, 10);
        pixels[3] = 0;
        assertThat(read(png(BufferedImage.TYPE_INT_ARGB, pixels), "height", "255")
                        .row(0))
                .containsExactly(Double.NaN, 10, 10);
        pixels[9] = 77;
        Path coloured = png(BufferedImage.TYPE_INT_ARGB, pixels);
        assertThatThrownBy(() -> read(coloured)).hasMessageContainingAll("x = 2, y = 0", "channel");
        assertThat(read(coloured, "height", "255", "channel", "green").height(2, 0))
                .isEqualTo(77);
    }

    @Test
    void aPngThatIsCutShortOrTooLargeIsRefused() throws IOException {
        Path file = png(BufferedImage.TYPE_BYTE_GRAY, 0, 1, 2, 3, 4, 5);
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, 44));
        assertThatThrownBy(() -> read(file)).hasMessageContainingAll("map.png", "cut short");
        Files.write(
                file, ByteBuffer.wrap(bytes).putInt(16, 9000).putInt(20, 9000).array());
        assertThatThrownBy(() -> read(file)).hasMessageContainingAll("9,000 by 9,000", "limit");
    }

    @Test
    void aRawFilesByteOrderIsFoundWhereItIsPlainAndAskedForWhereItIsNot() throws IOException {
        HeightGrid little = read(raw(65, 65, ByteOrder.LITTLE_ENDIAN, HILLS));
        assertThat(little.height(40, 3)).isEqualTo(HILLS.applyAsInt(40, 3) / 1000.0);
        assertThat(read(raw(65, 65, ByteOrder.BIG_ENDIAN, HILLS))).isEqualTo(little);
        Path oneByte = raw(65, 65, ByteOrder.LITTLE_ENDIAN, (x, y) -> (x + y) / 2 * 256);
        assertThatThrownBy(() -> read(oneByte)).hasMessageContaining("option order");
        assertThat(read(oneByte, "order", "little").height(1, 1)).isEqualTo(0.256);
    }

    @Test
    void aRawFileThatIsNotSquareNeedsItsWidthEvenIfItCouldBe() throws IOException {
        for (int[] size : new int[][] {{70, 50}, {32, 128}, {128, 32}}) {
            Path file = raw(size[0], size[1], ByteOrder.LITTLE_ENDIAN, HILLS);
            assertThatThrownBy(() -> read(file)).hasMessageContainingAll(size[0] + " by " + size[1], "option columns");
            assertThat(read(file, "columns", "" + size[0]).rows()).isEqualTo(size[1]);
            assertThatThrownBy(() -> read(file, "columns", "33")).hasMessageContaining("whole rows of 33");
        }
        assertThat(read(raw(64, 64, ByteOrder.LITTLE_ENDIAN, (x, y) -> 331 * y)).rows())
                .isEqualTo(64);
    }

    @Test
    void signedAndEightBitFilesAreNotMisread() throws IOException {
        Path signed = raw(65, 65, ByteOrder.LITTLE_ENDIAN, (x, y) -> HILLS.applyAsInt(x, y) - 21_000);
        assertThatThrownBy(() -> read(signed)).hasMessageContaining("option signed");
        assertThat(read(signed, "signed", "yes").height(0, 0)).isEqualTo(-1);
        for (int side : new int[] {33, 64}) {
            Path narrow = Files.write(folder.resolve("narrow.raw"), new byte[side * side]);
            assertThatThrownBy(() -> read(narrow)).hasMessageContaining(side + " by " + side + " heights of 8 bits");
        }
    }
}
