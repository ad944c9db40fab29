package dev.plumbline.editor.viewport.sketch;

import dev.plumbline.inspectors.Palette;
import javafx.scene.paint.Color;

/** The viewport's colours, as 0xAARRGGBB. Each reads on the light theme, on the dark one, and on lit solids. */
public final class Ink {
    public static final int X = of(Palette.AXIS_X);
    public static final int Y = of(Palette.AXIS_Y);
    public static final int Z = of(Palette.AXIS_Z);
    public static final int SELECTED = of(Palette.SELECTION);
    public static final int SELECTED_LINE = 0xFFA9D1FF;
    public static final int HOT = 0xFFFFE14D;
    public static final int WHITE = 0xFFF2F5F8;
    public static final int DARK = 0xFF14181F;
    public static final int MUTED = 0xFF98A2B0;
    public static final int BLOCK = of(Palette.BLOCK);
    public static final int TOUCH = of(Palette.TOUCH);
    public static final int SENSOR = of(Palette.SENSOR);
    /** A query that meets nothing. */
    public static final int CLEAR = 0xFF6FD98A;

    public static final int LOADED = 0xFF7CC576;
    /** Art that cannot be read. */
    public static final int MISSING = 0xFFE040C0;

    public static final int PATH = 0xFFB794FF;
    public static final int JOINT = 0xFFFF7AC6;
    public static final int MARKER = 0xFFFFD257;
    public static final int VELOCITY = 0xFF4DD8F0;
    public static final int IMPULSE = 0xFFFF8A3D;
    /** The earlier or compared run. */
    public static final int GHOST = 0xFFE9C4FF;

    private Ink() {}

    public static int of(Color colour) {
        return 0xFF000000
                | (int) Math.round(colour.getRed() * 255) << 16
                | (int) Math.round(colour.getGreen() * 255) << 8
                | (int) Math.round(colour.getBlue() * 255);
    }

    public static Color paint(int colour) {
        return Color.rgb(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF, (colour >>> 24) / 255.0);
    }

    /** The colour of the selection's edges, in the light theme or the dark one. */
    public static int outline(boolean light) {
        return light ? 0xFF0A5BD8 : SELECTED_LINE;
    }

    public static int axis(int index) {
        return index == 0 ? X : index == 1 ? Y : Z;
    }

    public static int faded(int colour, double opacity) {
        return (int) Math.round((colour >>> 24) * opacity) << 24 | (colour & 0xFFFFFF);
    }

    /** The opaque colour that one has under the light of another. */
    public static int multiplied(int colour, int light) {
        int result = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= ((colour >> shift & 0xFF) * (light >> shift & 0xFF) / 255) << shift;
        }
        return result;
    }

    /** The opaque colour that is {@code share} of the way from one to another. */
    public static int mixed(int from, int to, double share) {
        int result = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= (int) Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share) << shift;
        }
        return result;
    }
}
