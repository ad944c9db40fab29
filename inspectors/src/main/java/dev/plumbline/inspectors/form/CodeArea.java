package dev.plumbline.inspectors.form;

import dev.plumbline.inspectors.ui.Keyboard;
import dev.plumbline.inspectors.ui.Ui;
import java.util.List;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Several lines of text, handed over on Ctrl+Enter or on leaving. Tab leaves, so that it traps no keyboard. */
final class CodeArea {
    private final TextArea area = Ui.styled(new TextArea(), "code");
    private final String prompt;
    private final Sink<String> sink;
    private String shown = "";

    CodeArea(String prompt, Sink<String> sink) {
        this.prompt = prompt;
        this.sink = sink;
        area.setWrapText(true);
        area.setPrefRowCount(4);
        area.setPrefColumnCount(1);
        Ui.tip(area, "JSON. " + Keyboard.SHORTCUT + "+Enter or leaving the box applies it, and Esc takes it back.");
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        area.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                commit();
            }
        });
    }

    Input<String> input() {
        return new Input<>(area, this::show);
    }

    private void show(List<String> values) {
        boolean mixed = Input.mixed(values);
        area.setPromptText(mixed ? Input.MIXED : prompt);
        shown = mixed ? "" : values.get(0);
        if (!area.getText().equals(shown)) {
            area.setText(shown);
        }
    }

    private void commit() {
        String typed = area.getText();
        if (!typed.equals(shown)) {
            sink.commit(old -> typed);
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
            commit();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            area.setText(shown);
            sink.cancel();
        } else if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
            // A text area moves the focus on Ctrl+Tab.
            area.fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
        } else {
            return;
        }
        event.consume();
    }
}
