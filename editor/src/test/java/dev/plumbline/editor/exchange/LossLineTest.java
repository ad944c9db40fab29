package dev.plumbline.editor.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.scene.format.Loss;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LossLineTest {
    @Test
    void longIdsLeaveRoomInARowForWhatHappened() {
        List<Loss> losses = Stream.of("a", "b", "c", "d")
                .map(mill -> new Loss(Loss.Kind.LOST, mill + "/upper-storey/sails/hinge", "its spring"))
                .toList();
        assertThat(LossLine.fold(losses).get(0).describe())
                .isEqualTo("a/upper-storey/sails/hinge and 3 more: its spring");
    }

    @Test
    void likeLossesShareALineAndOthersKeepTheirs() {
        List<Loss> losses = new ArrayList<>(List.of(new Loss(Loss.Kind.LOST, null, "its damping")));
        for (int i = 0; i < 900; i++) {
            losses.add(new Loss(Loss.Kind.LOST, "b" + i, "its damping"));
        }
        losses.add(2, new Loss(Loss.Kind.ROUGH, "b0", "its damping"));

        assertThat(LossLine.fold(losses))
                .map(LossLine::toString)
                .containsExactly(
                        "lost: its damping",
                        "lost: \"b0\", \"b1\", \"b2\", \"b3\", \"b4\" and 895 more: its damping",
                        "rough: \"b0\": its damping");
        assertThat(LossLine.fold(losses, Set.of(losses.get(1))))
                .map(line -> line.ids().size())
                .containsExactly(0, 1, 1, 899);
    }
}
