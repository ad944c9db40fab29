package dev.plumbline.inspectors.conditions;

import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.condition.Completer;
import dev.plumbline.scene.condition.Vocabulary;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.jspecify.annotations.Nullable;

/** A text field for a condition. It offers the next word, and selects the place of a mistake. */
final class ConditionField {
    private static final int VISIBLE_WORDS = 8;

    private final TextField field = Ui.growing(Ui.styled(new TextField(), "code"));
    private final Label problem = Ui.problem();
    private final Popup popup = new Popup();
    private final RowList<String> words = new RowList<>(() -> {
        Label word = Ui.label("", "code");
        return new RowList.Row<>(Ui.line(word), word::setText);
    });
    private final Workbench workbench;
    private final BooleanSupplier strict;
    private final Consumer<Condition> accept;
    private int wordStart;
    private boolean quiet;

    /** Whether the text has changed since it was last read. On a busy machine, Enter can overtake the offer for a key. */
    private boolean unread;

    /**
     * @param strict whether an id that the scene lacks is a mistake
     * @param accept takes the condition on Enter, and may throw a {@link Refusal}
     */
    ConditionField(Workbench workbench, BooleanSupplier strict, Consumer<Condition> accept) {
        this.workbench = workbench;
        this.strict = strict;
        this.accept = accept;
        field.setPromptText("touching(crate, floor) and crate.speed > 2");
        field.setAccessibleText("Condition");
        field.textProperty().addListener((property, before, now) -> {
            problem.setText("");
            if (!quiet) {
                // The caret moves after the text has changed.
                unread = true;
                Platform.runLater(() -> {
                    if (unread) {
                        offer();
                    }
                });
            }
        });
        field.focusedProperty().addListener((property, before, now) -> popup.hide());
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        words.node().setId("completions");
        words.onClick(this::complete);
        VBox content = Ui.styled(new VBox(words.node()), "panel", "drop-down");
        content.setPrefWidth(240);
        popup.getContent().add(content);
        popup.setAutoHide(true);
        popup.setHideOnEscape(false);
        popup.setConsumeAutoHidingEvents(false);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
    }

    TextField field() {
        return field;
    }

    Label problem() {
        return problem;
    }

    void setText(String text) {
        quiet = true;
        field.setText(text);
        field.end();
        quiet = false;
    }

    /** What is typed, or else null, with the mistake selected and explained. */
    @Nullable
    Condition read() {
        unread = false;
        popup.hide();
        try {
            return strict.getAsBoolean()
                    ? Condition.parse(field.getText(), sceneAtCursor())
                    : Condition.parse(field.getText());
        } catch (ConditionException mistake) {
            field.requestFocus();
            field.selectRange(mistake.start(), mistake.end());
            problem.setText(sentence(mistake));
            return null;
        }
    }

    static String sentence(ConditionException mistake) {
        return Words.sentence(Words.capital(String.valueOf(mistake.getMessage())));
    }

    private Scene sceneAtCursor() {
        return Present.vocabulary(
                workbench.scene(), workbench.playback().frame().getValue());
    }

    private void offer() {
        if (!field.isFocused() || !problem.getText().isEmpty()) {
            return;
        }
        Frame frame = workbench.playback().frame().getValue();
        Condition.Completions next = Completer.complete(
                field.getText(0, field.getCaretPosition()),
                new Vocabulary(
                        sceneAtCursor(),
                        frame == null ? List.of() : frame.values().keySet()));
        wordStart = next.start();
        if (next.words().isEmpty()
                || next.words().equals(List.of(field.getText(wordStart, field.getCaretPosition())))) {
            popup.hide();
            return;
        }
        Text typed = new Text(field.getText(0, wordStart));
        typed.setFont(field.getFont());
        Point2D corner = field.localToScreen(Math.min(typed.getLayoutBounds().getWidth(), field.getWidth()), -2);
        words.show(next.words());
        words.fitRows(VISIBLE_WORDS);
        words.setCursor(-1);
        popup.show(field, corner.getX(), corner.getY());
    }

    private void key(KeyEvent event) {
        KeyCode code = event.getCode();
        if (popup.isShowing() && (code == KeyCode.UP || code == KeyCode.DOWN)) {
            words.setCursor(Math.floorMod(
                    code == KeyCode.UP ? Math.max(0, words.cursor()) - 1 : words.cursor() + 1,
                    words.items().size()));
            words.reveal(words.cursor());
        } else if (popup.isShowing() && (code == KeyCode.TAB || (code == KeyCode.ENTER && words.cursor() >= 0))) {
            complete();
        } else if (popup.isShowing() && code == KeyCode.ESCAPE) {
            popup.hide();
        } else if (code == KeyCode.DOWN || (code == KeyCode.SPACE && event.isControlDown())) {
            offer();
        } else if (code == KeyCode.ENTER) {
            Condition condition = read();
            if (condition != null) {
                Ui.attempt(problem, () -> accept.accept(condition));
            }
        } else {
            return;
        }
        event.consume();
    }

    private void complete() {
        int caret = field.getCaretPosition();
        field.replaceText(Math.min(wordStart, caret), caret, words.items().get(Math.max(0, words.cursor())));
    }
}
