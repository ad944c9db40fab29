package dev.plumbline.inspectors;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import java.util.List;
import javafx.scene.paint.Color;

/** The colours that mean the same in the viewport and in the panels, whose stylesheet has a token for each. */
public final class Palette {
    /** Drawn as a ring. */
    public static final Color TOUCH = Color.web("#e3a008");
    /** Drawn as a filled square. */
    public static final Color BLOCK = Color.web("#f0524a");

    public static final Color SENSOR = Color.web("#1fb8a6");
    public static final Color SELECTION = Color.web("#3d8bfd");
    /** The earlier or compared run. */
    public static final Color OTHER_RUN = Color.web("#c678dd");

    /** A game's notes and bookmarks. */
    public static final Color NOTE = Color.web("#38b6e8");
    /** The ticks that rollbacks have discarded. */
    public static final Color DISCARDED = Color.web("#8b949e");

    public static final Color AXIS_X = Color.web("#ef5350");
    public static final Color AXIS_Y = Color.web("#4caf50");
    public static final Color AXIS_Z = Color.web("#4a90f4");

    private static final Color DEFAULT_LAYER = Color.web("#9aa5b1");
    private static final Color MOVE_CAST = Color.web("#8b949e");
    private static final Color STEP_CAST = Color.web("#3fb950");
    private static final Color SNAP_CAST = Color.web("#4a90f4");
    private static final Color PUSH_OUT_CAST = Color.web("#c678dd");
    /** Steps of this angle keep any run of hues far apart. */
    private static final double GOLDEN_ANGLE = 137.508;

    private Palette() {}

    public static Color cast(CastPurpose purpose) {
        return switch (purpose) {
            case MOVE -> MOVE_CAST;
            case STEP_UP, STEP_FORWARD, STEP_DOWN -> STEP_CAST;
            case SNAP -> SNAP_CAST;
            case PUSH_OUT -> PUSH_OUT_CAST;
        };
    }

    /** The colour of the nth curve of a chart. */
    public static Color curve(int index) {
        return Color.hsb(30 + GOLDEN_ANGLE * index, 0.72, 0.84);
    }

    /** The layer's own colour, or else one chosen by its place in the list. */
    public static Color layer(Scene scene, String name) {
        List<Layer> layers = scene.layers();
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).name().equals(name)) {
                String own = layers.get(i).color();
                if (own != null) {
                    return Color.web(own);
                }
                return name.equals(Layer.DEFAULT_NAME) ? DEFAULT_LAYER : Color.hsb(60 + GOLDEN_ANGLE * i, 0.52, 0.86);
            }
        }
        return DEFAULT_LAYER;
    }
}
