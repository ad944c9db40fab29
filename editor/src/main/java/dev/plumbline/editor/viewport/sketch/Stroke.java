package dev.plumbline.editor.viewport.sketch;

/** How a line is drawn: its colour as 0xAARRGGBB, and its width in pixels. */
public record Stroke(int colour, double width, boolean dashed) {
    public static Stroke solid(int colour, double width) {
        return new Stroke(colour, width, false);
    }

    public static Stroke dashes(int colour) {
        return new Stroke(colour, 1.2, true);
    }
}
