package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.debug.recording.TickGaps;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GapTest {
    private static final Scene ROOM = Scenes.sample("laser-room");
    private static final List<Frame> FRAMES = Scenes.frames(ROOM, 120);

    @TempDir
    Path folder;

    private Recording only(TreeSet<Integer> ticks) throws IOException {
        Path file = Files.createTempFile(folder, "gaps", ".plrec");
        try (OutputStream out = Files.newOutputStream(file);
                RecordingWriter writer = new RecordingWriter(out, ROOM, 0, false)) {
            int next = 0;
            for (int tick : ticks) {
                if (tick > next) {
                    writer.skip(tick - next);
                }
                writer.tick.frame(FRAMES.get(tick));
                writer.endTick(FRAMES.get(tick).hash());
                next = tick + 1;
            }
            writer.skip(3);
            writer.finish();
        }
        return Recording.open(file);
    }

    private Recording without40To70() throws IOException {
        return only(new TreeSet<>(IntStream.rangeClosed(0, 120)
                .filter(t -> t < 40 || t > 70)
                .boxed()
                .toList()));
    }

    @Test
    void aRecordingHasExactlyTheTicksThatWereWritten() throws IOException {
        Random random = new Random(7);
        for (int round = 0; round < 10; round++) {
            TreeSet<Integer> kept =
                    new TreeSet<>(random.ints(10 + 20 * round, 0, 121).boxed().toList());
            try (Recording run = only(kept)) {
                assertThat(List.of(run.firstTick(), run.lastTick())).containsExactly(kept.first(), kept.last());
                for (int tick = kept.last(); tick >= kept.first(); tick--) {
                    assertThat(run.has(tick)).isEqualTo(kept.contains(tick));
                    assertThat(run.tickFrom(tick)).isEqualTo(kept.ceiling(tick));
                    assertThat(run.tickUpTo(tick)).isEqualTo(kept.floor(tick));
                    assertThat(run.frameAt(run.tickFrom(tick))).isEqualTo(FRAMES.get(kept.ceiling(tick)));
                }
                assertThat(Difference.between(run, new Timeline(ROOM), 120)).isEmpty();
            }
        }
    }

    @Test
    void aTickInAGapIsRefusedInTheGapsWords() throws IOException {
        try (Recording run = without40To70()) {
            assertThat(run.gaps()).containsExactly(new TickGap(40, 70));
            assertThatThrownBy(() -> run.frameAt(50)).hasMessage("the run has no tick 50: ticks 40 to 70 are missing");
        }
        assertThat(TickGaps.text(List.of(new TickGap(3, 3), new TickGap(5, 6), new TickGap(9, 9))))
                .isEqualTo("tick 3 is missing, and 3 more in 2 later gaps");
    }

    @Test
    void aSavedRangeKeepsItsGapAndASceneListsIt() throws IOException {
        try (Recording run = without40To70()) {
            Path part = folder.resolve("part.plrec");
            Recording.write(run, 30, 80, part);
            try (Recording saved = Recording.open(part)) {
                assertThat(saved.gaps()).containsExactly(new TickGap(40, 70));
                assertThat(saved.frameAt(80)).isEqualTo(FRAMES.get(80));
            }
            for (int tick : List.of(30, 80)) {
                List<String> omissions = new ArrayList<>();
                run.extractScene(tick, omissions::add);
                assertThat(omissions).contains("What was done in a gap is left out: ticks 40 to 70 are missing.");
            }
        }
    }
}
