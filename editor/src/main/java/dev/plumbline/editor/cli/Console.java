package dev.plumbline.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.editor.document.Output;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.text.Words;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Standard output and standard error, in UTF-8 whatever the locale is. Each line is {@linkplain Words#line escaped} here, so no
 * command has to know which of its words came from a file.
 */
final class Console {
    /** Whatever read the output has stopped, as {@code head} does. */
    static final class ReaderLeft extends IOException {
        private static final long serialVersionUID = 1;
    }

    private final Writer out;
    private final PrintWriter err;
    private final StringWriter help = new StringWriter();

    final FaultReport faults = new FaultReport(this::error);
    final ProgressLine progress;

    Console(OutputStream out, OutputStream err, BooleanSupplier errIsTerminal) {
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
        this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
        progress = new ProgressLine(this.err, errIsTerminal);
    }

    static Console standard() {
        // Not System.out, which hides a full disk and a closed pipe.
        return new Console(new FileOutputStream(FileDescriptor.out), System.err, Console::standardErrorIsTerminal);
    }

    /** Linux tells for each stream. Elsewhere, Java tells only whether input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull") // Later JDKs have a console without a terminal only on request.
    private static boolean standardErrorIsTerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return System.console() != null;
        }
    }

    /** For picocli, whose writer would hide a failure. What it takes is written by {@link #finish}. */
    PrintWriter help() {
        return new PrintWriter(help);
    }

    void finish() throws IOException {
        if (!help.getBuffer().isEmpty()) {
            try {
                // Picocli's own text, which has colours on a terminal.
                write(help.toString().stripTrailing());
            } catch (ReaderLeft e) {
                return;
            }
        }
    }

    /** For picocli's own words. Nothing that is written to it is escaped. */
    PrintWriter err() {
        return err;
    }

    /** Writes a line at once. A closed pipe is not an error here, so that the command still earns its exit status. */
    void line(String text) throws IOException {
        lines(List.of(text));
    }

    void lines(List<String> lines) throws IOException {
        try {
            stream(lines);
        } catch (ReaderLeft e) {
            return;
        }
    }

    /** Writes lines at once, and throws {@link ReaderLeft} if there is no point in going on. */
    void stream(List<String> lines) throws IOException {
        write(lines.stream().map(Words::line).collect(Collectors.joining("\n")));
    }

    private void write(String text) throws IOException {
        try {
            synchronized (progress) {
                progress.wipe();
                out.append(text).append('\n').flush();
            }
        } catch (IOException e) {
            throw isClosedPipe(e) ? new ReaderLeft() : new IOException("standard output: " + e.getMessage(), e);
        }
    }

    /** Java gives only the system's words for it, in the user's language, so they are compared with a known case. */
    private static boolean isClosedPipe(IOException failure) {
        String words = String.valueOf(failure.getMessage());
        if (words.matches("(?is).*(pipe|stream closed).*")) {
            return true;
        }
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException known) {
            return words.equals(known.getMessage());
        }
    }

    /** Says that a file was written, unless it is a pipe or a device, which may be standard output itself. */
    void wrote(Path file, boolean replaced, String what) throws IOException {
        if (Files.isRegularFile(file) && !Output.isStream(file)) {
            line((replaced ? "Replaced " : "Wrote ") + file + ": " + what);
        }
    }

    void warn(String text) {
        error("warning: " + text);
    }

    void error(String text) {
        synchronized (progress) {
            progress.wipe();
            err.append(Words.line(text)).append('\n').flush();
        }
    }

    /** Says why input was refused. Only a {@link SceneException} has several lines, and has escaped the breaks within each. */
    void refusal(IOException why) {
        String message = String.valueOf(why.getMessage());
        (why instanceof SceneException ? message.lines() : Stream.of(message)).forEach(this::error);
    }

    /** The messages in a stack trace may quote a file too. */
    void stackTrace(Throwable fault) {
        fault.printStackTrace(new PrintWriter(Writer.nullWriter()) {
            @Override
            public void println(@Nullable Object line) {
                String text = String.valueOf(line);
                String words = text.replaceFirst("^\t+", "");
                err.println(text.substring(0, text.length() - words.length()) + Words.line(words));
            }
        });
    }
}
