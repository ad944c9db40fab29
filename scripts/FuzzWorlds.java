import dev.plumbline.core.BodyId;
import dev.plumbline.core.SavedWorldException;
import dev.plumbline.core.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * Saved worlds. The length and the checksum are mended first, or no input would get past them. A world that loads must run,
 * save and load again.
 */
final class FuzzWorlds {
    private static final int LENGTH_AT = 16;

    private FuzzWorlds() {}

    /** Saves a saved world again, so that the seed has an exact part that this engine takes. */
    public static void main(String[] args) throws IOException {
        World world = new World();
        world.load(Files.readAllBytes(Path.of(args[0])));
        world.step();
        Files.write(Path.of(args[1]), world.save());
    }

    static void play(byte[] data) throws SavedWorldException {
        World world = new World();
        try {
            world.load(sealed(data.clone()));
        } catch (SavedWorldException refused) {
            return;
        }
        World again = new World();
        again.load(world.save());
        world.step();
        for (int event = 0; event < world.events().size(); event++) {
            world.events().pointCount(event);
        }
        for (BodyId body : world.bodies()) {
            if (world.contains(body)) {
                world.remove(body);
            }
        }
        world.step();
    }

    private static byte[] sealed(byte[] bytes) {
        if (bytes.length >= LENGTH_AT + 8) {
            ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            view.putInt(LENGTH_AT, bytes.length);
            CRC32C crc = new CRC32C();
            crc.update(bytes, 0, bytes.length - 4);
            view.putInt(bytes.length - 4, (int) crc.getValue());
        }
        return bytes;
    }
}
