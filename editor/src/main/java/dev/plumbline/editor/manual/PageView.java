package dev.plumbline.editor.manual;

import dev.plumbline.inspectors.ui.Ui;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.jspecify.annotations.Nullable;

/** Lays a page out as controls, which take the editor's theme. */
final class PageView {
    /** A table's column is as wide as its longest cell, counted within these many letters. */
    private static final int NARROWEST = 6;

    private static final int WIDEST = 60;

    private final Page page;
    private final ObservableDoubleValue width;
    private final Consumer<String> follow;
    private final Map<String, Region> headings = new HashMap<>();
    private final VBox root;

    /** @param follow is given the destination of a link that is clicked */
    PageView(Page page, ObservableDoubleValue width, Consumer<String> follow) {
        this.page = page;
        this.width = width;
        this.follow = follow;
        root = Ui.named(blocks(page.document()), "manual-page");
    }

    Region node() {
        return root;
    }

    @Nullable
    Region heading(String anchor) {
        return headings.get(anchor);
    }

    private VBox blocks(Node parent) {
        VBox box = Ui.styled(new VBox(), "blocks");
        Page.children(parent).forEach(child -> box.getChildren().add(block(child)));
        return box;
    }

    private Region block(Node node) {
        if (node instanceof Heading heading) {
            Region title = Ui.styled(flow(node), "h" + Math.min(3, heading.getLevel()));
            headings.putIfAbsent(Page.anchorOf(Page.titleOf(node)), title);
            return title;
        } else if (node instanceof Paragraph) {
            return flow(node);
        } else if (node instanceof FencedCodeBlock code) {
            return listing(code.getLiteral());
        } else if (node instanceof IndentedCodeBlock code) {
            return listing(code.getLiteral());
        } else if (node instanceof ListBlock) {
            return list(node);
        }
        return node instanceof TableBlock ? table(node) : blocks(node);
    }

    private static Region listing(String code) {
        TextFlow text = Ui.styled(new TextFlow(Ui.styled(new Text(code.stripTrailing()), "words")), "listing");
        Region copy = Ui.iconButton("content-copy", "Copy", () -> Ui.copyToClipboard(code));
        return Ui.styled(new StackPane(text, copy), "listing-box");
    }

    private Region list(Node node) {
        VBox items = new VBox(4);
        for (Node item : Page.children(node)) {
            String mark = node instanceof OrderedList ? items.getChildren().size() + 1 + "." : "•";
            items.getChildren().add(new HBox(8, Ui.whole(new Label(mark)), Ui.growing(blocks(item))));
        }
        return items;
    }

    private Region table(Node node) {
        GridPane grid = Ui.styled(new GridPane(), "table");
        List<List<Node>> rows = Page.children(node).stream()
                .flatMap(part -> Page.children(part).stream())
                .map(Page::children)
                .toList();
        int[] letters = new int[rows.get(0).size()];
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < letters.length; column++) {
                Node cell = rows.get(row).get(column);
                TextFlow flow = Ui.styled(flow(cell), ((TableCell) cell).isHeader() ? "head" : "entry");
                int length = flow.getChildren().stream()
                        .mapToInt(part ->
                                part instanceof Text text ? text.getText().length() : 0)
                        .sum();
                letters[column] = Math.max(letters[column], NARROWEST + Math.min(WIDEST, length));
                grid.add(flow, column, row);
            }
        }
        double all = Arrays.stream(letters).sum();
        for (int count : letters) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * count / all);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private TextFlow flow(Node parent) {
        TextFlow flow = Ui.styled(new TextFlow(), "flow");
        flow.getChildren().addAll(inlines(parent));
        return flow;
    }

    private List<javafx.scene.Node> inlines(Node parent) {
        List<javafx.scene.Node> parts = new ArrayList<>();
        Page.children(parent).forEach(child -> inline(child).forEach(parts::add));
        return parts;
    }

    private Stream<javafx.scene.Node> inline(Node node) {
        if (node instanceof org.commonmark.node.Text text) {
            return words(text.getLiteral());
        } else if (node instanceof Code code) {
            return words(code.getLiteral()).map(part -> Ui.styled(part, "literal"));
        } else if (node instanceof HtmlInline html) {
            return words(html.getLiteral());
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return words(node instanceof SoftLineBreak ? " " : "\n");
        } else if (node instanceof org.commonmark.node.Image image) {
            return picture(image);
        }
        List<javafx.scene.Node> parts = inlines(node);
        for (javafx.scene.Node part : parts) {
            if (node instanceof Link link) {
                Ui.styled(part, "link").setPickOnBounds(false);
                part.setOnMouseClicked(event -> follow.accept(link.getDestination()));
            } else if (node instanceof StrongEmphasis || node instanceof Emphasis) {
                Ui.styled(part, node instanceof Emphasis ? "slanted" : "strong");
            }
        }
        return parts.stream();
    }

    private static Stream<javafx.scene.Node> words(String text) {
        return Stream.of(Ui.styled(new Text(text), "words"));
    }

    /** Only a file is shown, and for a picture on the web or a missing one its description. */
    private Stream<javafx.scene.Node> picture(org.commonmark.node.Image source) {
        Image image = source.getDestination().contains(":")
                ? null
                : new Image(page.file()
                        .resolveSibling(source.getDestination())
                        .toUri()
                        .toString());
        if (image == null || image.isError()) {
            return inlines(source).stream();
        }
        ImageView view = new ImageView(image);
        view.setPreserveRatio(true);
        view.fitWidthProperty().bind(width);
        return Stream.of(view);
    }
}
