import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.SceneBytes;
import dev.plumbline.scene.binary.Signature;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * Packs and recordings as the fuzzer sees them: the signature, and then each block inflated after its 16-bit length. No
 * fuzzer would guess the checksums, so they are added afterwards.
 */
public final class FuzzBlocks {
    /** Every region is padded to this length, so that it may grow without a change to the table of contents. */
    private static final int REGION = 8192;

    private FuzzBlocks() {}

    /** Turns real files into seeds, in place. */
    public static void main(String[] files) throws IOException {
        for (String file : files) {
            InputStream in = new ByteArrayInputStream(Files.readAllBytes(Path.of(file)));
            ByteArrayOutputStream seed = new ByteArrayOutputStream();
            seed.write(in.readNBytes(Signature.LENGTH));
            for (boolean contents = file.endsWith(".plpack"); in.available() > 0; contents = false) {
                byte[] block = contents ? withPaddedRegions(new BytesIn(Block.read(in))) : Block.read(in);
                seed.write(ByteBuffer.allocate(2).putChar((char) block.length).array());
                seed.write(block);
            }
            Files.write(Path.of(file), seed.toByteArray());
        }
    }

    private static byte[] withPaddedRegions(BytesIn in) throws IOException {
        BytesOut out = new BytesOut();
        SceneBytes.write(SceneBytes.read(in), out);
        out.list(in.list(in::text), out::text);
        int regions = in.whole();
        out.whole(regions);
        for (int i = 0; i < regions; i++) {
            out.text(in.text()).whole(Math.max(REGION, in.whole()));
            if (in.flag()) {
                out.flag(true).vector(in.vector()).vector(in.vector());
            } else {
                out.flag(false);
            }
            out.list(in.list(in::text), out::text);
        }
        return out.toArray();
    }

    static byte[] pack(byte[] seed) {
        return sealed(seed, REGION);
    }

    static byte[] recording(byte[] seed) {
        return sealed(seed, 0);
    }

    private static byte[] sealed(byte[] seed, int padded) {
        ByteBuffer in = ByteBuffer.wrap(seed).position(Math.min(seed.length, Signature.LENGTH));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(seed, 0, in.position());
        for (int least = 0; in.remaining() >= 2 && out.size() < 1 << 20; least = padded) {
            byte[] content = new byte[Math.min(in.getChar(), in.remaining())];
            in.get(content);
            ByteBuffer block = ByteBuffer.allocate(16 + content.length).order(ByteOrder.LITTLE_ENDIAN);
            block.putInt(content.length).putInt(content.length).putInt(checksum(content, content.length));
            block.putInt(checksum(block.array(), 12)).put(content);
            out.writeBytes(Arrays.copyOf(block.array(), Math.max(least, block.capacity())));
        }
        return out.toByteArray();
    }

    private static int checksum(byte[] bytes, int count) {
        CRC32C sum = new CRC32C();
        sum.update(bytes, 0, count);
        return (int) sum.getValue();
    }
}
