package dev.plumbline.editor.cli;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.recording.SceneRecorder;
import dev.plumbline.editor.document.Output;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.script.Watchdog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Simulates a scene, and prints its ticks.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class RunCommand extends Subcommand {
    /** Progress needs a frame, which is made no oftener than once in so many ticks. */
    private static final int LEAST_STRIDE = 60;

    @Parameters(paramLabel = "SCENE", description = "The scene to run, or the recording to read.")
    Path file;

    @Option(names = "--ticks", required = true, paramLabel = "N", description = "Runs ticks 0 to N.")
    int ticks;

    @Option(
            names = "--every",
            paramLabel = "K",
            converter = WholeNumber.FromOne.class,
            description = "Prints every Kth tick, and the last. The default is 1.")
    int every = 1;

    @Mixin
    ThreadsOption threads;

    @Option(names = "--record", paramLabel = "FILE", description = "Also writes every tick to a recording.")
    @Nullable
    Path record;

    @Option(names = "--json", description = "Prints one line of JSON for each tick.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        boolean replaces = record != null && Output.of(FileKind.RECORDING).approve(record, List.of(file));
        DoubleConsumer progress = console().progress.begin("Running");
        try (Input input = Input.open(file, console())) {
            Run run = input.run();
            if (run instanceof Timeline timeline && record == null) {
                timeline.setThreads(threads.count);
            }
            int last = input.upTo(ticks);
            if (record == null) {
                for (long tick = run.firstTick();
                        tick < last;
                        tick = run.tickFrom((int) Math.min(last, next(tick, last)))) {
                    if (tick % every == 0 && run.has((int) tick)) {
                        console().stream(text(run, run.frameAt((int) tick)));
                    } else if (run instanceof Timeline) {
                        run.frameAt((int) tick);
                    }
                    progress.accept((double) tick / last);
                }
                console().stream(text(run, run.frameAt(last)));
            } else if (!run.can(Run.Ability.EDIT)) {
                throw new IOException(file + ": it is a recording already; 'plumbline cut' takes a range out of one");
            } else {
                record(run, record, replaces, progress);
            }
        }
        return Main.FINE;
    }

    /** The next tick to print, or sooner the next at which to tell of progress. */
    private long next(long tick, int last) {
        return tick + Math.min(every - tick % every, Math.max(LEAST_STRIDE, last / 100));
    }

    /** Writes as it goes, so that the editor can follow the file, and a run that is stopped leaves what it had. */
    private void record(Run run, Path output, boolean replaces, DoubleConsumer progress) throws IOException {
        try (SceneRecorder recorder = new SceneRecorder(run.scene(), threads.count, output)) {
            // The old file is gone by now, however the run ends.
            if (replaces && json) {
                console().error("Replaced " + output + ": " + FileKind.RECORDING.title());
            } else if (replaces) {
                console().wrote(output, true, FileKind.RECORDING.title());
            }
            try {
                Watchdog.call(() -> recordTicks(run, recorder, progress));
            } catch (Watchdog.Hung hung) {
                recorder.finish(hung.fault());
                throw new IOException(console().faults.describe(hung.fault()), hung);
            }
            recorder.finish();
        }
    }

    /** Returns the last tick. */
    private int recordTicks(Run run, SceneRecorder recorder, DoubleConsumer progress) {
        try {
            for (int tick = 0; ; tick++) {
                recorder.write();
                if (tick % every == 0 || tick == ticks) {
                    console().lines(text(run, recorder.frame()));
                }
                if (tick == ticks) {
                    return tick;
                }
                progress.accept((double) tick / ticks);
                recorder.step();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> text(Run run, Frame frame) {
        Scene scene = run.sceneAt(frame.tick());
        return json
                ? List.of(FrameJson.of(scene, frame, run.gameTicks()))
                : FrameText.of(scene, frame, run.gameTicks());
    }
}
