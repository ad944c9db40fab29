import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** Height maps: their seeds, and the options with which each input is read. */
public final class FuzzHeights {
    private static final int SIDE = 9;

    private FuzzHeights() {}

    /** Writes a slope into a folder, as "raw" in each byte order or as "png" in each kind of pixel. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[1]);
        if (args[0].equals("raw")) {
            for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
                ByteBuffer bytes = ByteBuffer.allocate(2 * SIDE * SIDE).order(order);
                while (bytes.hasRemaining()) {
                    bytes.putChar((char) (100 * height(bytes.position() / 2)));
                }
                Files.write(folder.resolve(order + ".raw"), bytes.array());
            }
            return;
        }
        Map<String, Integer> kinds = Map.of(
                "grey", BufferedImage.TYPE_BYTE_GRAY,
                "deep", BufferedImage.TYPE_USHORT_GRAY,
                "bits", BufferedImage.TYPE_BYTE_BINARY,
                "palette", BufferedImage.TYPE_BYTE_INDEXED,
                "alpha", BufferedImage.TYPE_INT_ARGB);
        for (Map.Entry<String, Integer> kind : kinds.entrySet()) {
            BufferedImage image = new BufferedImage(SIDE, SIDE, kind.getValue());
            for (int at = 1; at < SIDE * SIDE; at++) {
                image.setRGB(at % SIDE, at / SIDE, 0xFF000000 | height(at) * 0x010101);
            }
            ImageIO.write(image, "png", folder.resolve(kind.getKey() + ".png").toFile());
        }
    }

    private static int height(int at) {
        return 11 * (at % SIDE) + 7 * (at / SIDE);
    }

    /** The last byte chooses them, so the fuzzer varies them too. */
    static Map<String, String> options(String format, byte[] data) {
        int bits = data.length == 0 ? 0 : data[data.length - 1] & 0xFF;
        if (format.equals("png")) {
            return Map.of("channel", List.of("red", "green", "grey", "blue").get(bits % 4));
        }
        return Map.of(
                "order", List.of("auto", "little", "big").get(bits % 3),
                "signed", List.of("auto", "no", "yes").get(bits / 3 % 3),
                "columns", String.valueOf(1 + bits / 27));
    }
}
