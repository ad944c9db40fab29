package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.SourceLocation;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;

/** Cuts a map's text into brackets, words and quoted text, and makes errors that give the line. */
final class MapTokens implements SourceLocation {
    static final int END = -1;

    private static final String BRACKETS = "(){}[]";

    private final Transfer transfer;
    private final String text;
    private int at;
    private int line = 1;

    MapTokens(Transfer transfer) throws IOException {
        this.transfer = transfer;

        text = ModelFile.text(transfer).replace("\r\n", "\n").replace('\r', '\n');
    }

    int length() {
        return text.length();
    }

    void rewind() {
        at = 0;
        line = 1;
    }

    int line() {
        return line;
    }

    /** The first character of the next token, or {@link #END}. */
    int peek() throws SceneException {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (LineReader.isSpace(c)) {
                moveTo(at + 1);
            } else if (c == ';' || text.startsWith("//", at)) {
                // QuArK starts its comments with a semicolon.
                int end = text.indexOf('\n', at);
                at = end < 0 ? text.length() : end;
            } else if (text.startsWith("/*", at)) {
                int end = text.indexOf("*/", at + 2);
                if (end < 0) {
                    throw error("the comment is never closed");
                }
                moveTo(end + 2);
            } else {
                return c;
            }
        }
        return END;
    }

    private void moveTo(int end) {
        for (; at < end; at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
    }

    /** Passes the bracket if it comes next. */
    boolean take(char bracket) throws SceneException {
        boolean found = peek() == bracket;
        at += found ? 1 : 0;
        return found;
    }

    void expect(char bracket, String purpose) throws SceneException {
        if (!take(bracket)) {
            throw unexpected(bracket + " " + purpose);
        }
    }

    SceneException unexpected(String wanted) throws SceneException {
        return error(
                "expected " + wanted + ", but " + (peek() == END ? "the file ends" : "found " + Texts.excerpt(word())));
    }

    /** The next word, or one bracket. */
    String word() throws SceneException {
        peek();
        String word = until(BRACKETS);
        return word.isEmpty() && at < text.length() ? String.valueOf(text.charAt(at++)) : word;
    }

    /** A texture's name, which may hold brackets, as <code>{fence</code> does. */
    String texture() throws SceneException {
        return peek() == '"' ? quoted() : until("");
    }

    private String until(String stops) {
        int start = at;
        while (at < text.length() && !LineReader.isSpace(text.charAt(at)) && stops.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    double number() throws SceneException {
        if (peek() == END || BRACKETS.indexOf(peek()) >= 0) {
            throw unexpected("a number");
        }
        return LineReader.number(word(), this);
    }

    /** The text in the quotes that come next. A backslash escapes only a quote, since paths from Windows are full of them. */
    String quoted() throws SceneException {
        for (int end = text.indexOf('"', at + 1); end >= 0; end = text.indexOf('"', end + 1)) {
            if (text.charAt(end - 1) != '\\' || endsValue(end + 1)) {
                String inside = text.substring(at + 1, end);
                moveTo(end + 1);
                return inside.replace("\\\"", "\"");
            }
        }
        throw error("the quote is never closed");
    }

    /** A folder's name may end in a backslash. The quote after it is then the last thing on its line. */
    private boolean endsValue(int from) {
        int next = from;
        while (next < text.length() && (text.charAt(next) == ' ' || text.charAt(next) == '\t')) {
            next++;
        }
        return next == text.length() || text.charAt(next) == '\n';
    }

    @Override
    public SceneException error(String cause) {
        return transfer.error(line, cause);
    }
}
