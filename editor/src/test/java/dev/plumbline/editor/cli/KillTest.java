package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.format.Formats;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a process as it saves, exports and records. {@code -Dplumbline.kills=200} makes it the long run. */
class KillTest {
    private static final int KILLS = Integer.getInteger("plumbline.kills", 1);
    private static final List<String> REPLACED =
            List.of("level.scene.json", "level.plpack", "level.glb", "range.plrec");

    /** Writes each file over and over on a thread of its own, as one version and then the other. */
    static final class Victim {
        public static void main(String[] args) throws Exception {
            Path folder = Path.of(args[0]);
            List<Scene> versions = List.of(version(0), version(1));
            for (String name : REPLACED) {
                write(versions.get(0), folder.resolve(name));
                new Thread(() -> {
                            for (int round = 1; ; round++) {
                                write(versions.get(round % 2), folder.resolve(name));
                            }
                        })
                        .start();
            }
            Simulation game = Simulation.of(room());
            Recorder recorder = Recorder.start(
                    game.world(),
                    folder.resolve("live.plrec"),
                    room().layerNames().toArray(String[]::new));
            while (true) {
                game.step();
                // The kill comes at least a line later, when the recorder's thread is at work again.
                recorder.flush();
                System.out.println(game.tick());
            }
        }
    }

    private static Scene room() throws IOException {
        return SceneFiles.read(Outcome.ROOT.resolve("sample-scenes/laser-room.scene.json"))
                .scene()
                .withQueries(Items.empty())
                .withChecks(List.of());
    }

    private static Scene version(int number) {
        return Scene.empty()
                .withBodies(Items.of(IntStream.range(0, 300 + 200 * number)
                        .mapToObj(i -> Body.of("block-" + i, new ShapeDef.Box(1, 1 + i, 1))
                                .withPosition(new Vec3(2 * i, number, 0)))
                        .toList()));
    }

    private static void write(Scene scene, Path file) {
        try {
            if (file.toString().endsWith(".json")) {
                SceneFiles.write(scene, file);
            } else if (file.toString().endsWith(".plrec")) {
                Recording.write(new Timeline(scene), 0, 5, file);
            } else {
                Formats.exportFile(scene, file, null, Map.of());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void everyFileIsTheOldOrTheNewAndARecordingKeepsItsWholeTicks(@TempDir Path root) throws Exception {
        Map<String, List<ByteBuffer>> whole = new HashMap<>();
        for (String name : REPLACED) {
            for (int number = 0; number < 2; number++) {
                write(version(number), root.resolve(name));
                whole.computeIfAbsent(name, key -> new ArrayList<>())
                        .add(ByteBuffer.wrap(Files.readAllBytes(root.resolve(name))));
            }
        }
        Timeline expected = new Timeline(room());
        Random random = new Random(1);
        int midWrite = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            Path folder = Files.createDirectory(root.resolve("kill-" + kill));
            int stepped = runAndKill(folder, 1 + random.nextInt(200));
            for (String name : REPLACED) {
                assertThat(ByteBuffer.wrap(Files.readAllBytes(folder.resolve(name))))
                        .as("%s after kill %d", name, kill)
                        .isIn(whole.get(name));
            }
            try (Recording live = Recording.open(folder.resolve("live.plrec"))) {
                assertThat(live.warning()).contains("cut short");
                assertThat(live.lastTick()).isGreaterThanOrEqualTo(stepped - 1);
                assertThat(live.frameAt(live.lastTick()).bodies())
                        .isEqualTo(expected.frameAt(live.lastTick()).bodies());
            }
            try (Stream<Path> files = Files.list(folder)) {
                midWrite += files.anyMatch(file -> file.toString().endsWith(".tmp")) ? 1 : 0;
            }
        }
        System.out.println(KILLS + " kills, of which " + midWrite + " came while a file was being replaced");
    }

    /** Returns the last tick that the victim said it had stepped. */
    private static int runAndKill(Path folder, int ticks) throws IOException, InterruptedException {
        Process victim = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dplumbline.root=" + Outcome.ROOT,
                        Victim.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader said = victim.inputReader()) {
            assertThat(said.lines().limit(ticks).count()).isEqualTo(ticks);
            victim.destroyForcibly();
            return ticks;
        } finally {
            victim.destroyForcibly().waitFor();
        }
    }
}
