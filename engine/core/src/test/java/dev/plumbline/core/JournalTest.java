package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class JournalTest {
    private final World world = new World();
    private final Journal journal = world.journal();

    @Test
    void whileNothingRecordsItAllocatesNothingAndChangesNothing() {
        Shape box = Shape.box(1, 1, 1);
        BodyId body = world.add(BodyDef.of(box));
        StringBuilder text = new StringBuilder("text");
        long hash = world.hash();
        assertThat(Allocation.whenWarm(() -> {
                    journal.value("number", 1234.5);
                    journal.value("truth", true);
                    journal.value("text", text);
                    journal.forget("text");
                    journal.note(text);
                    journal.note(text, Vec3.ZERO);
                    journal.note(text, 1, 2, 3);
                    journal.note(text, body);
                    journal.bookmark(text);
                    journal.bookmark(text, Vec3.ZERO);
                    journal.bookmark(text, 1, 2, 3);
                    journal.bookmark(text, body);
                    journal.line("", Vec3.ZERO, Vec3.ZERO, 0);
                    journal.line("", 1, 2, 3, 4, 5, 6, 0);
                    journal.arrow("", Vec3.ZERO, Vec3.ZERO, 0);
                    journal.arrow("", 1, 2, 3, 4, 5, 6, 0);
                    journal.sphere("", Vec3.ZERO, 1, 0);
                    journal.sphere("", 1, 2, 3, 1, 0);
                    journal.shape("", box, Vec3.ZERO, Quat.IDENTITY, 0);
                    journal.setTick(77);
                    journal.confirmTick(70);
                }))
                .isZero();
        assertThat(journal.isRecording()).isFalse();
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void theGamesTickCountsOnAndGoesBackWithTheWorld() {
        Snapshot start = world.snapshot();
        world.step();
        journal.setTick(500);
        world.step();
        assertThat(journal.tick()).isEqualTo(501);
        world.restore(start);
        assertThat(journal.tick()).isEqualTo(499);
        assertThatThrownBy(() -> journal.setTick(-1)).hasMessageContaining("gameTick");
        assertThatThrownBy(() -> journal.nameLayer(64, "late")).hasMessageContaining("layer");
    }
}
