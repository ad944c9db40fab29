package dev.plumbline.scene.text;

import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Escapes only what UTF-8 or a terminal would mangle, so that text in any alphabet stays readable. */
final class JsonEscapes extends CharacterEscapes {
    private static final long serialVersionUID = 1;
    private static final int[] ASCII = standardAsciiEscapesForJSON();

    static {
        for (int c = 0; c < ASCII.length; c++) {
            ASCII[c] = Character.isISOControl(c) && "\n\r\t".indexOf(c) < 0 ? ESCAPE_CUSTOM : ASCII[c];
        }
    }

    private String text = "";
    private int at;

    /** Notes the text that is written next. Jackson asks about one char at a time, and half a pair needs its neighbour. */
    String start(String next) {
        text = next;
        at = -1;
        return next;
    }

    @Override
    public int[] getEscapeCodesForAscii() {
        return ASCII;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int c) {
        return Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || c == 0xFFFF || isLoneSurrogate((char) c)
                ? new SerializedString("\\u" + HexFormat.of().toHexDigits((char) c))
                : null;
    }

    private boolean isLoneSurrogate(char c) {
        if (!Character.isSurrogate(c)) {
            return false;
        }
        at = text.indexOf(c, at + 1);
        return Character.isBmpCodePoint(
                Character.isHighSurrogate(c) ? text.codePointAt(at) : text.codePointBefore(at + 1));
    }
}
