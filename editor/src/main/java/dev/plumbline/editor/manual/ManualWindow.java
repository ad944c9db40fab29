package dev.plumbline.editor.manual;

import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The manual, with its pages on the left and a search through all of them. */
public final class ManualWindow {
    /** In pixels. */
    private static final double WIDTH = 1060;

    private static final double HEIGHT = 760;
    private static final double CONTENTS_WIDTH = 250;
    private static final double MARGINS = 80;

    private final List<Page> pages;
    private final Stage stage = new Stage();
    private final ScrollPane scroll = Ui.named(Ui.scrolling(new Region()), "manual-scroll");
    private final TextField search = Ui.named(Ui.growing(Ui.search("Search the manual")), "manual-search");
    private final RowList<Entry> contents = new RowList<>("manual-contents", ManualWindow::newRow);
    private final Label notice = Ui.named(Ui.styled(Ui.note(""), "banner"), "manual-notice");
    private final Deque<Place> visited = new ArrayDeque<>();
    private final Button back = Ui.tool("manual-back", "arrow-left", "Back   Alt+Left", this::goBack);

    private record Place(Path file, String anchor) {}

    private record Entry(String title, String page, Place place) {}

    /** Reads the pages in a folder. */
    public ManualWindow(Path folder, Window owner, List<String> stylesheets) throws IOException {
        pages = Page.readAll(folder);
        VBox left = Ui.panel("manual-index");
        left.getChildren().addAll(Ui.bar(back, search), Ui.tall(contents.node()));
        left.setPrefWidth(CONTENTS_WIDTH);
        VBox right = Ui.panel("manual");
        right.getChildren().addAll(Ui.tall(scroll), notice);
        BorderPane root = new BorderPane(right, null, null, null, left);
        contents.node().setPlaceholder(Ui.note("No page has these words."));
        contents.onPick(entry -> go(entry.place()));
        search.textProperty().addListener((property, before, now) -> list());
        search.setOnAction(event -> contents.items().stream().findFirst().ifPresent(first -> go(first.place())));
        root.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                stage.close();
            } else if (event.getCode() == KeyCode.LEFT && event.isAltDown()) {
                back.fire();
            }
        });
        stage.initOwner(owner);
        stage.setTitle("Plumbline manual");
        stage.setScene(new Scene(root, Math.min(WIDTH, owner.getWidth()), Math.min(HEIGHT, owner.getHeight())));
        stage.getScene().getStylesheets().addAll(stylesheets);
        list();
    }

    public void onClosed(Runnable listener) {
        stage.setOnHidden(event -> listener.run());
    }

    public void show(Path page) {
        stage.show();
        stage.toFront();
        go(new Place(page, ""));
        search.requestFocus();
    }

    private static RowList.Row<Entry> newRow() {
        Label title = Ui.label("", "name");
        Label page = Ui.growing(Ui.label("", "muted"));
        return new RowList.Row<>(Ui.line(title, page), entry -> {
            title.setText(entry.title());
            page.setText(entry.page());
        });
    }

    /** The pages, or else the sections that have the typed words, those with them in their heading first. */
    private void list() {
        String typed = search.getText().strip();
        contents.show(pages.stream()
                .flatMap(page -> page.sections().stream()
                        .filter(section -> TextSearch.matchesAll(section.words(), typed))
                        .limit(typed.isEmpty() ? 1 : Long.MAX_VALUE)
                        .map(section -> new Entry(
                                section.title(),
                                section.title().equals(page.title()) ? "" : page.title(),
                                new Place(page.file(), section.anchor()))))
                .sorted(Comparator.comparing(entry -> !TextSearch.matchesAll(entry.title(), typed)))
                .toList());
        contents.setCursor(-1);
    }

    private void follow(Path from, String destination) {
        String[] parts = (destination + "#").split("#", -1);
        if (destination.contains(":")) {
            Ui.copyToClipboard(destination);
            tell("That page is on the web. Its address has been copied: " + destination);
            return;
        }
        Path file = parts[0].isEmpty() ? from : from.resolveSibling(parts[0]).normalize();
        if (Page.isPage(file)) {
            go(new Place(file, parts[1]));
        } else {
            tell("That is no page of the manual. In a checkout, it is " + file);
        }
    }

    private void tell(String text) {
        notice.setText(text);
        Ui.show(notice, !text.isEmpty());
    }

    private void goBack() {
        visited.pop();
        go(visited.pop());
    }

    private void go(Place place) {
        PageView view;
        try {
            view = new PageView(
                    Page.read(place.file()),
                    Bindings.max(1.0, scroll.widthProperty().subtract(MARGINS)),
                    destination -> follow(place.file(), destination));
        } catch (IOException e) {
            tell(place.file() + " cannot be read.");
            return;
        }
        visited.push(place);
        back.setDisable(visited.size() < 2);
        tell("");
        scroll.setContent(view.node());
        scroll.getParent().applyCss();
        scroll.getScene().getRoot().layout();
        Region heading = view.heading(place.anchor());
        double hidden = view.node().getHeight() - scroll.getViewportBounds().getHeight();
        scroll.setVvalue(heading == null || hidden <= 0 ? 0 : Math.min(1, (heading.getLayoutY() - 20) / hidden));
        if (search.getText().isBlank()) {
            contents.setCursor(IntStream.range(0, pages.size())
                    .filter(i -> pages.get(i).file().equals(place.file()))
                    .findFirst()
                    .orElse(-1));
        }
    }
}
