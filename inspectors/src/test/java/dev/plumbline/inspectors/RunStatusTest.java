package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RunStatusTest {
    /** The window replaces its document by the scene of a run that grows unasked, which would undo the user's edits. */
    @Test
    void theRunOfADocumentDoesNotGrowUnasked() {
        assertThat(RunStatus.OF_A_SCENE.growsUnasked()).isFalse();
    }
}
