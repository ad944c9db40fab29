package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javax.management.JMException;
import org.junit.jupiter.api.Test;

class StyleSweeperTest extends WindowTest {
    private int[] pixels() {
        Image image = ask(() -> stage.getScene().snapshot(null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] argb = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
        return argb;
    }

    @Test
    void aLullAfterMuchWorkEmptiesTheStyleCacheAndChangesNoPixel() throws JMException {
        start(false);
        fx(() -> window.documents().openSample("joints"));
        rest();
        select("door");
        rest();
        long fresh = Heap.cachedStyles();
        fx(() -> {
            Node root = stage.getScene().getRoot();
            // A state of the root is part of every node's key.
            for (boolean on : List.of(true, false)) {
                root.pseudoClassStateChanged(PseudoClass.getPseudoClass("light"), on);
                root.applyCss();
            }
        });
        long filled = Heap.cachedStyles();
        assertThat(filled - fresh).isGreaterThan(200);
        int[] before = pixels();

        fx(() -> {
            for (int i = 0; i < StyleSweeper.PRESSES; i++) {
                assertThat(window.sweeper().isDue()).isFalse();
                Event.fireEvent(
                        stage.getScene(),
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.UNDEFINED, false, false, false, false));
            }
            assertThat(window.sweeper().isDue()).isTrue();
        });
        eventually(() -> assertThat(window.sweeper().isDue()).isFalse());
        assertThat(pixels()).isEqualTo(before);
        assertThat(Heap.cachedStyles()).isLessThan(fresh + (filled - fresh) / 10);
    }
}
