package dev.plumbline.debug.live;

import dev.plumbline.debug.Recording;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.Signature;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file in which a window keeps the ticks of an attached game, so that they need no memory. */
final class Spool {
    /** A game that is left attached overnight must not fill the disk. */
    private static final long LEAST_FREE_BYTES = 200 << 20;

    private static final int BLOCKS_BETWEEN_LOOKS = 32;

    final Path file;
    private final OutputStream out;
    private long blocks;

    /** The file cannot be written, as opposed to the connection being broken. */
    static final class Failure extends IOException {
        private static final long serialVersionUID = 1;

        Failure(Path file, String cause) {
            super("its ticks cannot be kept in " + file.getParent() + ": " + cause);
        }
    }

    Spool(GameFolder folder, String game) throws IOException {
        file = folder.newFile(game, Recording.EXTENSION);
        out = Files.newOutputStream(file);
        file.toFile().deleteOnExit();
    }

    /** Copies the recording's signature, whose version is the game's. */
    void begin(InputStream in) throws IOException {
        out.write(in.readNBytes(Signature.LENGTH));
    }

    void write(Block block) throws Failure {
        try {
            if (++blocks % BLOCKS_BETWEEN_LOOKS == 0 && file.toFile().getUsableSpace() < LEAST_FREE_BYTES) {
                throw new IOException("the disk is nearly full");
            }
            block.writeTo(out);
        } catch (IOException e) {
            throw new Failure(file, String.valueOf(e.getMessage()));
        }
    }

    boolean isEmpty() {
        return blocks == 0;
    }

    void finish() {
        try (out) {
            RecordingWriter.writeEnd(out);
        } catch (IOException ignored) {
            // The file then reads as one that was cut short, up to its last whole tick.
        }
    }

    void delete() {
        try {
            out.close();
            Files.deleteIfExists(file);
        } catch (IOException stillOpenOnWindows) {
            // It goes when the program ends, or with the files of killed processes.
        }
    }
}
