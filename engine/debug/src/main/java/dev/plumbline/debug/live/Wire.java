package dev.plumbline.debug.live;

import dev.plumbline.scene.binary.Signature;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;

/**
 * One end of a connection. Each end first sends the signature. A window then sends {@link Command}s. A game sends a
 * recording, with a {@link GameStatus} between its blocks whenever that changes.
 */
final class Wire implements Closeable {
    static final Signature SIGNATURE = new Signature("PLUMLIV", 1, "Plumbline connection");

    /** A window that has nothing else to say sends a ping this often. */
    static final long PING_MILLIS = 250;

    private static final int BUFFER = 1 << 16;

    final InputStream in;
    final OutputStream out;
    private final SocketChannel socket;

    Wire(SocketChannel socket) {
        this.socket = socket;
        // On Java 17 the streams of a SocketChannel share a lock, so a read that waits would block every write.
        ByteChannel plain = new ByteChannel() {
            @Override
            public int read(ByteBuffer to) throws IOException {
                return socket.read(to);
            }

            @Override
            public int write(ByteBuffer from) throws IOException {
                return socket.write(from);
            }

            @Override
            public boolean isOpen() {
                return socket.isOpen();
            }

            @Override
            public void close() throws IOException {
                socket.close();
            }
        };
        in = new BufferedInputStream(Channels.newInputStream(plain), BUFFER);
        out = new BufferedOutputStream(Channels.newOutputStream(plain), BUFFER);
    }

    /** A game must be able to end whatever its connection is doing. */
    static Thread startDaemon(String job, Runnable work) {
        Thread thread = new Thread(work, "plumbline-live-" + job);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Any thread may call it. It ends every read and write that is waiting. */
    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException ignored) {
            // The socket is of no further use either way.
        }
    }
}
