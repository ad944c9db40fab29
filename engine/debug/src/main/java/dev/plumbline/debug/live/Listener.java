package dev.plumbline.debug.live;

import java.io.Closeable;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A game's socket, and which one of the connections to it is the window. */
final class Listener implements Closeable {
    /** Past this many connections that have not spoken, the oldest is ended, so that they cannot use threads up. */
    private static final int MAX_STRANGERS = 4;

    private static final long RETRY_NANOS = 500_000_000;

    private final Path socket;
    private final ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    private final Duration patience;
    private final Deque<WindowLink> strangers = new ArrayDeque<>();
    private volatile @Nullable WindowLink window;

    Listener(Path socket, Duration patience) throws IOException {
        this.socket = socket;
        this.patience = patience;
        try {
            server.bind(UnixDomainSocketAddress.of(socket));
        } catch (IOException e) {
            server.close();
            throw new IOException(
                    socket + ": the game cannot listen there: " + e.getMessage() + "; name another folder with -D"
                            + GameFolder.PROPERTY,
                    e);
        }
        socket.toFile().deleteOnExit();
        Wire.startDaemon("listener", this::accept);
    }

    /** It costs a game that has no window one volatile read. */
    @Nullable
    WindowLink window() {
        WindowLink admitted = window;
        return admitted == null || admitted.hasEnded() ? null : admitted;
    }

    synchronized @Nullable WindowLink awaitWindow(Duration timeout) throws InterruptedException {
        long start = System.nanoTime();
        long nanos = TimeUnit.NANOSECONDS.convert(timeout);
        while (window() == null && server.isOpen() && System.nanoTime() - start < nanos) {
            TimeUnit.NANOSECONDS.timedWait(this, nanos - (System.nanoTime() - start));
        }
        return window();
    }

    private void accept() {
        while (server.isOpen()) {
            try {
                meet(new WindowLink(new Wire(server.accept()), patience));
            } catch (IOException closedOrOutOfFiles) {
                LockSupport.parkNanos(server.isOpen() ? RETRY_NANOS : 0);
            }
        }
    }

    private synchronized void meet(WindowLink link) {
        strangers.removeIf(WindowLink::hasEnded);
        strangers.add(link);
        if (strangers.size() > MAX_STRANGERS || !server.isOpen()) {
            strangers.remove().end();
        }
        Wire.startDaemon("commands", () -> link.serve(this::admit));
    }

    /** A window that has fallen silent gives way to a new one. */
    private synchronized boolean admit(WindowLink link) {
        WindowLink present = window();
        if (present != null && !present.brake.isSilent()) {
            return false;
        } else if (present != null) {
            present.end();
        }
        strangers.remove(link);
        window = link;
        notifyAll();
        return true;
    }

    @Override
    public synchronized void close() throws IOException {
        server.close();
        strangers.forEach(WindowLink::end);
        strangers.clear();
        WindowLink present = window;
        if (present != null) {
            present.end();
        }
        window = null;
        notifyAll();
        Files.deleteIfExists(socket);
    }
}
