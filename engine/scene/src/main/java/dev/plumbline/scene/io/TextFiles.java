package dev.plumbline.scene.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.HexFormat;

/** Decodes text as people save it. */
public final class TextFiles {
    /** What the readers return for bytes that are not text. Unicode keeps it out of use. */
    public static final char UNDECODABLE = '\uFFFF';

    private TextFiles() {}

    /** Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. The text must begin with an ASCII character. */
    public static Reader decode(InputStream bytes) throws IOException {
        PushbackInputStream in = new PushbackInputStream(bytes, 4);
        byte[] head = in.readNBytes(4);
        String hex = HexFormat.of().formatHex(head);
        String charset = "UTF-8";
        int mark = hex.startsWith("efbbbf") ? 3 : 0;
        if (hex.matches("fffe0000|..000000|0000feff|000000..")) {
            charset = hex.startsWith("0000") ? "UTF-32BE" : "UTF-32LE";
            mark = hex.matches("fffe.*|.*feff") ? 4 : 0;
        } else if (hex.matches("(fffe|..00|feff|00..).*")) {
            charset = hex.matches("(feff|00).*") ? "UTF-16BE" : "UTF-16LE";
            mark = hex.matches("(fffe|feff).*") ? 2 : 0;
        }
        in.unread(head, mark, head.length - mark);
        return new InputStreamReader(
                in,
                Charset.forName(charset)
                        .newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODABLE)));
    }
}
