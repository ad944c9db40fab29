package dev.plumbline.editor.viewport.sketch;

import dev.plumbline.editor.viewport.camera.Pixel;
import java.util.List;

/** A flat surface to draw on, in pixels. Colours are 0xAARRGGBB. */
public interface Pen {
    void line(Pixel from, Pixel to, Stroke stroke);

    void fill(List<Pixel> polygon, int colour);

    void disc(Pixel centre, double radius, int colour);

    void ring(Pixel centre, double radius, Stroke stroke);

    /** The dark backing that labels have, from its top left corner. */
    void plate(Pixel corner, double width, double height);

    /** Bare text, centred on a place. */
    void text(Pixel centre, String text, int colour);

    /** Text on a plate beside a place. Unless it is {@code urgent}, it is left out where it would cover another. */
    void label(Pixel beside, String text, int colour, boolean urgent);

    /** Text on a plate that ends at a place. */
    void caption(Pixel end, String text);
}
