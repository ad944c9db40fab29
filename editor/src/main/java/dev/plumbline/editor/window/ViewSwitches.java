package dev.plumbline.editor.window;

import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.model.Views;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.inspectors.ui.Ui;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The drop-down in each view's corner, which names the way that it looks and changes it. */
record ViewSwitches(Views views, Commands commands, Buttons buttons) {
    private static final List<String> WAYS = List.of("Perspective", "Top", "Front", "Side");

    /** In pixels. The longest name fits, so that the buttons beside it stand still. */
    private static final double WIDTH = 100;

    private static final double MARGIN = 8;

    Node of(int view) {
        Region button = buttons.<String>choice(
                "view-" + view,
                "Where this view looks from   1 2 3 4",
                () -> WAYS,
                way -> way,
                () -> view < views.size() ? nameOf(views.camera(view)) : "",
                way -> {
                    views.activate(view);
                    commands.run(commands.titled(way + " view"));
                });
        button.setPrefWidth(view == 0 ? WIDTH : Region.USE_COMPUTED_SIZE);
        return button;
    }

    /** For any view but the first, whose switch is among the viewport's other controls. */
    Region floating(int view) {
        HBox strip = Ui.styled(new HBox(of(view)), "strip", "icons");
        strip.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        buttons.onRefresh(() -> {
            strip.setVisible(view < views.size());
            strip.setTranslateX(views.cell(view).x() + MARGIN);
            strip.setTranslateY(views.cell(view).y() + MARGIN);
        });
        return strip;
    }

    private static String nameOf(Camera camera) {
        if (!camera.flat()) {
            return "Perspective";
        }
        int axis = camera.forward().longestAxis();
        return (camera.forward().get(axis) < 0
                        ? List.of("Side", "Top", "Front")
                        : List.of("Other side", "Bottom", "Back"))
                .get(axis);
    }
}
