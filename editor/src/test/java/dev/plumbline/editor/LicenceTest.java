package dev.plumbline.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LicenceTest {
    private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));

    /** Its folder is copied into a game by itself. */
    @Test
    void theGodotAddOnHasACopy() {
        assertThat(ROOT.resolve("plugins/godot/addons/plumbline/LICENSE"))
                .hasSameBinaryContentAs(ROOT.resolve("LICENSE"));
    }
}
