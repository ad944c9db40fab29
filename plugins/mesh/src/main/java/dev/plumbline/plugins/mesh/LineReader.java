package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.SourceLocation;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;

/** Reads a text file as lines of words, and makes errors that give the line. */
final class LineReader implements SourceLocation, Closeable {

    private final Reader in;
    private final Transfer transfer;
    private final double scale;
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder line = new StringBuilder();
    private int filled;
    private int next;
    private int previous;
    private int number;
    private int at;

    LineReader(Transfer transfer) throws IOException {
        this.in = transfer.openText();
        this.transfer = transfer;
        this.scale = transfer.number(MeshBodies.SCALE.name());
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
            if (previous == '\r' && buffer[next] == '\n') {
                previous = buffer[next++];
                continue;
            }
            int end = next;
            while (end < filled && buffer[end] != '\n' && buffer[end] != '\r') {
                end++;
            }
            line.append(buffer, next, end - next);

            next = Math.min(end + 1, filled);
            previous = buffer[next - 1];
            if (end < filled) {
                return true;
            }
        }
    }

    /** The line's next word, or nothing at its end or at a comment. */
    String word() {
        int start = passWord();
        return line.substring(start, at);
    }

    /** The next word in lower case. */
    String keyword() {
        return word().toLowerCase(Locale.ROOT);
    }

    /** How many words are left on the line. It stays where it is. */
    int wordsLeft() {
        int from = at;
        int count = 0;
        while (passWord() < at) {
            count++;
        }
        at = from;
        return count;
    }

    /** Moves to the end of the next word, and returns its start. */
    private int passWord() {
        while (at < line.length() && isSpace(line.charAt(at))) {
            at++;
        }
        int start = at;
        while (at < line.length() && !isSpace(line.charAt(at)) && line.charAt(at) != '#') {
            at++;
        }
        return start;
    }

    /** Files that were joined have byte-order marks inside, and some end in NULs or Ctrl+Z. */
    static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00A0' || c == '\uFEFF';
    }

    /** The rest of the line, as a name. */
    String name() {
        return line.substring(at).trim();
    }

    double coordinate() throws SceneException {
        double value = value("a vertex needs three numbers");
        LimitCounter.requireInRange(value * scale, this);
        return value;
    }

    /** The next word as a finite number. */
    double value() throws SceneException {
        return value("a number is missing");
    }

    private double value(String ifMissing) throws SceneException {
        String word = word();
        if (word.isEmpty()) {
            throw error(ifMissing);
        }
        return number(word, this);
    }

    /** A word, which is not empty, as a finite number. */
    static double number(String word, SourceLocation place) throws SceneException {
        double value;
        try {
            // Java also takes 1f and 1d, which are no numbers here.
            value = word.charAt(word.length() - 1) > '9' ? Double.NaN : Double.parseDouble(word);
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (!Double.isFinite(value)) {
            throw place.error(Texts.excerpt(word) + " is not a finite number"
                    + (word.contains(",") ? "; numbers need a decimal point, not a comma" : ""));
        }
        return value;
    }

    /** For a second pass, which must find no more than the first did. */
    void requireAsCounted(boolean holds) throws SceneException {
        if (!holds) {
            throw error("the file changed while it was being read");
        }
    }

    int number() {
        return number;
    }

    @Override
    public SceneException error(String cause) {
        return transfer.error(number, cause);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
