package dev.plumbline.scene.json;

import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.io.TextFiles;
import java.io.IOException;
import java.io.Reader;

/** Passes a scene's text to the parser, and notes what the parser does not: comments, and bytes that are not text. */
final class SceneText extends Reader {
    private enum State {
        CODE,
        STRING,
        ESCAPE,
        SLASH,
        LINE_COMMENT,
        BLOCK_COMMENT,
        STAR
    }

    private final Reader source;
    private final String name;
    private State state = State.CODE;
    private boolean hadComments;
    private int line = 1;

    SceneText(Reader source, String name) {
        this.source = source;
        this.name = name;
    }

    boolean hadComments() {
        return hadComments;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = source.read(buffer, offset, length);
        for (int i = offset; i < offset + count; i++) {
            char c = buffer[i];
            if (c == '\n') {
                line++;
            } else if (c == TextFiles.UNDECODABLE && (state == State.CODE || state == State.STRING)) {
                throw new SceneException(
                        name, line, "this is not UTF-8 or UTF-16 text; save the file with the encoding UTF-8");
            } else if (c == '\u00a0' && state == State.CODE) {
                // Text pasted from a web page is indented with no-break spaces.
                buffer[i] = ' ';
            }
            hadComments |= state == State.SLASH;
            state = after(c);
        }
        return count;
    }

    private State after(char c) {
        return switch (state) {
            case CODE -> c == '"' ? State.STRING : c == '/' ? State.SLASH : State.CODE;
            case STRING -> c == '"' ? State.CODE : c == '\\' ? State.ESCAPE : State.STRING;
            case ESCAPE -> State.STRING;
            case SLASH -> c == '*' ? State.BLOCK_COMMENT : State.LINE_COMMENT;
            case LINE_COMMENT -> c == '\n' || c == '\r' ? State.CODE : State.LINE_COMMENT;
            case BLOCK_COMMENT -> c == '*' ? State.STAR : State.BLOCK_COMMENT;
            case STAR -> c == '/' ? State.CODE : c == '*' ? State.STAR : State.BLOCK_COMMENT;
        };
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
