package dev.plumbline.editor.cli;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Shape;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recording;
import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "validate", description = "Reads scenes, and lists everything that is wrong with them.")
final class ValidateCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "SCENE", description = "The files to read.")
    List<Path> files = List.of();

    @Override
    public Integer call() throws IOException {
        int status = Main.FINE;
        for (Path file : files) {
            String report;
            try {
                report = Recording.isRecording(file) ? recording(file) : scene(file);
            } catch (IOException e) {
                console().refusal(e);
                status = Main.BAD_INPUT;
                continue;
            }
            console().line(file + ": " + report);
        }
        return status;
    }

    /** Art that cannot be read is only a warning, since the scene runs without it. */
    private String scene(Path file) throws IOException {
        Scene scene = SceneFiles.read(file).scene();
        ArtSet.of(scene).problems(scene).forEach(problem -> console().warn(file + ": " + problem.text(file)));
        tickRateWarnings(scene).forEach(text -> console().warn(file + ": settings.tickRate: " + text));
        return "valid, with " + Contents.of(scene);
    }

    /** Asks the engine, by dropping one ball in place of all that falls in the scene. */
    private static List<String> tickRateWarnings(Scene scene) {
        boolean rigid = scene.characters().stream().anyMatch(one -> one.type() == SceneCharacter.Type.RIGID);
        double scale = Stream.concat(scene.bodies().stream(), scene.addedBodies().stream())
                .filter(body -> body.type() == BodyType.DYNAMIC && !body.reference())
                .mapToDouble(body -> Math.abs(body.gravityScale()))
                .reduce(rigid ? 1 : 0, Math::max);
        World world = new World(scene.settings().tickRate());
        world.setGravity(scene.settings().gravity());
        world.add(BodyDef.of(Shape.sphere(1)).type(BodyType.DYNAMIC).gravityScale(scale));
        world.step();
        return world.warnings();
    }

    private String recording(Path file) throws IOException {
        try (Recording recording = Recording.open(file)) {
            if (recording.isDamaged()) {
                throw new IOException(recording.warning());
            }
            Input.warnOfOmissions(file, recording, console());
            for (int tick = recording.firstTick(); tick <= recording.lastTick(); tick = recording.tickFrom(tick + 1)) {
                recording.frameAt(tick);
            }
            String engine = recording.frameAt(recording.firstTick()).traceEngine();
            return "a valid "
                    + (engine == null ? "recording" : "trace" + (engine.isEmpty() ? "" : " from " + engine + ","))
                    + " of ticks " + recording.firstTick() + " to " + recording.lastTick() + ", with "
                    + Contents.of(recording.scene());
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }
}
