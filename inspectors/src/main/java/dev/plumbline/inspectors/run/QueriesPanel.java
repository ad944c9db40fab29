package dev.plumbline.inspectors.run;

import dev.plumbline.core.Response;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Glyph;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Words;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.SceneQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Each query's touches and block at the tick under the cursor. */
public final class QueriesPanel {
    private static final int VISIBLE_QUERIES = 4;
    private static final int NAMES_LISTED = 6;

    private final Workbench workbench;
    private final VBox root = Ui.panel("queries");
    private final RowList<SceneQuery> list = new RowList<>(this::newRow);
    private final TextField search = Ui.named(Ui.growing(Ui.search("Name, kind or what it hits")), "query-search");
    private final HBox searchBar = Ui.bar(search);
    private final Label title = Ui.named(Ui.growing(Ui.label("", "heading")), "query-title");
    private final Label filter = Ui.named(Ui.note(""), "query-filter");
    private final Label empty = Ui.styled(Ui.note(""), "empty");
    private final HitList hits;
    private final VBox content;
    private Selection seen = Selection.NONE;
    private String chosen = "";

    public QueriesPanel(Workbench workbench) {
        this.workbench = workbench;
        hits = new HitList(workbench);
        list.node().setId("query-list");
        list.node().getStyleClass().addAll("boxed", Ui.FIRST_FOCUS);
        list.onCursor(() -> {
            SceneQuery query = list.current();
            if (query != null) {
                chosen = query.id();
                workbench.selection().set(Selection.of(chosen));
                refresh();
            }
        });
        list.onOpen(query -> workbench.frameInViewport(List.of(query.id())));
        VBox.setVgrow(hits.node(), Priority.ALWAYS);
        content = Ui.styled(new VBox(list.node(), Ui.line(title), filter, hits.node()), "fields", "page");
        VBox.setVgrow(content, Priority.ALWAYS);
        root.getChildren().addAll(searchBar, empty, content);
        Ui.whileShown(
                root,
                this::refresh,
                workbench.document(),
                workbench.selection(),
                workbench.playback().frame(),
                search.textProperty());
    }

    public Region node() {
        return root;
    }

    private RowList.Row<SceneQuery> newRow() {
        Label name = Ui.growing(Ui.label("", "name"));
        Label outcome = Ui.growing(Ui.label("", "muted"));
        Region glyph = Glyph.of(Response.IGNORE);
        return new RowList.Row<>(Ui.line(name, glyph, outcome), query -> {
            Frame.QueryResult result = result(query);
            Frame.QueryHit block = result == null ? null : result.block();
            int touches = result == null ? 0 : result.touches().size();
            name.setText(query.id());
            Glyph.set(glyph, block != null ? Response.BLOCK : touches > 0 ? Response.TOUCH : Response.IGNORE);
            outcome.setText(
                    block != null
                            ? block.body() + (touches > 0 ? " +" + touches : "")
                            : touches > 0 ? Words.count(touches, "touch") : "nothing");
        });
    }

    private void refresh() {
        Items<SceneQuery> all = workbench.document().getValue().queries();
        boolean many = all.size() > VISIBLE_QUERIES;
        String typed = many ? search.getText().strip() : "";
        List<SceneQuery> found = typed.isEmpty()
                ? all
                : all.stream().filter(query -> matches(query, typed)).toList();
        Selection selection = workbench.selection().get();
        boolean newlySelected = !selection.equals(seen);
        seen = selection;
        if (newlySelected) {
            selection.ids().stream().filter(all::has).findFirst().ifPresent(id -> chosen = id);
        }
        int index = Math.max(
                0,
                IntStream.range(0, found.size())
                        .filter(i -> found.get(i).id().equals(chosen))
                        .findFirst()
                        .orElse(0));
        Ui.show(searchBar, many);
        Ui.show(empty, found.isEmpty());
        Ui.show(content, !found.isEmpty());
        empty.setText(
                all.isEmpty()
                        ? "The scene has no queries. Add one, or keep one from the probe tool."
                        : "No query matches at this tick.");
        list.show(found);
        list.fitRows(VISIBLE_QUERIES);
        if (found.isEmpty()) {
            hits.show("", null, false);
            return;
        }
        SceneQuery query = found.get(index);
        list.setCursor(index);
        boolean overlap = query.type() == SceneQuery.Type.OVERLAP;
        title.setText(query.id() + ": " + Words.of(query.type())
                + (overlap ? "" : " of " + Words.number(query.distance(), 2) + " m"));
        filter.setText(filterOf(query));
        hits.show(query.id(), result(query), overlap);
        if (newlySelected) {
            list.reveal(index);
            hits.pickAmong(selection);
        }
    }

    private boolean matches(SceneQuery query, String typed) {
        Frame.QueryResult result = result(query);
        return Words.matches(query.id(), typed)
                || Words.matches(Words.of(query.type()), typed)
                || (result != null
                        && HitList.inOrder(result).stream().anyMatch(hit -> Words.matches(hit.body(), typed)));
    }

    private Frame.@Nullable QueryResult result(SceneQuery query) {
        Frame frame = workbench.playback().frame().getValue();
        return frame == null ? null : frame.queries().get(query.id());
    }

    private static String filterOf(SceneQuery query) {
        List<String> parts = new ArrayList<>();
        List<String> mask = query.mask();
        parts.add(query.layer() == null ? "No layer" : "Layer " + query.layer());
        parts.add(
                mask == null
                        ? "meets all layers"
                        : mask.isEmpty() ? "meets no layer" : "meets " + Words.some(mask, NAMES_LISTED));
        if (!query.touch().isEmpty()) {
            parts.add("only touches " + Words.some(query.touch(), NAMES_LISTED));
        }
        List<String> ignored = Stream.concat(Stream.ofNullable(query.attach()), query.ignore().stream())
                .distinct()
                .toList();
        if (!ignored.isEmpty()) {
            parts.add("ignores " + Words.some(ignored, NAMES_LISTED));
        }
        parts.add("sensors: " + Words.of(query.sensors()));
        return String.join(" · ", parts);
    }
}
