package dev.plumbline.plugins.support;

import java.util.Locale;

/** Users' text in files that quote it. */
public final class Texts {
    private Texts() {}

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
