package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Recording;
import dev.plumbline.inspectors.DebugState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RecordingsTest extends PanelsTest {
    private final World world = new World();

    private void step(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> world.step());
    }

    private void drop(String name) {
        world.add(BodyDef.of(Shape.sphere(0.5))
                .name(name)
                .type(BodyType.DYNAMIC)
                .position(2 * world.bodies().size(), 0, 0));
    }

    @Test
    void aRecordingIsFollowedAsItIsWrittenAndPartsAreTakenOut() throws IOException {
        Path file = folder.resolve("live.plrec");
        drop("first");
        step(100);
        start(false);
        try (Recorder recorder = Recorder.start(world, file)) {
            step(300);
            fx(() -> window.documents().open(file));
            expectWords("#timeline-notice", "live.plrec");
            expectPausedAt(100);
            click("#to-end");
            eventually(() -> assertThat(frame().tick()).isGreaterThan(100));
            drop("second");
            step(200);
            assertThat(recorder.failure()).isEmpty();
        }
        expectPausedAt(600);
        eventually(() -> assertThat(all("#timeline-notice")).isEmpty());
        Vec3 last = world.position(world.bodies().get(1));
        eventually(() -> assertThat(frame().bodies().get("second").position()).isEqualTo(last));

        fx(() -> editor.playback().debug().loop().set(new DebugState.Range(150, 160)));
        chosen = folder.resolve("part.plrec");
        menu("Debug", "Save as a recording… (ticks 150–160)");
        expectWords("#status-message", "Saved");
        try (Recording part = Recording.open(chosen)) {
            assertThat(List.of(part.firstTick(), part.lastTick())).containsExactly(150, 160);
        }

        menu("Debug", "Take this tick out as a scene");
        eventually(() -> assertThat(stage.getTitle()).startsWith("* live-600"));
        eventually(() -> assertThat(body("second").position()).isEqualTo(last));
        expectPausedAt(0);
        select("second");
        fx(window.viewport().node()::requestFocus);
        push(KeyCode.DELETE);
        expectSteps("Delete second");
    }
}
