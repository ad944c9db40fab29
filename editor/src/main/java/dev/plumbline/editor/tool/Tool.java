package dev.plumbline.editor.tool;

import dev.plumbline.inspectors.ui.Keyboard;

/** What the left button does in the viewport. */
public enum Tool {
    SELECT("Q", "Click to select, and again for what is behind. Drag a box around things, or a dot to resize."),
    MOVE(
            "W",
            "Drag an arrow, a square or the thing itself. Hold V to snap to corners, and " + Keyboard.SHORTCUT
                    + " to leave the grid."),
    ROTATE("E", "Drag a ring, or the dot to move the pivot. Hold " + Keyboard.SHORTCUT + " to turn freely."),
    SCALE("R", "Drag a handle to scale, or drag a face of the selected body."),
    DRAW("B", "Drag out a footprint, then set the height and click."),
    POLYGON("Shift+B", "Click the corners of a room, a floor, a solid or walls, and then set the height."),
    CLIP(
            "Shift+C",
            "Drag a line across the selected bodies, or click two or three points. Tab changes what stays, and Enter cuts."),
    VERTEX(
            "Shift+Q",
            "Drag a corner, an edge or a face. Shift and a face extrudes. Click corners or drag a box to pick several."),
    SCULPT("Y", "Drag over terrain to shape it."),
    FIT("C", "Select art or meshes, and see colliders fitted to them. Shift+Enter applies them."),
    PROBE("P", "Drag a query through the level. Hold Shift to aim at the surface under the pointer."),
    RULER("M", "Drag between two places. It jumps to corners.");

    private final String key;
    private final String hint;

    Tool(String key, String hint) {
        this.key = key;
        this.hint = hint;
    }

    public String key() {
        return key;
    }

    public String hint() {
        return hint;
    }
}
