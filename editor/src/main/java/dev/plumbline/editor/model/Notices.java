package dev.plumbline.editor.model;

import dev.plumbline.scene.edit.Refusal;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What the status bar tells the user about the last thing that they asked for. */
public final class Notices {
    private final ObjectProperty<Notice> notice = new SimpleObjectProperty<>(new Notice("", false));

    /** A sentence for the user: what was done, or why it could not be. */
    public record Notice(String text, boolean problem) {}

    /** Runs something that the user asked for. If it is refused, the user is told why. */
    public void attempt(Runnable action) {
        try {
            action.run();
        } catch (Refusal refusal) {
            complain(refusal.reason());
        }
    }

    public void say(String text) {
        notice.set(new Notice(text, false));
    }

    public void complain(String text) {
        notice.set(new Notice(text, true));
    }

    public ObservableValue<Notice> latest() {
        return notice;
    }
}
