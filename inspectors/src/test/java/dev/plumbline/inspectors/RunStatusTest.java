package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RunStatusTest {
    /** Reading a run again replaces the document, which would cost a scene its edits and its undo steps. */
    @Test
    void aSceneIsNeverReadAgain() {
        assertThat(RunStatus.OF_A_SCENE.growsUnasked()).isFalse();
    }
}
