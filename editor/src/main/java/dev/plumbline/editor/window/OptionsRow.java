package dev.plumbline.editor.window;

import dev.plumbline.editor.model.Notices;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.script.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * The row above the viewport that holds the options of the tool in hand. Its height is fixed, so a change of tool moves
 * nothing. Options that do not fit go under an arrow.
 */
final class OptionsRow {
    private static final double FIELD_WIDTH = 66;

    private final ToolBar bar = Ui.named(new ToolBar(), "tool-options");
    private final List<Options> all = new ArrayList<>();
    private final Buttons buttons;
    private final Notices notices;
    private final Node viewport;

    private record Options(BooleanSupplier shown, List<Node> nodes) {}

    OptionsRow(Buttons buttons, Notices notices, Node viewport) {
        this.buttons = buttons;
        this.notices = notices;
        this.viewport = viewport;
        bar.setMinWidth(0);
        buttons.onRefresh(this::refresh);
    }

    Region node() {
        return bar;
    }

    /** Adds controls that are shown while a condition holds. The condition must not depend on the selection. */
    void add(BooleanSupplier shown, Node... nodes) {
        all.add(new Options(shown, List.of(nodes)));
    }

    /** A number that is typed or dragged. {@code set} may clamp it, or throw a {@link Refusal} for the status bar. */
    Node number(String id, String label, String help, Unit unit, Supplier<Double> get, Consumer<Double> set) {
        return field(id, label, help, Controls.number(unit), new Setting<>(get, set));
    }

    /** The same for a whole number. */
    Node count(String id, String label, String help, Supplier<Integer> get, Consumer<Integer> set) {
        return field(id, label, help, Controls.count(), new Setting<>(get, set));
    }

    /** The same for a word. */
    Node text(String id, String label, String help, Supplier<String> get, Consumer<String> set) {
        return field(id, label, help, Controls.text(""), new Setting<>(get, set));
    }

    private <V> Node field(String id, String label, String help, Form<V> form, Setting<V> setting) {
        Input<V> input = form.create(setting);
        setting.show = input.show();
        buttons.onRefresh(setting::refresh);
        input.node().setPrefWidth(FIELD_WIDTH);
        HBox field = Ui.styled(new HBox(Ui.tip(new Label(label), help), Ui.named(input.node(), id)), "panel", "option");
        // The tools' keys work again as soon as the number is in.
        field.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                viewport.requestFocus();
            }
        });
        return field;
    }

    private void refresh() {
        List<Node> wanted = all.stream()
                .filter(options -> options.shown().getAsBoolean())
                .flatMap(options -> options.nodes().stream())
                .toList();
        if (!wanted.equals(bar.getItems())) {
            if (bar.isFocusWithin()) {
                viewport.requestFocus();
            }
            bar.getItems().setAll(wanted);
        }
    }

    /** Carries a field's changes to a tool's setting, and the setting back. */
    private final class Setting<V> implements Sink<V> {
        private final Supplier<V> get;
        private final Sink<V> sink;
        private Consumer<List<V>> show = values -> {};
        private @Nullable V shown;

        Setting(Supplier<V> get, Consumer<V> set) {
            this.get = get;
            sink = new SettingSink<>(get, set);
        }

        @Override
        public boolean send(Stage stage, String name, UnaryOperator<V> change) {
            try {
                sink.send(stage, name, change);
            } catch (Refusal refusal) {
                notices.complain(refusal.reason());
                return false;
            }
            shown = null;
            buttons.refresh();
            return true;
        }

        void refresh() {
            V value = get.get();
            if (!value.equals(shown)) {
                shown = value;
                show.accept(List.of(value));
            }
        }
    }
}
