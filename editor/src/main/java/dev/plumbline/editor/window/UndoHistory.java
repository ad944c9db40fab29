package dev.plumbline.editor.window;

import dev.plumbline.editor.history.Session;
import dev.plumbline.inspectors.ui.Ui;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** The Edit menu's list of steps, which goes to any of them at once. */
final class UndoHistory {
    private static final int MOST_UNDONE = 8;
    private static final int MOST_DONE = 16;

    private UndoHistory() {}

    static void listIn(Menu edit, Session session) {
        Menu history = new Menu("History");
        edit.getItems().add(2, history);
        edit.addEventHandler(Menu.ON_SHOWING, event -> {
            // The list's own opening comes here too.
            if (edit.equals(event.getTarget())) {
                history.getItems().setAll(items(session));
                history.setDisable(history.getItems().size() < 2);
            }
        });
    }

    /** Latest first. The one that is ticked is the document's present state. */
    private static List<MenuItem> items(Session session) {
        List<String> names =
                new ArrayList<>(session.redoable().limit(MOST_UNDONE).toList());
        Collections.reverse(names);
        int present = names.size();
        names.addAll(Stream.concat(session.undoable(), Stream.of("As opened"))
                .limit(MOST_DONE)
                .toList());
        List<MenuItem> items = new ArrayList<>();
        for (String name : names) {
            int back = items.size() - present;
            Runnable step = back > 0 ? session::undo : session::redo;
            items.add(Ui.check(
                    name, back == 0, () -> IntStream.range(0, Math.abs(back)).forEach(i -> step.run())));
        }
        return items;
    }
}
