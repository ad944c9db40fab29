package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.debug.Recording;
import dev.plumbline.debug.TickGap;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The open recording has ticks 0 to 2 and 13 to 15. */
class GapsTest extends HeadlessTest {
    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("gap.plrec");
        Timeline whole = new Timeline(yard());
        try (OutputStream out = Files.newOutputStream(file);
                RecordingWriter writer = new RecordingWriter(out, yard(), 0, false)) {
            for (int tick : List.of(0, 1, 2, 13, 14, 15)) {
                if (tick == 13) {
                    writer.skip(10);
                }
                writer.tick.frame(whole.frameAt(tick));
                writer.endTick(whole.frameAt(tick).hash());
            }
            writer.finish();
        }
        editor.open(yard(), true);
        runner.play(Recording.open(file), file);
    }

    @Test
    void theCursorNeverRestsInAGap() {
        assertThat(seek(5).tick()).isEqualTo(2);
        runner.step(1);
        assertThat(settled().tick()).isEqualTo(13);
        runner.step(-1);
        assertThat(settled().tick()).isEqualTo(2);
        assertThat(seek(11).tick()).isEqualTo(13);
        seek(0);
        runner.playing().set(true);
        until(() -> !runner.playing().get());
        assertThat(settled().tick()).isEqualTo(15);
    }

    @Test
    void aScanIsToldOfTheGapAndAComparisonSaysThatItSkippedIt() {
        List<Object> heard = new ArrayList<>();
        runner.scan(
                () -> new Scan<List<Object>>() {
                    private final List<Object> all = new ArrayList<>();

                    @Override
                    public void take(Scene scene, Frame frame) {
                        all.add(frame.tick());
                    }

                    @Override
                    public void skip(TickGap gap) {
                        all.add(gap);
                    }

                    @Override
                    public List<Object> result() {
                        return List.copyOf(all);
                    }
                },
                progress -> {
                    heard.clear();
                    heard.addAll(progress.result());
                });
        runner.compareWith(new Timeline(yard()), "the scene");
        assertThat(differsAt()).isEqualTo(-1);
        assertThat(runner.debug().comparison().get().hasGaps()).isTrue();
        assertThat(heard).containsExactly(0, 1, 2, new TickGap(3, 12), 13, 14, 15);
    }
}
