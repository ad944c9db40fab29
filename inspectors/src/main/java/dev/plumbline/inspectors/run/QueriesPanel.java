package dev.plumbline.inspectors.run;

import dev.plumbline.core.Response;
import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Why;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Glyph;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.why.Questioning;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Each query's touches and block at the tick under the cursor, the verdict on all else, and a search of the run. */
public final class QueriesPanel extends Panel {
    private static final int LEAST_ROWS = 5;

    /** The pixels that the search bar and the chosen query's hits, candidates and answer need. */
    private static final double DETAILS_HEIGHT = 310;

    private static final int NAMES_LISTED = 6;

    private final RowList<SceneQuery> list = new RowList<>("query-list", this::newRow, "boxed", Ui.FIRST_FOCUS);
    private final TextField search = Ui.named(Ui.growing(Ui.search("Name, kind or what it hits")), "query-search");
    private final ToggleButton wholeRun =
            Ui.toggle("queries-whole-run", "Whole run", "Search the queries of every tick", false);
    private final Label title = Ui.named(Ui.growing(Ui.label("", "heading")), "query-title");
    private final Label filter = Ui.named(Ui.note(""), "query-filter");
    private final Label empty = Ui.styled(Ui.note(""), "empty");
    private final Label unasked = Ui.named(Ui.note(""), "query-not-asked");
    private final HitList hits;
    private final QuerySearch spans;
    private final Questioning questioning;
    private final VBox details;
    private Selection seen = Selection.NONE;
    private Set<String> pending = Set.of();
    private String chosen = "";

    public QueriesPanel(Workbench workbench) {
        super(workbench, "queries");
        questioning = new Questioning(workbench, "query", "Why not…?");
        hits = new HitList(workbench);
        spans = new QuerySearch(workbench);
        list.onPick(query -> {
            chosen = query.id();
            workbench.select(chosen);
            refresh();
        });
        list.onOpen(query -> workbench.frameInViewport(List.of(query.id())));
        details = Ui.fields(Ui.line(title), filter, unasked, hits.node(), questioning.node());
        ScrollPane scroll = Ui.scrolling(Ui.page(spans.node(), list.node(), empty, details));
        scroll.setFitToHeight(true);
        Stream.of(questioning.node(), details, scroll).forEach(Ui::tall);
        root.heightProperty().addListener((property, before, now) -> fitList());
        root.getChildren().addAll(Ui.bar(search, wholeRun), scroll);
        Ui.whileShown(
                root,
                this::refresh,
                workbench.document(),
                workbench.selection(),
                workbench.playback().frame(),
                search.textProperty(),
                wholeRun.selectedProperty());
        Ui.whileShown(
                root,
                () -> spans.show(wholeRun.isSelected(), search.getText()),
                search.textProperty(),
                wholeRun.selectedProperty(),
                spans.changes());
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
            boolean asked = isAsked(query);
            glyph.setVisible(asked);
            outcome.setText(
                    !asked
                            ? "not asked"
                            : block != null
                                    ? block.body() + (touches > 0 ? " +" + touches : "")
                                    : touches > 0 ? Words.count(touches, "touch") : "nothing");
        });
    }

    /** The list of queries gets all the room that the details leave. */
    private void fitList() {
        int rows = Math.max(LEAST_ROWS, (int) ((root.getHeight() - DETAILS_HEIGHT) / Lists.ROW_HEIGHT));
        list.fitRows(rows);
        spans.reserveRows(rows - 1);
    }

    private void refresh() {
        Scene scene = workbench.scene();
        Frame frame = workbench.playback().frame().getValue();
        List<SceneQuery> all = Present.queries(scene, frame).stream()
                .sorted(Comparator.comparing(
                        query -> frame != null && !frame.queries().containsKey(query.id())))
                .toList();
        List<String> words = wholeRun.isSelected() ? List.of() : TextSearch.split(search.getText());
        List<SceneQuery> found = words.isEmpty()
                ? all
                : all.stream()
                        .filter(query -> words.stream().allMatch(word -> matches(query, word)))
                        .toList();
        Selection selection = workbench.selection().get();
        boolean newlySelected = !selection.equals(seen);
        seen = selection;
        if (newlySelected) {
            if (frame != null) {
                workbench.selectedMainBodies().stream()
                        .filter(id -> Present.isThing(scene, frame, id))
                        .findFirst()
                        .ifPresent(questioning::setOther);
            }
            pending = workbench.selectedWithParts();
        }
        // A query made from code is there only once the cursor has got to its tick.
        all.stream().map(Item::id).filter(pending::contains).findFirst().ifPresent(id -> {
            chosen = id;
            pending = Set.of();
        });
        Ui.show(empty, found.isEmpty());
        Ui.show(details, !found.isEmpty());
        Ui.show(list.node(), !found.isEmpty() && !wholeRun.isSelected());
        empty.setText(
                !all.isEmpty()
                        ? "No query matches at this tick."
                        : !workbench.playback().can(Run.Ability.EDIT)
                                ? "The game made no query at this tick."
                                : "The scene has no queries. Add one, or keep one from the probe tool.");
        list.show(found);
        fitList();
        if (found.isEmpty()) {
            hits.show("", null, false);
            questioning.refresh("");
            return;
        }
        int index = Math.max(0, found.stream().map(Item::id).toList().indexOf(chosen));
        list.setCursor(index);
        show(
                found.get(index),
                frame != null
                        && frame.codeQueries().containsKey(found.get(index).id()));
        if (newlySelected) {
            list.reveal(index);
            hits.pickAmong(selection);
        }
    }

    private void show(SceneQuery query, boolean fromCode) {
        boolean overlap = query.type() == SceneQuery.Type.OVERLAP;
        title.setText(query.id() + ": " + Words.of(query.type())
                + (overlap ? "" : " of " + Words.number(query.distance(), 2) + " m") + (fromCode ? ", from code" : ""));
        filter.setText(filterOf(query));
        Explanation notAsked = notAsked(query);
        unasked.setText(notAsked == null ? "" : Words.sentence(notAsked.text()));
        Ui.show(unasked, notAsked != null);
        Ui.show(hits.node(), notAsked == null);
        Ui.show(questioning.node(), notAsked == null);
        hits.show(query.id(), result(query), overlap);
        questioning.refresh(query.id());
    }

    private boolean isAsked(SceneQuery query) {
        return result(query) != null && notAsked(query) == null;
    }

    /** Null too for a query so new that the run has yet to hear of it. */
    private @Nullable Explanation notAsked(SceneQuery query) {
        Scene scene = workbench.playback().frameScene();
        Frame frame = workbench.playback().frame().getValue();
        return frame == null || Present.query(scene, frame, query.id()) == null
                ? null
                : Why.notAsked(scene, frame, query.id());
    }

    private boolean matches(SceneQuery query, String typed) {
        Frame.QueryResult result = result(query);
        return TextSearch.matches(query.id(), typed)
                || TextSearch.matches(Words.of(query.type()), typed)
                || (result != null
                        && HitList.inOrder(result).stream().anyMatch(hit -> TextSearch.matches(hit.body(), typed)));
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
