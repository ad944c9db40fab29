package dev.plumbline.debug.trace;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Where a trace's lines go. A write that fails ends the trace, and is kept for whoever asks. */
public final class LineSink {
    private final OutputStream out;
    private @Nullable IOException failure;
    private boolean closed;

    public LineSink(OutputStream out) {
        this.out = out;
    }

    /** Hands the line on at once, so that a window can follow and a crash loses nothing. */
    public void write(String line) {
        if (failure == null && !closed) {
            try {
                out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
                out.flush();
            } catch (IOException e) {
                failure = e;
            }
        }
    }

    public @Nullable IOException failure() {
        return failure;
    }

    /** The first call throws the failure, if there was one. */
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try {
            out.close();
        } catch (IOException e) {
            failure = failure == null ? e : failure;
        }
        if (failure != null) {
            throw failure;
        }
    }
}
