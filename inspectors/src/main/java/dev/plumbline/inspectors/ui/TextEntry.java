package dev.plumbline.inspectors.ui;

import java.util.function.Predicate;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A text field that hands over what was typed on Enter or on leaving, and takes it back on Esc. */
public final class TextEntry {
    private final TextField field = new TextField();
    private final Predicate<String> accept;
    private final Runnable cancel;
    private String shown = "";

    /** The typed text stays in the field if {@code accept} refuses it. */
    public TextEntry(Predicate<String> accept, Runnable cancel) {
        this.accept = accept;
        this.cancel = cancel;
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                commit();
            }
        });
    }

    public TextField field() {
        return field;
    }

    public void show(String text, String prompt) {
        field.setPromptText(prompt);
        shown = text;
        if (isEdited()) {
            field.setText(text);
            if (field.isFocused()) {
                field.selectAll();
            }
        }
    }

    public boolean isEdited() {
        return !field.getText().equals(shown);
    }

    public boolean commit() {
        if (!isEdited()) {
            return true;
        }
        String typed = field.getText();
        // Put back first: accepting may take the focus away, which must not hand the text over twice.
        field.setText(shown);
        boolean accepted = accept.test(typed);
        if (!accepted) {
            field.setText(typed);
            field.selectAll();
        }
        return accepted;
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            if (commit()) {
                leave();
            }
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            field.setText(shown);
            cancel.run();
            leave();
            event.consume();
        }
    }

    /** Gives up the caret, so that the editor's shortcuts work again. Tab goes on from here. */
    private void leave() {
        if (field.isFocused() && field.getParent() != null) {
            field.getParent().requestFocus();
        }
    }
}
