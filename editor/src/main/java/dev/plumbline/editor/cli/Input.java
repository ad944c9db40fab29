package dev.plumbline.editor.cli;

import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.recording.RecordedFaults;
import dev.plumbline.debug.recording.TickGaps;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** A file that a command only reads, and which may therefore be a scene or a recording. */
record Input(Path file, Run run, Console console) implements Closeable {
    Input {
        console.faults.opened(file, run.scene());
    }

    /** A recording that is not complete opens with a warning. */
    static Input open(Path file, Console console) throws IOException {
        if (!Recording.isRecording(file)) {
            // Commands go through a run once, so they need no history.
            return new Input(file, new Timeline(SceneFiles.read(file).scene(), 0), console);
        }
        Recording recording = Recording.open(file);
        warnOfOmissions(file, recording, console);
        return new Input(file, recording, console);
    }

    static void warnOfOmissions(Path file, Recording run, Console console) {
        if (!run.isComplete()) {
            console.warn(run.warning());
        }
        run.remarks().forEach(remark -> console.warn(remark));
        if (!run.gaps().isEmpty()) {
            console.warn(file + ": " + TickGaps.text(run.gaps()));
        }
    }

    /** A scene as it is, or the first tick of a recording as a scene. */
    static Scene scene(Path file, Console console) throws IOException {
        try (Input input = open(file, console)) {
            Run run = input.run;
            return !run.isOfGame() && run.firstTick() == 0 ? run.scene() : run.extractScene(run.firstTick());
        }
    }

    /** Whether its ticks come to an end. A scene runs for as long as it is asked to. */
    boolean hasEnd() {
        return !run.can(Run.Ability.EDIT);
    }

    /** Its last tick, for a command that was given no {@code --ticks}. */
    int end() throws IOException {
        if (!hasEnd()) {
            throw new IOException(file + ": a scene has no last tick, so give one with --ticks N");
        }
        return run.endTick();
    }

    /** The last tick to look at, with a warning if a recording ends before the one that was asked for. */
    int upTo(int ticks) throws IOException {
        if (ticks < run.firstTick()) {
            throw lacks(ticks);
        } else if (ticks > run.endTick()) {
            console.warn(file + ": the recording ends at tick " + run.endTick() + ", before tick " + ticks);
        }
        int last = run.tickUpTo(Math.min(ticks, run.endTick()));
        require(last);
        return last;
    }

    /** Also warns of the behaviours that had failed in a recording by then. Those of a scene are reported as it runs. */
    void require(int tick) throws IOException {
        if (!run.has(tick)) {
            throw lacks(tick);
        } else if (!run.can(Run.Ability.EDIT)) {
            RecordedFaults.upTo(run, tick).forEach(console.faults::warn);
        }
    }

    private IOException lacks(int tick) {
        return new IOException(
                file + ": the recording has ticks " + run.firstTick() + " to " + run.endTick() + ", and no tick " + tick
                        + run.gapIn(tick, tick).map(gap -> ": " + gap.text()).orElse(""));
    }

    @Override
    public void close() throws IOException {
        if (run instanceof Closeable open) {
            open.close();
        }
    }
}
