package dev.plumbline.scene.binary;

import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * How a binary file begins: the byte 0x89, seven letters, CR LF, and a 16-bit version. As in PNG, a transfer that takes
 * the file for text spoils it at once.
 *
 * @param kind what messages call such a file
 */
public record Signature(String letters, int version, String kind) {
    public static final int LENGTH = 12;

    public byte[] bytes() {
        return ByteBuffer.allocate(LENGTH)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(("\u0089" + letters + "\r\n").getBytes(StandardCharsets.ISO_8859_1))
                .putShort((short) version)
                .array();
    }

    /** Whether these first bytes of a file are of this kind, in any version. */
    public boolean begins(byte[] head) {
        return head.length >= 8 && Arrays.equals(head, 0, 8, bytes(), 0, 8);
    }

    /** Reads the signature and gives its version. It refuses any other kind of file, and a later version. */
    public int require(InputStream in, String name) throws IOException {
        byte[] head = in.readNBytes(LENGTH);
        if (!begins(head)) {
            throw new SceneException(name, 0, head.length == 0 ? "it is empty" : "it is not a " + kind);
        } else if (head.length < LENGTH) {
            throw new SceneException(name, 0, "the file is cut short");
        } else if (head[8] != '\r' || head[9] != '\n') {
            throw new SceneException(name, 0, "it is damaged, perhaps by a tool that changed its line endings");
        }
        int found = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN).getChar(10);
        if (found == 0 || found > version) {
            throw new SceneException(
                    name,
                    0,
                    found == 0
                            ? "it is damaged: its version is 0"
                            : "version " + found + " is newer than this Plumbline reads (version " + version
                                    + "); update Plumbline");
        }
        return found;
    }
}
