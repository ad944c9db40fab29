package dev.plumbline.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftTest {
    private static final Scene HALL = Scene.empty().with(Body.of("floor", new ShapeDef.Box(9, 1, 9)));

    @TempDir
    Path folder;

    /** Saving what was recovered under the other document's name would replace that document's file. */
    @ParameterizedTest
    @CsvSource({"hall, hall", "cave, untitled"})
    void aWriteThatStopsHalfWayNeverGivesAScenesCopyAnotherName(String next, String offered) throws IOException {
        Drafts drafts = new Drafts(folder);
        drafts.write(HALL, "hall");
        Scene unwritable = Scene.empty().with(Body.of("rock", new ShapeDef.Named("missing")));
        assertThatIOException().isThrownBy(() -> drafts.write(unwritable, next));
        drafts.abandon();
        assertThat(Drafts.offeredIn(folder)).isEqualTo(new Drafts.Offer(offered, HALL));
    }

    @Test
    void anotherDocumentTakesTheCopysPlace() throws IOException {
        Drafts drafts = new Drafts(folder);
        drafts.write(Scene.empty(), "cave");
        drafts.write(HALL, "hall");
        drafts.abandon();
        assertThat(Drafts.offeredIn(folder)).isEqualTo(new Drafts.Offer("hall", HALL));
    }
}
