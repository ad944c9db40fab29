package dev.plumbline.debug.recording;

import dev.plumbline.core.BodyId;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.ModelPaths;
import dev.plumbline.scene.io.NamedOutput;
import dev.plumbline.scene.run.Definitions;
import dev.plumbline.scene.script.BehaviourFault;
import dev.plumbline.scene.simulation.SceneWorld;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Runs a scene into a recording, without the cost of a whole frame for each tick. */
public final class SceneRecorder implements Closeable {
    private final SceneWorld running;
    private final OutputStream out;
    private final RecordingWriter writer;
    private final WorldRows bulk;
    private final boolean scripted;

    /** The tick that is collected, and is written once the next has run. If that one hangs, this one can say so. */
    private @Nullable Frame held;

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
        scripted = !scene.behaviours().isEmpty();
        running.world.setThreads(threads);
        running.world.traceCharacters(true);
        out = new NamedOutput(file);
        try {
            writer = new RecordingWriter(out, ModelPaths.spelledFor(scene, file), 0, false);
        } catch (IOException | RuntimeException e) {
            out.close();
            throw e;
        }
        Definitions definitions = running.definitions;
        bulk = new WorldRows(
                running.world, new SceneNames(definitions, definitions.mask(scene.layerNames())), writer.tick);
    }

    public void step() throws IOException {
        running.step();
        release();
    }

    public Frame frame() {
        return running.frame();
    }

    /** Marks the recording as complete. */
    public void finish() throws IOException {
        release();
        writer.finish();
    }

    /** Ends the recording with the last whole tick, and with a warning in it of the behaviour that hung in the next. */
    public void finish(BehaviourFault hung) throws IOException {
        writer.tick.warning(hung.warning());
        finish();
    }

    private void release() throws IOException {
        Frame tick = held;
        held = null;
        if (tick != null) {
            writer.endTick(tick.hash());
        }
    }

    @Override
    public void close() throws IOException {
        writer.close();
        out.close();
    }

    /** Records the present tick. */
    public void write() throws IOException {
        for (BodyId body : running.registry.listed()) {
            if (!running.world.isCharacter(body)) {
                bulk.body(body);
            }
        }
        bulk.events();
        if (running.tick() > 0) {
            writer.tick.journal.timings(running.world.profile());
        }
        Frame rest = running.frameWithoutBulk().build();
        writer.tick.frame(rest);
        held = rest;
        if (!scripted) {
            release();
        }
    }
}
