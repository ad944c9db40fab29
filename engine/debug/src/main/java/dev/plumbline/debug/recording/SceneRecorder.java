package dev.plumbline.debug.recording;

import dev.plumbline.core.BodyId;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.io.NamedOutput;
import dev.plumbline.scene.run.Definitions;
import dev.plumbline.scene.run.SceneWorld;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Runs a scene into a recording, without the cost of a whole frame for each tick. */
public final class SceneRecorder implements Closeable {
    private final SceneWorld running;
    private final OutputStream out;
    private final RecordingWriter writer;
    private final WorldRows bulk;

    private record SceneNames(Definitions definitions, long namedLayers) implements WorldRows.Names {
        @Override
        public String body(BodyId body) {
            return body.name();
        }

        @Override
        public String layer(int layer) {
            return definitions.layerName(layer);
        }
    }

    /** Replaces the file. */
    public SceneRecorder(Scene scene, int threads, Path file) throws IOException {
        running = new SceneWorld(scene);
        running.world.setThreads(threads);
        running.world.traceCharacters(true);
        out = new NamedOutput(file);
        try {
            writer = new RecordingWriter(out, scene, 0, false);
        } catch (IOException | RuntimeException e) {
            out.close();
            throw e;
        }
        Definitions definitions = running.definitions;
        bulk = new WorldRows(
                running.world, new SceneNames(definitions, definitions.mask(scene.layerNames())), writer.tick);
    }

    public void step() {
        running.step();
    }

    public Frame frame() {
        return running.frame();
    }

    /** Marks the recording as complete. */
    public void finish() throws IOException {
        writer.finish();
    }

    @Override
    public void close() throws IOException {
        writer.close();
        out.close();
    }

    /** Writes the present tick. */
    public void write() throws IOException {
        for (BodyId body : running.roster.listed()) {
            if (!running.world.isCharacter(body)) {
                bulk.body(body);
            }
        }
        bulk.events();
        Frame rest = running.frameWithoutBulk().build();
        writer.tick.frame(rest);
        writer.endTick(rest.hash());
    }
}
