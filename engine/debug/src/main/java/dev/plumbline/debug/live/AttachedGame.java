package dev.plumbline.debug.live;

import dev.plumbline.debug.live.GameStatus.State;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.Damage;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * The window's end. It writes what the game sends to a {@linkplain #file file}, which is read like any recording that is
 * still growing. It has threads of its own for the socket, so any thread may use it and none waits for the game.
 */
public final class AttachedGame implements Closeable {
    /** What a game takes, for telling the user about the rest. */
    public static final String BREAKPOINT_LIMITS = "A game takes " + Command.MAX_BREAKPOINTS
            + " breakpoints of at most " + Command.MAX_CONDITION_LENGTH + " characters each.";

    private final ListedGame game;
    private final Wire wire;
    private final Spool spool;
    private final BlockingQueue<Command> commands = new LinkedBlockingQueue<>();
    private final CountDownLatch begun = new CountDownLatch(1);
    private volatile GameStatus status = new GameStatus(State.RUNNING, 0, "");
    private volatile boolean hasTicks;
    private volatile boolean detached;
    private int asked;

    private AttachedGame(ListedGame game, Wire wire, Spool spool) {
        this.game = game;
        this.wire = wire;
        this.spool = spool;
    }

    /**
     * Attaches, and waits for the game's first tick, which comes with its next step. An interrupt gives up.
     *
     * @param breakpoints those that hold from the first tick on
     */
    public static AttachedGame attach(ListedGame game, List<Condition> breakpoints) throws IOException {
        Spool spool =
                new Spool(new GameFolder(Objects.requireNonNull(game.socket().getParent())), game.name());
        AttachedGame attached;
        try {
            attached = new AttachedGame(
                    game, new Wire(SocketChannel.open(UnixDomainSocketAddress.of(game.socket()))), spool);
        } catch (IOException e) {
            spool.delete();
            throw refusal(game, "it is no longer listening");
        }
        attached.setBreakpoints(breakpoints);
        Wire.startDaemon("asker", attached::send);
        Wire.startDaemon("receiver", attached::receive);
        try {
            attached.begun.await();
        } catch (InterruptedException e) {
            attached.close();
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        if (!attached.hasTicks) {
            attached.close();
            throw refusal(game, attached.status.reason());
        }
        return attached;
    }

    private static IOException refusal(ListedGame game, String cause) {
        return new IOException("cannot attach to " + game.title() + ": " + cause);
    }

    public ListedGame game() {
        return game;
    }

    /** The recording of all that has arrived. It is complete once the game is gone, and is deleted by {@link #close}. */
    public Path file() {
        return spool.file;
    }

    /** The latest that has arrived. The file already holds the ticks that came before it. */
    public GameStatus status() {
        return status;
    }

    /** Whether a status takes in every command so far. An older one may be about to change. */
    public synchronized boolean isAnswer(GameStatus given) {
        return given.commands() == asked || given.state() == State.GONE;
    }

    public void pause() {
        ask(Command.of(Command.Kind.PAUSE));
    }

    public void resume() {
        ask(Command.of(Command.Kind.RESUME));
    }

    /** Lets the game take some more steps, and then pauses it. A breakpoint may pause it sooner. */
    public void step(int steps) {
        ask(new Command(Command.Kind.STEP, Math.max(0, Math.min(steps, Command.MAX_STEPS)), List.of()));
    }

    /** Replaces the game's breakpoints by those that it {@linkplain #takes takes}. */
    public void setBreakpoints(List<Condition> breakpoints) {
        ask(new Command(
                Command.Kind.BREAKPOINTS,
                0,
                takes(breakpoints).stream().map(Condition::toString).toList()));
    }

    /** Those that are within {@link #BREAKPOINT_LIMITS}. */
    public static List<Condition> takes(List<Condition> breakpoints) {
        return breakpoints.stream()
                .filter(condition -> condition.toString().length() <= Command.MAX_CONDITION_LENGTH)
                .limit(Command.MAX_BREAKPOINTS)
                .toList();
    }

    private synchronized void ask(Command command) {
        if (status.state() != State.GONE) {
            asked++;
            commands.add(command);
        }
    }

    private void send() {
        try {
            wire.out.write(Wire.SIGNATURE.bytes());
            while (status.state() != State.GONE) {
                Command next = commands.poll(Wire.PING_MILLIS, TimeUnit.MILLISECONDS);
                (next == null ? Command.of(Command.Kind.PING) : next).write(wire.out);
            }
        } catch (IOException | InterruptedException ended) {
            // The receiver reads on to the game's last words, and then finds the same.
        }
    }

    private void receive() {
        String reason = "the window could not read on";
        try {
            reason = receiveAll();
        } catch (Spool.Failure | SceneException e) {
            reason = String.valueOf(e.getMessage());
        } catch (Damage e) {
            reason = "it sent something that cannot be read: " + e.getMessage();
        } catch (IOException e) {
            reason = detached ? "the window has detached" : "the connection broke, as when a game is killed";
        } finally {
            wire.close();
            spool.finish();
            status = new GameStatus(State.GONE, 0, reason);
            begun.countDown();
        }
    }

    /** Returns the game's own reason for going. */
    private String receiveAll() throws IOException {
        Wire.SIGNATURE.require(wire.in, "what it sent");
        spool.begin(wire.in);
        while (true) {
            Block block = Block.load(wire.in);
            GameStatus news = GameStatus.in(block);
            if (news == null) {
                spool.write(block);
            } else if (news.state() == State.GONE) {
                hasTicks = !spool.isEmpty();
                return news.reason();
            } else {
                status = news;
                hasTicks = true;
                begun.countDown();
            }
        }
    }

    @Override
    public void close() {
        detach();
        spool.delete();
    }

    /** Lets the game go, and keeps the file. */
    public void detach() {
        detached = true;
        wire.close();
    }
}
