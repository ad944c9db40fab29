import dev.plumbline.debug.CheckResult;
import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Why;
import dev.plumbline.debug.live.FuzzLive;
import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.plugins.gltf.FuzzOutlines;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.art.ModelFolder;
import dev.plumbline.scene.art.ModelReader;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.pack.LevelPack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The targets of {@code scripts/fuzz}. A reader may refuse its input with a message. It may not throw anything else,
 * hang or use up the heap, and what it accepts must save, read back the same, and start to run.
 */
public final class Fuzz {
    private static final String TARGET = System.getProperty("fuzz.target", "");
    private static final Path INPUT = Path.of(System.getProperty("fuzz.folder", "."), "input." + TARGET);

    /** A small glTF file can rightly need much memory, by its sparse accessors and its copies of meshes. */
    private static final Pattern CRASH = Pattern.compile(
            "\\S+: (plugin dev\\.plumbline" + (TARGET.startsWith("gl") ? ")" : "|it needs more than the)"));

    private static final Scene SUBJECTS = subjects();

    private static long inputs;

    private Fuzz() {}

    /** Made on first use, since instrumenting the engine takes a while and some targets never run it. */
    private static final class Start {
        static final Frame FRAME = Simulation.of(SUBJECTS).frame();
    }

    private static Scene subjects() {
        try {
            return SceneFiles.read(Path.of("engine/scene/src/test/resources/frozen/version-1.scene.json"))
                    .scene();
        } catch (SceneException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        Scene scene;
        try {
            scene = read(data);
        } catch (ConditionException refused) {
            return;
        } catch (SceneException | UncheckedIOException refused) {
            // Importing turns a crash into such a message.
            if (CRASH.matcher(refused.getMessage()).lookingAt()) {
                throw refused;
            }
            return;
        }
        if (!scene.equals(SUBJECTS)) {
            String saved = SceneFiles.toJson(scene);
            if (!SceneFiles.toJson(SceneFiles.parse(saved, "saved")).equals(saved)) {
                throw new AssertionError("saving it twice gives two texts");
            }
            if (!scene.instances().isEmpty()
                    && !Validator.check(scene.flattened()).isEmpty()) {
                throw new AssertionError("its parts break a rule once they are unlinked");
            }
            Simulation simulation = Simulation.of(scene);
            for (int tick = 0; tick < 3; tick++) {
                simulation.step();
                simulation.frame();
            }
        }
    }

    private static Scene read(byte[] data) throws IOException {
        return switch (TARGET) {
            case "condition" -> condition(new String(data, StandardCharsets.UTF_8));
            case "snapshot" -> {
                FuzzSnapshots.play(data, SUBJECTS);
                yield SUBJECTS;
            }
            case "world" -> {
                FuzzWorlds.play(data);
                yield SUBJECTS;
            }
            case "live" -> {
                FuzzLive.play(FuzzBlocks.recording(data));
                yield SUBJECTS;
            }
            case "outline" -> {
                FuzzOutlines.play(data);
                yield SUBJECTS;
            }
            case "obj", "gltf" -> model(Files.write(INPUT, data));
            case "png", "raw" ->
                Formats.importFile(Files.write(INPUT, data), null, FuzzHeights.options(TARGET, data))
                        .scene();
            case "scene" -> SceneFiles.read(Files.write(INPUT, data)).scene();
            case "plpack" -> pack(Files.write(INPUT, FuzzBlocks.pack(data)));
            case "pltrace" -> trace(Files.write(INPUT, data));
            case "plrec" -> recording(Files.write(INPUT, FuzzBlocks.recording(data)));
            default ->
                Formats.importFile(Files.write(INPUT, data), null, Map.of()).scene();
        };
    }

    /** Imports it with its art, and makes that ready to draw. */
    private static Scene model(Path file) throws IOException {
        // A model is kept for as long as its file has the same size and time.
        Files.setLastModifiedTime(file, FileTime.fromMillis(++inputs));
        Scene scene =
                Formats.importFile(file, null, Map.of(Transfer.ART, "yes")).scene();
        ArtSet.of(scene);
        // The cache of models turns a crash into a warning, so the reader is also called directly.
        Importer importer = Formats.importer(file, null);
        try {
            ((ModelReader) importer).readModel(Transfer.reading(file, importer), new ModelFolder(file));
        } catch (SceneException refusedAsArt) {
            return scene;
        }
        return scene;
    }

    private static Scene condition(String text) {
        Condition.complete(text, text.length() / 2, SUBJECTS);
        Condition.complete(text, text.length(), SUBJECTS);
        Condition condition = Condition.parse(text);
        for (String id : condition.ids()) {
            try {
                Condition.parse(condition.renamed(id, "and \"x"));
            } catch (ConditionException e) {
                if (!e.getMessage().contains("limit")) {
                    throw new AssertionError("renaming spoils it", e);
                }
            }
        }
        Condition.parse(text, SUBJECTS).holds(SUBJECTS, Start.FRAME);
        return SUBJECTS;
    }

    private static Scene pack(Path file) throws IOException {
        try (LevelPack pack = LevelPack.open(file)) {
            Scene scene = pack.salvage(leftOut -> {});
            for (String id : pack.regionIds()) {
                pack.region(id).colliders();
                pack.region(id).definitions();
                pack.region(id).triangles();
            }
            return scene;
        }
    }

    /** Whatever a trace says, each tick must be shown and explained, and its ends must make scenes. */
    private static Scene trace(Path file) throws IOException {
        try (Recording run = Recording.open(file)) {
            for (int tick = 0, seen = 0; tick <= run.lastTick() && seen < 20; tick = run.tickFrom(tick + 1), seen++) {
                Frame frame = run.frameAt(tick);
                Scene scene = run.sceneAt(tick);
                run.actionsAt(tick);
                for (String query : frame.queries().keySet()) {
                    Why.query(scene, frame, query);
                    Why.candidates(scene, frame, query);
                }
                frame.events().forEach(event -> Why.pair(scene, frame, event.a(), event.b()));
                frame.characters().keySet().forEach(id -> Why.character(scene, frame, id));
            }
            if (Difference.between(run, run, run.lastTick()).isPresent()) {
                throw new AssertionError("it differs from itself");
            }
            CheckResult.of(run);
            Simulation.of(run.extractScene(run.lastTick()));
            return run.extractScene(0);
        } catch (UncheckedIOException e) {
            throw new AssertionError("it opened, and a tick cannot be read", e);
        }
    }

    private static Scene recording(Path file) throws IOException {
        try (Recording recording = Recording.open(file)) {
            int last = recording.tickUpTo(Math.min(recording.lastTick(), recording.firstTick() + 50));
            for (int tick = recording.firstTick(); tick <= last; tick = recording.tickFrom(tick + 1)) {
                recording.frameAt(tick);
                recording.actionsAt(tick);
                recording.sceneAt(tick);
            }
            recording.scene().queries().forEach(query -> recording.ask(last, query));
            Difference.between(recording, recording, last);
            CheckResult.of(recording);
            recording.extractScene(last);
            // What a game did in code need not make a valid scene.
            return recording.isOfGame() ? SUBJECTS : recording.scene();
        }
    }
}
