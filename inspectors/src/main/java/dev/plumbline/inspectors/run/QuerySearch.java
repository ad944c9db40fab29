package dev.plumbline.inspectors.run;

import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Study;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.text.Words;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The queries of the whole run that match some words. Picking one goes to its tick. */
final class QuerySearch {
    private final RowList<QueryHistory.Span> list = new RowList<>("query-spans", QuerySearch::newRow, "boxed");
    private final Label status = Ui.named(Ui.note(""), "query-spans-status");
    private final VBox box = Ui.fields(list.node(), status);
    private final Study<List<QueryHistory.Span>> study;
    private List<?> shownFor = List.of();

    QuerySearch(Workbench workbench) {
        study = new Study<>(workbench.playback());
        list.node().setPlaceholder(Ui.note("No query of the run matches."));
        list.onPick(span -> {
            workbench.playback().pauseAt(span.from());
            workbench.select(span.id());
        });
    }

    Region node() {
        return box;
    }

    void reserveRows(int rows) {
        list.reserveRows(rows);
    }

    ObservableValue<?> changes() {
        return study.answer();
    }

    private static RowList.Row<QueryHistory.Span> newRow() {
        Label ticks = Ui.label("", "ticks");
        Label name = Ui.growing(Ui.label("", "name"));
        Label outcome = Ui.growing(Ui.label("", "muted"));
        return new RowList.Row<>(Ui.line(ticks, name, outcome), span -> {
            ticks.setText(Words.ticks(span.from(), span.to()));
            name.setText(span.id() + (span.ofCharacter() ? " " + span.kind() : ""));
            outcome.setText(span.outcome());
        });
    }

    void show(boolean on, String typed) {
        Ui.show(box, on);
        if (!on) {
            study.stop();
            return;
        }
        study.ask("queries", QueryHistory::new);
        List<QueryHistory.Span> all = study.resultOr(List.of());
        if (!shownFor.equals(List.of(all, typed))) {
            shownFor = List.of(all, typed);
            List<String> words = TextSearch.split(typed);
            list.show(
                    words.isEmpty()
                            ? all
                            : all.stream().filter(span -> span.matches(words)).toList());
        }
        status.setText(study.status(Words.count(list.items().size(), "span") + " of ticks with the same hits"));
    }
}
