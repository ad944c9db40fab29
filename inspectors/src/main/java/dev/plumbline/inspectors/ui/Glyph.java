package dev.plumbline.inspectors.ui;

import dev.plumbline.core.Response;
import dev.plumbline.scene.text.Words;
import javafx.scene.layout.Region;

/** The sign of a response, as in the viewport: a square blocks, a ring touches and a dash ignores. */
public final class Glyph {
    private Glyph() {}

    public static Region of(Response response) {
        Region glyph = Ui.styled(new Region(), "glyph");
        set(glyph, response);
        return glyph;
    }

    public static void set(Region glyph, Response response) {
        for (Response each : Response.values()) {
            Ui.mark(glyph, Words.of(each), each == response);
        }
    }
}
