package dev.plumbline.plugins.mesh;

import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.Reader;

/** Reads a text file as lines of words, and makes errors that give the line. */
final class Lines {
    private static final int MAX_LENGTH = 1_000_000;
    private static final int LONGEST_QUOTE = 40;

    private final Reader in;
    private final Transfer transfer;
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder line = new StringBuilder();
    private int filled;
    private int next;
    private int previous;
    private int number;
    private int at;

    Lines(Reader in, Transfer transfer) {
        this.in = in;
        this.transfer = transfer;
    }

    /** Moves to the next line, or returns false at the end. */
    boolean advance() throws IOException {
        line.setLength(0);
        at = 0;
        return append();
    }

    /** Joins on the next line for as long as this one ends in a backslash. */
    void joinContinued() throws IOException {
        while (line.length() > 0 && line.charAt(line.length() - 1) == '\\') {
            line.setCharAt(line.length() - 1, ' ');
            append();
        }
    }

    private boolean append() throws IOException {
        number++;
        int start = line.length();
        while (true) {
            if (next == filled) {
                next = 0;
                filled = Math.max(0, in.read(buffer));
                if (filled == 0) {
                    return line.length() > start;
                }
            }
            char c = buffer[next++];
            boolean secondHalf = c == '\n' && previous == '\r';
            previous = c;
            if (c != '\n' && c != '\r') {
                line.append(c);
            } else if (!secondHalf) {
                return true;
            }
            if (line.length() > MAX_LENGTH) {
                throw error("the line is longer than the limit of 1,000,000 characters");
            }
        }
    }

    /** The line's next word, or nothing at its end or at a comment. */
    String word() {
        while (at < line.length() && isSpace(line.charAt(at))) {
            at++;
        }
        int start = at;
        while (at < line.length() && !isSpace(line.charAt(at)) && line.charAt(at) != '#') {
            at++;
        }
        return line.substring(start, at);
    }

    /** Files that were joined have byte-order marks inside, and some end in NULs or Ctrl+Z. */
    private static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00A0' || c == '\uFEFF';
    }

    /** The rest of the line, as a name. */
    String rest() {
        return line.substring(at).trim();
    }

    double coordinate() throws SceneException {
        String word = word();
        if (word.isEmpty()) {
            throw error("a vertex needs three numbers");
        }
        double value;
        try {
            // Java also takes 1f and 1d, which are no numbers here.
            value = word.charAt(word.length() - 1) > '9' ? Double.NaN : Double.parseDouble(word);
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (!Double.isFinite(value)) {
            throw error(quote(word) + " is not a finite number"
                    + (word.contains(",") ? "; numbers need a decimal point, not a comma" : ""));
        }
        return value;
    }

    static String quote(String word) {
        return '"' + (word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word) + '"';
    }

    int number() {
        return number;
    }

    SceneException error(String cause) {
        return transfer.error(number, cause);
    }
}
