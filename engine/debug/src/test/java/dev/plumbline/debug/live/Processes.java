package dev.plumbline.debug.live;

import dev.plumbline.debug.DebugPort;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A game or a window in a process of its own, for tests to kill. Each ends by itself within two minutes. */
public final class Processes {
    private Processes() {}

    static Process start(String role, Path folder) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-D" + GameFolder.PROPERTY + "=" + folder,
                        "-cp",
                        System.getProperty("java.class.path")
                                + File.pathSeparator
                                + System.getProperty("jdk.module.path", ""),
                        Processes.class.getName(),
                        role)
                .redirectErrorStream(true)
                .start();
    }

    public static void main(String[] args) throws Exception {
        if (args[0].equals("game")) {
            Range game = new Range();
            try (DebugPort port = DebugPort.open(game.world, "range")) {
                System.out.println("listening");
                port.awaitWindow(Duration.ofMinutes(2));
                game.play(100);
            }
        } else {
            AttachedGame game =
                    AttachedGame.attach(GameFolder.ofThisUser().games().get(0), List.of());
            game.pause();
            while (game.status().state() != GameStatus.State.PAUSED
                    && game.status().state() != GameStatus.State.GONE) {
                Thread.sleep(5);
            }
            System.out.println("paused");
            Thread.sleep(120_000);
        }
    }
}
