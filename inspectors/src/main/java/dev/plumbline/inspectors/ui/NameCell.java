package dev.plumbline.inspectors.ui;

import dev.plumbline.scene.edit.Refusal;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The name in a row of a list, which turns into a text field while it is being renamed. */
public final class NameCell {
    private final Label label = Ui.label("", "name");
    private final StackPane box = Ui.growing(Ui.styled(new StackPane(label), "name-cell"));
    private final Session session;

    /** The one text field that all the rows of a list share. */
    public static final class Session {
        private final TextField field;
        private final TextEntry entry;
        private final Label problem = Ui.problem();
        private final BiConsumer<String, String> rename;
        private final RowList<?> list;
        private @Nullable String name;

        /** {@code rename} takes the old name and the typed one, and may throw a {@link Refusal}. */
        public Session(RowList<?> list, BiConsumer<String, String> rename) {
            this.list = list;
            this.rename = rename;
            entry = new TextEntry(this::accept, () -> problem.setText(""));
            field = Ui.styled(entry.field(), "rename");
            field.focusedProperty().addListener((property, was, focused) -> {
                if (!focused) {
                    end();
                }
            });
        }

        /** Where a refused name is explained. */
        public Label problem() {
            return problem;
        }

        /** The row must be in view, or be scrolled there before the next layout. */
        public void begin(String current) {
            problem.setText("");
            list.node().layout();
            name = current;
            entry.show(current, "");
            list.refill();
            field.applyCss();
            field.requestFocus();
            field.selectAll();
        }

        private boolean accept(String typed) {
            try {
                problem.setText("");
                if (name != null) {
                    rename.accept(name, typed);
                }
                end();
                return true;
            } catch (Refusal refusal) {
                problem.setText(refusal.reason());
                return false;
            }
        }

        private void end() {
            if (name != null) {
                name = null;
                if (list.node().isFocusWithin()) {
                    list.node().requestFocus();
                }
                list.refill();
            }
        }
    }

    public NameCell(Session session) {
        this.session = session;
    }

    public Node node() {
        return box;
    }

    /** With {@code renamable} false, the name is only a heading. */
    public void show(String name, boolean renamable) {
        label.setText(name);
        boolean editing = renamable && name.equals(session.name);
        label.setVisible(!editing);
        if (!editing) {
            box.getChildren().remove(session.field);
        } else if (!box.getChildren().contains(session.field)) {
            box.getChildren().add(session.field);
        }
    }
}
