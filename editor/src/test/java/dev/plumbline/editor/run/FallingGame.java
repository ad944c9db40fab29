package dev.plumbline.editor.run;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.World;
import dev.plumbline.debug.DebugPort;
import dev.plumbline.debug.live.GameFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** A game in a process of its own, for tests to attach to and kill. It ends by itself within a few minutes. */
public final class FallingGame {
    private FallingGame() {}

    /** Returns once it listens. */
    public static Process start(Path folder) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-D" + GameFolder.PROPERTY + "=" + folder,
                        "-cp",
                        System.getProperty("java.class.path")
                                + File.pathSeparator
                                + System.getProperty("jdk.module.path", ""),
                        FallingGame.class.getName())
                .redirectErrorStream(true)
                .start();
        String said = process.inputReader().readLine();
        if (!"listening".equals(said)) {
            process.destroyForcibly();
            throw new IOException("the game said: " + said);
        }
        return process;
    }

    public static void main(String[] args) throws Exception {
        World world = new World();
        world.add(BodyDef.of(Shape.box(10, 1, 10)).name("floor").position(0, -0.5, 0));
        world.add(BodyDef.of(Shape.sphere(0.5))
                .name("ball")
                .type(BodyType.DYNAMIC)
                .position(0, 3, 0));
        Query beam = Query.ray().name("beam").from(-5, 0.5, 0).along(1, 0, 0, 10);
        try (DebugPort port = DebugPort.open(world, "falling")) {
            System.out.println("listening");
            port.awaitWindow(Duration.ofMinutes(2));
            while (world.tick() < 6000) {
                world.step();
                world.query(beam, new Hits());
                Thread.sleep(10);
            }
        }
    }
}
