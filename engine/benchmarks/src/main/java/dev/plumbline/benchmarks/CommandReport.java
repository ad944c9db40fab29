package dev.plumbline.benchmarks;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times whole commands as a user runs them, in turns with those of another build. */
final class CommandReport {
    static final List<String> WORKS = Stream.of("audit", "plain", "mesh", "window", "compound", "checks", "masks")
            .map(name -> "command-" + name)
            .toList();

    private final Path home;
    private final List<Path> launchers = new ArrayList<>();
    private final Path folder;
    private final int rounds;
    private boolean fine = true;

    private CommandReport(Path home, @Nullable Path other, Path folder, int rounds) {
        this.home = home.toAbsolutePath();
        this.folder = folder;
        this.rounds = rounds;
        launchers.add(this.home.resolve("plumbline"));
        if (other != null) {
            launchers.add(other.toAbsolutePath().resolve("plumbline"));
        }
    }

    /** Says whether this build answered each command. The other may be a checkout or an unpacked archive. */
    static boolean print(String work, Path home, @Nullable Path other, @Nullable Path level, int rounds)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("plumbline-benchmark");
        try {
            CommandReport report = new CommandReport(home, other, folder, rounds);
            report.run(work, level);
            return report.fine;
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private void run(String work, @Nullable Path level) throws IOException, InterruptedException {
        for (Path launcher : launchers) {
            // A checkout builds itself on its first run.
            new ProcessBuilder(launcher.toString(), "--version")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start()
                    .waitFor();
        }
        switch (work.substring(work.indexOf('-') + 1)) {
            case "audit" -> time("audit", level == null ? sample("broken-warehouse") : level.toAbsolutePath());
            case "plain" -> grow("audit", CommandScenes::plain, 100, 1_000, 10_000);
            case "mesh" -> time("screenshot -o out.png", write(CommandScenes::hills, 1_000_000));
            case "window" -> time("screenshot -o out.png", sample("warehouse"));
            case "compound" -> grow("run --ticks 60", CommandScenes::compound, 1_000, 10_000);
            case "checks" -> grow("check", CommandScenes::checks, 500, 5_000);
            default -> {
                grow("export -o out.usda", CommandScenes::masks, 300, 3_000);
                grow("export -o out.tscn", CommandScenes::masks, 300, 3_000);
            }
        }
    }

    private void grow(String command, IntFunction<Scene> scenes, int... sizes)
            throws IOException, InterruptedException {
        List<Launch> smaller = List.of();
        for (int size : sizes) {
            List<Launch> larger = time(command, write(scenes, size));
            for (int build = 0; build < smaller.size(); build++) {
                if (smaller.get(build).finished() && larger.get(build).finished()) {
                    System.out.printf(
                            Locale.ROOT,
                            "  => %s, for ten times the size: %.2f× the time%n",
                            label(build),
                            larger.get(build).seconds() / smaller.get(build).seconds());
                }
            }
            smaller = larger;
        }
    }

    /** Returns each build's median run. One that gave no answer is not tried again. */
    private List<Launch> time(String command, Path scene) throws IOException, InterruptedException {
        List<String> words = Stream.concat(Stream.of(command.split(" ")), Stream.of(scene.toString()))
                .toList();
        List<List<Launch>> runs = launchers.stream()
                .<List<Launch>>map(launcher -> new ArrayList<>())
                .toList();
        long[] written = new long[launchers.size()];
        Path output = folder.resolve(words.get(words.indexOf("-o") + 1));
        for (int round = 0; round < rounds; round++) {
            for (int build = 0; build < launchers.size(); build++) {
                if (round == 0 || runs.get(build).get(0).finished()) {
                    runs.get(build).add(Launch.of(launchers.get(build), words, folder));
                    written[build] = output.toFile().length();
                    Files.deleteIfExists(output);
                }
            }
        }
        System.out.printf("  %s %s%n", command, scene.getFileName());
        List<Launch> medians = new ArrayList<>();
        for (List<Launch> ofBuild : runs) {
            ofBuild.sort(Comparator.comparingDouble(Launch::seconds));
            int build = medians.size();
            medians.add(ofBuild.get(ofBuild.size() / 2));
            String bytes = written[build] == 0 ? "" : String.format(Locale.ROOT, ", wrote %,d bytes", written[build]);
            System.out.printf("    %-12s %s%s%n", label(build), medians.get(build), bytes);
        }
        fine &= medians.get(0).finished();
        if (medians.size() == 2 && medians.stream().allMatch(Launch::finished)) {
            System.out.printf(
                    Locale.ROOT,
                    "  => %.2f× as fast, in %.2f of the memory%n",
                    medians.get(1).seconds() / medians.get(0).seconds(),
                    medians.get(0).megabytes() / medians.get(1).megabytes());
        }
        return medians;
    }

    private Path write(IntFunction<Scene> scenes, int size) throws IOException {
        Path file = folder.resolve(size + ".scene.json");
        SceneFiles.write(scenes.apply(size), file);
        return file;
    }

    /** The last build's, since a later one opens what an earlier one does. */
    private Path sample(String name) {
        Path file = launchers.get(launchers.size() - 1).resolveSibling("sample-scenes/" + name + ".scene.json");
        return Files.exists(file) ? file : home.resolve("sample-scenes").resolve(file.getFileName());
    }

    private static String label(int build) {
        return build == 0 ? "this build" : "the other";
    }
}
