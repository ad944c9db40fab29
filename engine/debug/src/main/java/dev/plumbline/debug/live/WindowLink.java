package dev.plumbline.debug.live;

import dev.plumbline.debug.live.GameStatus.State;
import dev.plumbline.debug.recording.Backlog;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.scene.ConditionException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A game's connection to one window. One thread takes its commands and another sends it the backlog, so the game's own
 * thread never touches the socket. Whatever goes wrong ends this connection, and nothing else.
 */
final class WindowLink {
    /** A window that is further behind than either of these loses the oldest ticks. */
    private static final int BACKLOG_TICKS = 600;

    private static final long BACKLOG_BYTES = 32 << 20;

    final Backlog backlog = new Backlog(BACKLOG_TICKS, BACKLOG_BYTES, this::wake);
    final Brake brake;

    private final Wire wire;
    private final Semaphore news = new Semaphore(0);
    private final CountDownLatch ended = new CountDownLatch(1);

    /** Why the game is letting go of the window, once it is. */
    private volatile @Nullable String farewell;

    WindowLink(Wire wire, Duration patience) {
        this.wire = wire;
        brake = new Brake(patience, this::wake);
    }

    /** Takes commands until the connection ends. A window is admitted only once it has sent a first one that is sound. */
    void serve(Predicate<WindowLink> admit) {
        try {
            wire.out.write(Wire.SIGNATURE.bytes());
            RecordingWriter.writeSignature(wire.out);
            wire.out.flush();
            Wire.SIGNATURE.require(wire.in, "the window");
            brake.obey(Command.read(wire.in));
            if (!admit.test(this)) {
                farewell = "another window is attached to it";
            }
            Wire.startDaemon("sender", this::send);
            while (!hasEnded()) {
                brake.obey(Command.read(wire.in));
            }
        } catch (IOException | ConditionException garbageOrGone) {
            // There is nobody to tell: the other end is gone, or is no window.
        } finally {
            end();
        }
    }

    private void wake() {
        if (news.availablePermits() == 0) {
            news.release();
        }
    }

    private void send() {
        GameStatus sent = null;
        boolean begun = false;
        try {
            while (!hasEnded()) {
                // These are read first, so that the ticks that led to them go out before they do.
                String last = farewell;
                GameStatus status = last == null ? brake.status() : new GameStatus(State.GONE, 0, last);
                if (!backlog.isEmpty()) {
                    backlog.take().writeTo(wire.out);
                    begun = true;
                }
                if ((begun || last != null) && !status.equals(sent)) {
                    status.write(wire.out);
                    sent = status;
                }
                wire.out.flush();
                if (last != null) {
                    return;
                }
                news.acquireUninterruptibly();
            }
        } catch (IOException gone) {
            // The window was closed or killed.
        } finally {
            end();
        }
    }

    /** Sends what is left and the reason, and then ends. It returns at once. */
    void sayFarewell(String reason) {
        farewell = reason;
        brake.release();
        news.release();
    }

    /** Gives the farewell this long to be sent, and ends the connection whether or not it was. */
    void endWithin(Duration time) {
        try {
            ended.await(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        end();
    }

    boolean hasEnded() {
        return ended.getCount() == 0;
    }

    void end() {
        ended.countDown();
        brake.release();
        wire.close();
        news.release();
    }
}
