package dev.plumbline.inspectors.run;

import dev.plumbline.core.Response;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Glyph;
import dev.plumbline.inspectors.ui.Pointing;
import dev.plumbline.inspectors.ui.Readout;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One query's touches and then its block, with the figures of the picked one. */
final class HitList {
    private static final int MOST_ROWS = 6;

    private final RowList<Frame.QueryHit> list = new RowList<>("hits", this::newRow, "boxed");
    private final Readout figures = new Readout();
    private final Label empty = Ui.note("");
    private final Label overflow =
            Ui.styled(Ui.note("More was touched than max touches allows. These are the nearest."), "warning");
    private final VBox box = Ui.fields(list.node(), overflow, figures.node());
    private final Pointing pointing;
    private Frame.@Nullable QueryResult result;
    private String query = "";
    /** The picked row stays with its body while other hits come and go. */
    private String picked = "";

    private boolean overlap;

    HitList(Workbench workbench) {
        pointing = new Pointing(workbench, box);
        list.node().setPlaceholder(empty);
        figures.node().setId("hit-figures");
        list.onCursor(() -> {
            Frame.QueryHit hit = list.current();
            picked = hit == null ? "" : hit.body();
            pointing.take(showPicked());
        });
        list.onOpen(hit -> {
            workbench.select(hit.body());
            workbench.frameInViewport(List.of(hit.body()));
        });
    }

    static List<Frame.QueryHit> inOrder(Frame.QueryResult result) {
        return Stream.concat(result.touches().stream(), Stream.ofNullable(result.block()))
                .toList();
    }

    Region node() {
        return box;
    }

    void show(String id, Frame.@Nullable QueryResult shown, boolean isOverlap) {
        picked = id.equals(query) ? picked : "";
        query = id;
        result = shown;
        overlap = isOverlap;
        empty.setText(shown == null ? "It was not asked at this tick." : "It meets nothing at this tick.");
        Ui.show(overflow, shown != null && shown.overflow());
        list.show(shown == null ? List.of() : inOrder(shown));
        list.fitRows(MOST_ROWS);
        pointing.follow(showPicked());
    }

    /** Picks the row of a body that was selected in the viewport, or none. */
    void pickAmong(Selection selection) {
        picked = list.items().stream()
                .map(Frame.QueryHit::body)
                .filter(selection::contains)
                .findFirst()
                .orElse("");
        pointing.follow(showPicked());
        if (list.cursor() >= 0) {
            list.reveal(list.cursor());
        }
    }

    private RowList.Row<Frame.QueryHit> newRow() {
        Region glyph = Glyph.of(Response.TOUCH);
        Label response = Ui.label("", "response");
        Label body = Ui.growing(Ui.label("", "name"));
        Label distance = Ui.whole(Ui.label("", "figure"));
        return new RowList.Row<>(Ui.line(glyph, response, body, distance), hit -> {
            Glyph.set(glyph, responseOf(hit));
            response.setText(Words.of(responseOf(hit)));
            body.setText(hit.body());
            distance.setText(overlap ? "" : hit.startedInside() ? "inside" : Words.metres(hit.distance(), 2));
        });
    }

    private Response responseOf(Frame.QueryHit hit) {
        return result != null && hit.equals(result.block()) ? Response.BLOCK : Response.TOUCH;
    }

    private Highlight showPicked() {
        list.setCursor(list.items().stream().map(Frame.QueryHit::body).toList().indexOf(picked));
        Frame.QueryHit hit = list.current();
        figures.show(hit == null || overlap ? Map.of() : figuresOf(hit));
        return hit == null
                ? Highlight.NONE
                : new Highlight(
                        Words.of(responseOf(hit)) + " " + hit.body(),
                        List.of(hit.body()),
                        overlap ? List.of() : List.of(hit.point()),
                        hit.normal());
    }

    private static Map<String, String> figuresOf(Frame.QueryHit hit) {
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("Point", Words.coordinates(hit.point(), "m"));
        figures.put("Normal", Words.coordinates(hit.normal(), ""));
        figures.put("Distance", Words.metres(hit.distance(), 4));
        figures.put("Fraction", Words.fixed(hit.fraction(), 4));
        if (hit.startedInside()) {
            figures.put("Started inside", hit.depth() > 0 ? Words.fixed(hit.depth(), 4) + " m deep" : "yes");
        }
        if (hit.child() >= 0) {
            figures.put("Part", String.valueOf(hit.child()));
        }
        if (hit.triangle() >= 0) {
            figures.put("Triangle", String.valueOf(hit.triangle()));
        }
        return figures;
    }
}
