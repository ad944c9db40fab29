package dev.plumbline.editor.window;

import dev.plumbline.editor.command.ToolCommands;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.inspectors.ui.Ui;
import javafx.geometry.Orientation;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.Region;

/** The column of tools beside the viewport, in the order of {@link Tool}. Those that do not fit go under an arrow. */
final class ToolStrip {
    private ToolStrip() {}

    static Region of(Buttons buttons) {
        ToolBar strip = Ui.named(new ToolBar(), "tool-strip");
        strip.setOrientation(Orientation.VERTICAL);
        strip.setMinHeight(0);
        for (Tool tool : Tool.values()) {
            strip.getItems().add(buttons.of(ToolCommands.titleOf(tool), iconOf(tool), ""));
        }
        return strip;
    }

    private static String iconOf(Tool tool) {
        return switch (tool) {
            case SELECT -> "cursor-default-outline";
            case MOVE -> "cursor-move";
            case ROTATE -> "rotate-3d-variant";
            case SCALE -> "resize";
            case DRAW -> "cube-outline";
            case POLYGON -> "vector-polygon";
            case CLIP -> "content-cut";
            case VERTEX -> "vector-triangle";
            case SCULPT -> "image-filter-hdr";
            case PROBE -> "ray-start-arrow";
            case FIT -> "shape-outline";
            case RULER -> "ruler";
        };
    }
}
