package dev.plumbline.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Standard output and standard error, in UTF-8 whatever the locale is. */
final class Console {
    /** Whatever read the output has stopped, as {@code head} does. */
    static final class ReaderLeft extends IOException {
        private static final long serialVersionUID = 1;
    }

    private final Writer out;
    private final PrintWriter err;

    Console(OutputStream out, OutputStream err) {
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
        this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
    }

    Writer out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    /** Writes a line at once. A closed pipe is not an error here, so that the command still earns its exit status. */
    void line(CharSequence text) throws IOException {
        try {
            stream(text);
        } catch (ReaderLeft e) {
            return;
        }
    }

    /** Writes a line at once, and throws {@link ReaderLeft} if there is no point in going on. */
    void stream(CharSequence text) throws IOException {
        try {
            out.append(text).append('\n').flush();
        } catch (IOException e) {
            // Java gives only the system's words for it.
            boolean closed = String.valueOf(e.getMessage()).matches("(?is).*(pipe|stream closed).*");
            throw closed ? new ReaderLeft() : new IOException("standard output: " + e.getMessage(), e);
        }
    }

    /** Says that a file was written, unless it is a pipe or a device, which may be standard output itself. */
    void wrote(Path file, String what) throws IOException {
        if (Files.isRegularFile(file) && !file.startsWith("/dev")) {
            line("Wrote " + file + ": " + what);
        }
    }

    void error(String text) {
        err.println(text);
    }
}
