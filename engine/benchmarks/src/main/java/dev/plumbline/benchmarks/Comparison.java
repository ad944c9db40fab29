package dev.plumbline.benchmarks;

import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs each contest in a JVM of its own, so that none inherits another's compiled code or heap. */
@Command(
        name = "benchmark",
        description = "Times Plumbline beside PhysX, Jolt and Bullet.",
        mixinStandardHelpOptions = true)
public final class Comparison implements Callable<Integer> {
    private static final String STREAMING = "streaming";
    private static final String HISTORY = "history";
    private static final String AUDIT = "audit";
    private static final String PREFABS = "prefabs";
    private static final String FIT = "fit";
    private static final String TERRAIN = "terrain-edits";

    @Parameters(paramLabel = "WORK", description = "The start of the name of each work to run. The default is all.")
    List<String> wanted = new ArrayList<>();

    @Option(
            names = "--level",
            paramLabel = "FILE",
            description = "An OBJ or STL for the level's queries. The default is generated.")
    @Nullable
    Path levelFile;

    @Option(
            names = "--model",
            paramLabel = "FILE",
            description = "A model to fit colliders to, after the generated ones.")
    List<Path> models = new ArrayList<>();

    @Option(
            names = "--keep",
            paramLabel = "FOLDER",
            description = "Keeps V-HACD's results, and uses those that are there.")
    @Nullable
    Path kept;

    @Option(
            names = "--against",
            paramLabel = "FOLDER",
            description = "Another checkout of Plumbline, or an unpacked archive, to run the commands beside.")
    @Nullable
    Path other;

    @Option(
            names = "--audit",
            paramLabel = "SCENE",
            description = "The scene of command-audit. The default is a sample.")
    @Nullable
    Path audited;

    @Option(names = "--home", hidden = true)
    Path home = Path.of("");

    @Option(names = "--seed", paramLabel = "N", description = "Places the props and the queries. The default is 1.")
    long seed = 1;

    @Option(names = "--rounds", paramLabel = "N", description = "How often each work is timed. The default is 5.")
    int rounds = 5;

    @Option(names = "--write", paramLabel = "FOLDER", description = "Writes the scenes as files, and times nothing.")
    @Nullable
    Path folder;

    @Option(names = "--here", hidden = true)
    boolean here;

    private Comparison() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Comparison())
                .setExecutionExceptionHandler((e, line, parsed) -> {
                    if (!(e instanceof IOException)) {
                        throw e;
                    }
                    System.err.println(e.getMessage());
                    return 2;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Map<String, Supplier<Contest>> contests =
                Contests.all(seed, levelFile == null ? Level.terraces() : Level.read(levelFile));
        List<String> known = Stream.of(
                        contests.keySet(),
                        List.of(STREAMING, HISTORY, AUDIT, PREFABS, TERRAIN, FIT),
                        CommandReport.WORKS)
                .flatMap(Collection::stream)
                .toList();
        if (rounds < 1 || !wanted.stream().allMatch(start -> known.stream().anyMatch(name -> name.startsWith(start)))) {
            System.err.println("--rounds must be at least 1, and each WORK the start of one of " + known);
            return 2;
        }
        if (!here && folder == null) {
            System.out.printf(
                    "%s %s, %d cores, seed %d. Medians of %d rounds, with the least and the greatest.%n",
                    System.getProperty("java.vm.name"),
                    Runtime.version(),
                    Runtime.getRuntime().availableProcessors(),
                    seed,
                    rounds);
        }
        boolean fine = true;
        for (String name : known) {
            Supplier<Contest> contest = contests.get(name);
            if (!wanted.isEmpty() && wanted.stream().noneMatch(name::startsWith)) {
                continue;
            }
            if (folder != null) {
                if (contest != null) {
                    SceneFiles.write(
                            contest.get().scene(),
                            Files.createDirectories(folder).resolve(name + ".scene.json"));
                }
            } else if (!here) {
                System.out.printf("%n%s%n", name);
                fine &= CommandReport.WORKS.contains(name)
                        ? CommandReport.print(name, home, other, audited, rounds)
                        : fork(name);
            } else if (name.equals(AUDIT)) {
                AuditReport.print(seed, rounds);
            } else if (name.equals(PREFABS)) {
                PrefabReport.print(seed, rounds);
            } else if (name.equals(TERRAIN)) {
                fine &= TerrainReport.print(rounds);
            } else if (name.equals(FIT)) {
                fine &= FitReport.print(seed, models, kept);
            } else if (name.equals(HISTORY)) {
                HistoryReport.print(seed, rounds);
            } else if (contest == null) {
                StreamingReport.print(rounds);
            } else {
                fine &= contest.get().run(rounds, System.out);
            }
        }
        return fine ? 0 : 1;
    }

    private boolean fork(String name) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Comparison.class.getName()));
        command.addAll(List.of("--here", "--seed=" + seed, "--rounds=" + rounds, name));
        if (levelFile != null) {
            command.add("--level=" + levelFile);
        }
        models.forEach(model -> command.add("--model=" + model));
        if (kept != null) {
            command.add("--keep=" + kept);
        }
        return new ProcessBuilder(command).inheritIO().start().waitFor() == 0;
    }
}
