package dev.plumbline.editor.tool;

import java.util.Arrays;
import java.util.regex.Pattern;

/** Up to three numbers, as they are typed during a gesture. They are parted by spaces, and take 1,5 as well as 1.5. */
final class Figures {
    private static final String NUMBER = "-?\\d{0,7}([.,]\\d{0,7})?";
    private static final Pattern BEGUN = Pattern.compile("(?! )(" + NUMBER + " ){0,2}" + NUMBER);

    private String text = "";

    /** Takes a character or a backspace, unless that makes nonsense, and says whether it did. */
    boolean take(char character) {
        String next = character == '\b' ? text.substring(0, Math.max(0, text.length() - 1)) : text + character;
        boolean fits = BEGUN.matcher(next).matches();
        if (fits) {
            text = next;
        }
        return fits;
    }

    /** Those that have a digit so far. */
    double[] numbers() {
        return Arrays.stream(text.replace(',', '.').split(" ", -1))
                .filter(word -> word.matches(".*\\d.*"))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    String text() {
        return text;
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    void clear() {
        text = "";
    }
}
