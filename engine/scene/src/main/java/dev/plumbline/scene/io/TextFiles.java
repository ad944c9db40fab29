package dev.plumbline.scene.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;

/** Decodes text that is not a scene's JSON. */
public final class TextFiles {
    /** ICU gives any bytes this confidence as UTF-16. */
    private static final int NO_EVIDENCE = 10;

    private TextFiles() {}

    /** Reads UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark. */
    @SuppressWarnings("deprecation") // ICU has no other way to leave out charsets.
    public static BufferedReader decode(byte[] bytes) throws IOException {
        CharsetDetector detector = new CharsetDetector().setText(bytes);
        // ICU tells the legacy charsets apart by prose, and takes a mesh with one accent for Chinese.
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, name.startsWith("UTF-"));
        }
        CharsetMatch match = detector.detect();
        String charset = match != null && match.getConfidence() > NO_EVIDENCE ? match.getName() : "windows-1252";
        BufferedReader text = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset));
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return text;
    }
}
