package dev.plumbline.inspectors.properties;

import dev.plumbline.inspectors.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Pane;

/** Goes through the nodes of a form, folded sections included. */
final class FormNodes {
    private static final String LOCKED = "plumbline.locked";

    private FormNodes() {}

    /** Those that the form has a place for now. */
    static List<Node> shown(Node form) {
        List<Node> found = new ArrayList<>();
        collect(form, found);
        return found;
    }

    private static void collect(Node node, List<Node> found) {
        found.add(node);
        if (node instanceof TitledPane section) {
            collect(section.getContent(), found);
        } else if (node instanceof Pane pane) {
            pane.getChildren().stream().filter(Node::isManaged).forEach(child -> collect(child, found));
        }
    }

    /** Makes its controls into plain readings, or into controls again. Sections still fold, and lists can be looked through. */
    static void lock(Node form, boolean locked) {
        Ui.mark(form, "locked", locked);
        for (Node node : shown(form)) {
            boolean control = node instanceof ButtonBase
                    || node instanceof TextInputControl
                    || node.getStyleClass().contains("number-field");
            if (locked
                    && control
                    && !node.isDisable()
                    && !node.disableProperty().isBound()) {
                node.getProperties().put(LOCKED, true);
                node.setDisable(true);
            } else if (!locked && node.hasProperties() && node.getProperties().remove(LOCKED) != null) {
                node.setDisable(false);
            }
        }
    }
}
