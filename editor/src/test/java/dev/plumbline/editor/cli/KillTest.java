package dev.plumbline.editor.cli;

import static dev.plumbline.editor.cli.KillVictim.fileIn;
import static dev.plumbline.editor.cli.KillVictim.filesIn;
import static dev.plumbline.editor.cli.KillVictim.whole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.SavedWorldException;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Timeline;
import dev.plumbline.editor.document.Drafts;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a process as it saves, exports and records. {@code -Dplumbline.kills=200} makes it the long run. */
class KillTest {
    private static final int KILLS = Integer.getInteger("plumbline.kills", 1);

    /** From this many kills on, each kind of file must have been caught while it was being replaced. */
    private static final int MANY_KILLS = 100;

    private final Map<String, Integer> found = new TreeMap<>();

    @TempDir
    Path root;

    @Test
    void everyFileIsTheOldOrTheNewAndARecordingKeepsItsWholeTicks() throws Exception {
        KillVictim.writeLevels(root);
        List<Scene> levels = KillVictim.levels(root);
        Map<String, KillVictim.Writer> replaced = KillVictim.replaced(levels, root);
        for (int version = 0; version < 2; version++) {
            for (String name : replaced.keySet()) {
                Path file = fileIn(whole(root, version), name);
                Files.createDirectories(file.getParent());
                replaced.get(name).write(version, file);
            }
        }
        assertThat(filesIn(whole(root, 0).resolve("level.obj"))).hasSize(3);
        assertThat(filesIn(whole(root, 0).resolve("level.tscn"))).hasSize(3);
        assertThat(filesIn(whole(root, 0).resolve("level.usda"))).hasSize(2);
        Timeline expected = new Timeline(KillVictim.room());
        Random random = new Random(1);
        for (int kill = 0; kill < KILLS; kill++) {
            Path folder = Files.createDirectory(root.resolve("kill-" + kill));
            int stepped = runAndKill(folder, 1 + random.nextInt(20));
            for (String name : replaced.keySet()) {
                checkReplaced(folder, name);
            }
            checkRuns(folder, stepped, expected);
            checkRecovery(folder.resolve("recovery"), levels);
            checkSavedWorld(folder.resolve("world.bin"), levels);
            try (Stream<Path> files = Files.walk(folder)) {
                files.filter(KillTest::isDraft)
                        .forEach(file ->
                                note("caught in " + folder.relativize(file).getName(0)));
            }
            if ((kill + 1) % 10 == 0) {
                System.out.println(kill + 1 + " kills: " + found);
            }
        }
        if (KILLS >= MANY_KILLS) {
            Stream.concat(replaced.keySet().stream(), Stream.of("recovery", "flight.plrec"))
                    .forEach(name -> assertThat(found).containsKey("caught in " + name));
        }
    }

    private void note(String what) {
        found.merge(what, 1, Integer::sum);
    }

    private static boolean isDraft(Path file) {
        return file.toString().endsWith(".tmp");
    }

    /** Each file is one version, byte for byte, and nothing that the main file names is missing. */
    private void checkReplaced(Path folder, String name) throws IOException {
        List<Integer> ofMain = versionsOf(folder, fileIn(folder, name));
        assertThat(ofMain).as("the versions that %s is", fileIn(folder, name)).hasSize(1);
        for (Path needed : filesIn(whole(root, ofMain.get(0)).resolve(name))) {
            Path beside = folder.resolve(name).resolve(needed.getFileName());
            assertThat(beside).exists();
            if (!versionsOf(folder, beside).containsAll(ofMain)) {
                note("a later side file beside " + name);
            }
        }
        for (Path file : filesIn(folder.resolve(name))) {
            assertThat(isDraft(file) || !versionsOf(folder, file).isEmpty())
                    .as("%s is whole", file)
                    .isTrue();
        }
    }

    private List<Integer> versionsOf(Path folder, Path file) throws IOException {
        List<Integer> versions = new ArrayList<>();
        for (int version = 0; version < 2; version++) {
            Path model = whole(root, version).resolve(folder.relativize(file));
            if (Files.exists(model) && Files.mismatch(model, file) < 0) {
                versions.add(version);
            }
        }
        return versions;
    }

    private static void checkRuns(Path folder, int stepped, Timeline expected) throws IOException {
        try (Recording live = Recording.open(folder.resolve("live.plrec"))) {
            assertThat(live.warning()).contains("cut short");
            assertThat(live.lastTick()).isGreaterThanOrEqualTo(stepped - 1);
            assertThat(live.frameAt(live.lastTick()).bodies())
                    .isEqualTo(expected.frameAt(live.lastTick()).bodies());
        }
        try (Recording flight = Recording.open(fileIn(folder, "flight.plrec"))) {
            assertThat(flight.isComplete()).isTrue();
            assertThat(flight.frameAt(flight.lastTick()).bodies())
                    .isEqualTo(expected.frameAt(flight.lastTick()).bodies());
        }
        for (String name : KillVictim.TRACES) {
            try (Recording trace = Recording.open(folder.resolve(name))) {
                assertThat(trace.lastTick()).as(name).isGreaterThanOrEqualTo(stepped);
                assertThat(trace.frameAt(trace.lastTick())
                                .bodies()
                                .get("runner")
                                .position())
                        .isEqualTo(Vec3.X.times(trace.lastTick()));
            }
        }
    }

    /** The work is offered under its own name or under none, and never under the other level's. */
    private void checkRecovery(Path folder, List<Scene> levels) throws IOException {
        Drafts.Offer offer = Drafts.offeredIn(folder);
        assertThat(offer.scene()).isIn(levels);
        assertThat(offer.name()).isIn("level-" + levels.indexOf(offer.scene()), "untitled");
        if (offer.name().equals("untitled")) {
            note("recovered without its name");
        }
    }

    private void checkSavedWorld(Path file, List<Scene> levels) throws IOException {
        List<Long> hashes = levels.stream()
                .map(level -> Simulation.of(level).world().hash())
                .toList();
        World world = new World();
        try {
            world.load(Files.readAllBytes(file));
            assertThat(world.hash()).isIn(hashes);
        } catch (SavedWorldException cut) {
            assertThat(world.hash()).isEqualTo(new World().hash());
            note("a cut saved world refused");
        }
    }

    /** Returns the last tick that the victim said it had stepped. */
    private static int runAndKill(Path folder, int ticks) throws IOException, InterruptedException {
        Process victim = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dplumbline.root=" + Outcome.ROOT,
                        KillVictim.class.getName(),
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
