package dev.plumbline.editor.cli;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.FlightRecorder;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.TraceWriter;
import dev.plumbline.debug.check.CheckFile;
import dev.plumbline.editor.art.Swatches;
import dev.plumbline.editor.document.Drafts;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.format.Formats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The process that {@link KillTest} kills. It makes every kind of write at once, each on a thread of its own. */
final class KillVictim {
    static final List<String> TRACES = List.of("live.pltrace", "live.pltrace.gz");

    private static final Phaser READY = new Phaser(1);

    /** Writes one of two versions of a file, and whatever belongs beside it. */
    interface Writer {
        void write(int version, Path file) throws IOException;
    }

    private KillVictim() {}

    /** Two levels with a textured model, a prefab and terrain, which differ in each of those. */
    static void writeLevels(Path root) throws IOException {
        for (int version = 0; version < 2; version++) {
            Path art = root.resolve("art-" + version);
            int colour = version == 0 ? Swatches.RED : Swatches.BLUE;
            Swatches.quarters(art.resolve("paint.png"), colour, colour, colour, Swatches.GREEN);
            Path card = Swatches.card(art.resolve("card.gltf"), Swatches.TEXTURED, "paint.png", false);
            String blocks = IntStream.range(0, 40 + 20 * version)
                    .mapToObj(i ->
                            "{'id': 'block-%d', 'shape': {'type': 'box', 'size': [1, %d, 1]}, 'position': [%d, 9, 0]}"
                                    .formatted(i, 1 + i, 2 * i))
                    .collect(Collectors.joining(","));
            Outcome.scene(levelIn(root, version), """
                    'prefabs': {'post': {'bodies': [{'id': 'pole', 'shape': {'type': 'box', 'size': [1, %1$d, 1]}}, %2$s]}},
                    'instances': [{'id': 'a', 'prefab': 'post'}, {'id': 'b', 'prefab': 'post', 'position': [0, 0, 3]}],
                    'bodies': [{'id': 'hill', 'shape': {'type': 'heightfield', 'size': [9, 9], 'heights': [[0, 0], [0, %1$d]]}},
                      {'id': 'ball', 'shape': {'type': 'sphere', 'radius': 1}, 'position': [0, 5, -3], 'type': 'dynamic'}, %3$s]
                    """.formatted(
                    2 + version,
                    Swatches.body("sign", root.relativize(card).toString().replace('\\', '/'), ""),
                    blocks));
        }
    }

    private static Path levelIn(Path root, int version) {
        return root.resolve("level-" + version + ".scene.json");
    }

    static List<Scene> levels(Path root) throws IOException {
        return List.of(
                SceneFiles.read(levelIn(root, 0)).scene(),
                SceneFiles.read(levelIn(root, 1)).scene());
    }

    /** The files that are replaced whole, by name. Each has a folder of the same name, for what is written beside it. */
    static Map<String, Writer> replaced(List<Scene> levels, Path root) {
        Map<String, Writer> writers = new LinkedHashMap<>();
        writers.put("level.scene.json", (version, file) -> SceneFiles.write(levels.get(version), file));
        for (String export : List.of("level.plpack", "level.glb", "level.obj", "level.tscn", "level.usda")) {
            writers.put(export, (version, file) -> Formats.exportFile(levels.get(version), file, null, Map.of()));
        }
        writers.put("range.plrec", (version, file) -> Recording.write(new Timeline(levels.get(version)), 0, 5, file));
        writers.put("cut.plrec", (version, file) -> {
            try (Recording source = Recording.open(fileIn(whole(root, 0), "range.plrec"))) {
                Recording.write(source, 1, 3 + version, file);
            }
        });
        writers.put(
                "run.checks.json",
                (version, file) -> CheckFile.write(
                        List.of(new Check("rests", Check.Kind.NEVER, "asleep(ball)", 9 + version)), file));
        writers.put("editor.properties", (version, file) -> {
            Preferences preferences = new Preferences(file.getParent());
            preferences.put("window.width", 900 + 100 * version);
            preferences.put("window.height", 900 + 100 * version);
            preferences.store();
        });
        return writers;
    }

    /** The folder in which the test has written a version of everything, undisturbed. */
    static Path whole(Path root, int version) {
        return root.resolve("whole-" + version);
    }

    static Path fileIn(Path folder, String name) {
        return folder.resolve(name).resolve(name);
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    static Scene room() throws IOException {
        return SceneFiles.read(Outcome.ROOT.resolve("sample-scenes/laser-room.scene.json"))
                .scene()
                .withQueries(Items.empty())
                .withChecks(List.of());
    }

    public static void main(String[] args) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            fault.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Path folder = Path.of(args[0]);
        Path root = folder.getParent();
        List<Scene> levels = levels(root);
        for (Map.Entry<String, Writer> each : replaced(levels, root).entrySet()) {
            again(fileIn(folder, each.getKey()), (version, file) -> {
                each.getValue().write(version, file);
                // The other version's texture goes, so that the next export has to bring it.
                for (Path beside : filesIn(file.getParent())) {
                    if (Files.notExists(whole(root, version).resolve(folder.relativize(beside)))) {
                        Files.delete(beside);
                    }
                }
            });
        }
        Drafts drafts = new Drafts(folder.resolve("recovery"));
        again(folder, (version, unused) -> drafts.write(levels.get(version), "level-" + version));
        List<Simulation> games = List.of(Simulation.of(levels.get(0)), Simulation.of(levels.get(1)));
        // A game writes a saved world itself, and this one does it in place.
        again(
                folder.resolve("world.bin"),
                (version, file) -> Files.write(file, games.get(version).world().save()));
        Simulation flown = Simulation.of(room());
        FlightRecorder flight = FlightRecorder.start(flown.world(), 1, folder.resolve("crash.plrec"));
        again(fileIn(folder, "flight.plrec"), (version, file) -> {
            flown.step();
            flight.save(file);
        });
        play(folder);
    }

    /** Writes one version and then the other for ever. It waits after the first, which is slowed by loading classes. */
    private static void again(Path file, Writer writer) throws IOException {
        Files.createDirectories(file.getParent());
        READY.register();
        new Thread(() -> {
                    try {
                        writer.write(0, file);
                        READY.arriveAndAwaitAdvance();
                        for (int round = 1; ; round++) {
                            writer.write(round % 2, file);
                        }
                    } catch (IOException e) {
                        throw new IllegalStateException(e);
                    }
                })
                .start();
    }

    /** Records and traces a game, and prints each tick. The kill comes at least a line later, in the work on another. */
    private static void play(Path folder) throws IOException {
        Simulation game = Simulation.of(room());
        Recorder recorder = Recorder.start(
                game.world(), folder.resolve("live.plrec"), room().layerNames().toArray(String[]::new));
        List<TraceWriter> traces = new ArrayList<>();
        for (String name : TRACES) {
            Scene start = Scene.empty().with(Body.of("runner", new ShapeDef.Box(1, 1, 1)));
            traces.add(TraceWriter.start(folder.resolve(name), "a game", start));
        }
        READY.arriveAndAwaitAdvance();
        while (true) {
            game.step();
            recorder.flush();
            for (TraceWriter trace : traces) {
                trace.body("runner", Vec3.X.times(trace.tick()), Quat.IDENTITY, null, null, false);
                trace.endTick();
            }
            System.out.println(game.tick());
        }
    }
}
