package dev.plumbline.plugins.support;

import java.util.Locale;

/** Users' text in files and messages that quote it. */
public final class Texts {
    private static final int LONGEST_EXCERPT = 80;

    private Texts() {}

    /** The start of a file's text in quotes, for a message. */
    public static String excerpt(String text) {
        return quote(text.length() > LONGEST_EXCERPT ? text.substring(0, LONGEST_EXCERPT) + "..." : text, "\\x%02x");
    }

    /** The text in double quotes, on one line. The pattern spells a control character from its number. */
    public static String quote(String text, String controlPattern) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                quoted.append(String.format(Locale.ROOT, controlPattern, (int) c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
