package dev.plumbline.inspectors.form;

import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.edit.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The layout of forms: labelled rows, columns and sections that fold. */
public final class Rows {

    private Rows() {}

    /** A label, a control and, after a refused change, the reason. Its id is "field-" and the label in lower case. */
    public static <V> Form<V> row(String label, String help, Form<V> control) {
        return row(label, "", help, control);
    }

    /** A row whose control has no room for its unit. */
    public static <V> Form<V> row(String label, String unit, String help, Form<V> control) {
        return explained(label, sink -> {
            Input<V> input = control.create(sink);
            Label name = Ui.tip(Ui.label(label, "field-label"), help);
            name.setLabelFor(input.node());
            if (!unit.isEmpty()) {
                name.setGraphic(Ui.label(unit, "unit"));
            }
            input.node().setMinWidth(0);
            input.node().setMaxWidth(Double.MAX_VALUE);
            input.node().setAccessibleHelp(help);
            HBox.setHgrow(input.node(), Priority.ALWAYS);
            return new Input<>(Ui.styled(new HBox(name, input.node()), "field-line"), input.show());
        });
    }

    /** A control as wide as the form, with the reason for a refused change under it. */
    public static <V> Form<V> explained(String label, Form<V> control) {
        String lowerCase = label.toLowerCase(Locale.ROOT);
        return sink -> {
            VBox box = Ui.styled(new VBox(), "field");
            box.setId(id(label));
            Label problem = Ui.problem();
            Consumer<String> explain = reason -> {
                problem.setText(reason);
                Ui.mark(box, "refused", !reason.isEmpty());
            };
            Input<V> input = control.create((stage, name, change) -> {
                try {
                    explain.accept("");
                    return sink.send(stage, name.isEmpty() ? "Change " + lowerCase : name, change);
                } catch (Refusal refusal) {
                    explain.accept(refusal.reason());
                    return false;
                }
            });
            box.getChildren().addAll(input.node(), problem);
            return new Input<>(box, values -> {
                explain.accept("");
                input.show().accept(values);
            });
        };
    }

    /** The id of the row with this label. */
    public static String id(String label) {
        return "field-" + label.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    @SafeVarargs
    public static <V> Form<V> column(Form<V>... forms) {
        List<Form<V>> parts = new ArrayList<>();
        for (Form<V> form : forms) {
            parts.add(form);
        }
        return column(parts);
    }

    public static <V> Form<V> column(List<Form<V>> parts) {
        return sink -> {
            List<Input<V>> inputs =
                    parts.stream().map(form -> form.create(sink)).toList();
            VBox box = Ui.fields();
            inputs.forEach(input -> box.getChildren().add(input.node()));
            return new Input<>(
                    box, values -> inputs.forEach(input -> input.show().accept(values)));
        };
    }

    public static <V> Form<V> section(String title, Form<V> content) {
        return section(title, true, content);
    }

    /** A section that starts folded, for what is seldom changed. */
    public static <V> Form<V> folded(String title, Form<V> content) {
        return section(title, false, content);
    }

    public static <V> Form<V> section(String title, boolean open, Form<V> content) {
        return sink -> {
            Input<V> input = content.create(sink);
            TitledPane pane = section(title, input.node());
            pane.setExpanded(open);
            return new Input<>(pane, input.show());
        };
    }

    /** A heading that folds its content away. Its id is "section-" and the title in lower case. */
    public static TitledPane section(String title, Node content) {
        TitledPane pane = Ui.styled(new TitledPane(title, content), "section");
        pane.setId("section-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        pane.setAnimated(false);
        pane.setMinHeight(Region.USE_PREF_SIZE);
        return pane;
    }

    /** A few words about the first value. */
    public static <V> Form<V> note(Function<V, String> text) {
        return sink -> {
            Label label = Ui.note("");
            return new Input<>(label, values -> label.setText(text.apply(values.get(0))));
        };
    }
}
