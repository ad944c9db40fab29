package dev.plumbline.inspectors.properties;

import dev.plumbline.inspectors.Panels;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.field.ItemKind;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** Brings the field of one key of the scene file into view, and makes it stand out for a moment. */
final class FieldFinder {
    private static final Duration FLASH = Duration.seconds(3);

    private FieldFinder() {}

    static void reveal(ScrollPane scroll, String key) {
        String selector = ItemKind.ALL.stream()
                .map(ItemKind::table)
                .filter(table -> table.keys().contains(key))
                .map(table -> "#" + Rows.id(table.field(key).label()))
                .findFirst()
                .orElse("#" + Rows.id(key));
        scroll.getContent().lookupAll(".section").forEach(Node::applyCss);
        scroll.applyCss();
        for (Node field : scroll.getContent().lookupAll(selector)) {
            List<Node> above = Stream.iterate(field, node -> !node.equals(scroll.getContent()), Node::getParent)
                    .toList();
            // A folded section hides its content without giving up its place.
            if (above.stream().allMatch(Node::isManaged) || above.stream().allMatch(Node::isVisible)) {
                above.stream()
                        .filter(TitledPane.class::isInstance)
                        .forEach(section -> ((TitledPane) section).setExpanded(true));
                show(scroll, (Region) field);
                return;
            }
        }
    }

    private static void show(ScrollPane scroll, Region field) {
        scroll.applyCss();
        scroll.layout();
        double y = scroll.getContent().sceneToLocal(field.localToScene(0, 0)).getY();
        double height = scroll.getViewportBounds().getHeight();
        double spare = scroll.getContent().getLayoutBounds().getHeight() - height;
        scroll.setVvalue(spare <= 0 ? 0 : Math.max(0, Math.min(1, (y - height / 3) / spare)));
        Panels.focus(field);
        Ui.mark(field, "sought", true);
        PauseTransition pause = new PauseTransition(FLASH);
        pause.setOnFinished(event -> Ui.mark(field, "sought", false));
        pause.play();
    }
}
