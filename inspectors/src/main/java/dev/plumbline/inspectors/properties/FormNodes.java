package dev.plumbline.inspectors.properties;

import dev.plumbline.inspectors.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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
        collect(form, Node::isManaged, found);
        return found;
    }

    private static void collect(Node node, Predicate<Node> wanted, List<Node> found) {
        found.add(node);
        if (node instanceof TitledPane section) {
            collect(section.getContent(), wanted, found);
        } else if (node instanceof Pane pane) {
            pane.getChildren().stream().filter(wanted).forEach(child -> collect(child, wanted, found));
        }
    }

    /** Makes its controls into plain readings, or into controls again. Sections still fold, and lists can be looked through. */
    static void lock(Node form, boolean locked) {
        Ui.mark(form, "locked", locked);
        List<Node> all = new ArrayList<>();
        collect(form, node -> true, all);
        for (Node node : all) {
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
