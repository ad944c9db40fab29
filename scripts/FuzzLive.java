package dev.plumbline.debug.live;

import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.binary.Block;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * The messages between a game and a window, as bytes in memory: no socket is opened. It is in their package, since they are
 * not public. The ticks that a game sends are a recording, which has a target of its own.
 */
public final class FuzzLive {
    private FuzzLive() {}

    /** Writes what a window sends to the first file, and what a game sends to the second. */
    public static void main(String[] files) throws IOException {
        try (OutputStream window = Files.newOutputStream(Path.of(files[0]));
                OutputStream game = Files.newOutputStream(Path.of(files[1]))) {
            window.write(Wire.SIGNATURE.bytes());
            for (Command.Kind kind : Command.Kind.values()) {
                new Command(kind, 3, List.of("tick > 4", "enter(a*, b) and value(ammo) < 1")).write(window);
            }
            game.write(Wire.SIGNATURE.bytes());
            for (GameStatus.State state : GameStatus.State.values()) {
                new GameStatus(state, 2, "tick > 4").write(game);
            }
        }
    }

    /** Reads the bytes as each end would, until it refuses them or they run out. */
    public static void play(byte[] bytes) {
        try {
            obey(opened(bytes));
        } catch (IOException | ConditionException refused) {
            // A game ends the connection here.
        }
        try {
            InputStream in = opened(bytes);
            while (in.available() > 0) {
                GameStatus status = GameStatus.in(Block.load(in));
                if (status != null) {
                    ByteArrayOutputStream again = new ByteArrayOutputStream();
                    status.write(again);
                    if (!status.equals(GameStatus.in(Block.load(new ByteArrayInputStream(again.toByteArray()))))) {
                        throw new AssertionError("a status does not read back the same");
                    }
                }
            }
        } catch (IOException refused) {
            // A window says that the game is gone here.
        }
    }

    private static InputStream opened(byte[] bytes) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        Wire.SIGNATURE.require(in, "the other end");
        return in;
    }

    private static void obey(InputStream in) throws IOException {
        Brake brake = new Brake(Duration.ofSeconds(1), () -> {});
        while (in.available() > 0) {
            brake.obey(Command.read(in));
            brake.tryStep();
            brake.status();
        }
    }
}
