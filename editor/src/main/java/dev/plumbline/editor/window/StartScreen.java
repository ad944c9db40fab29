package dev.plumbline.editor.window;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.document.Samples;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.render3d.ThumbnailQueue;
import dev.plumbline.inspectors.ui.Ui;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** The first screen, with the ways to a level. It stands in front of the workspace until there is something to see there. */
final class StartScreen {
    private static final String HOW_TO_PLAY =
            "Space plays a level, W A S D walks its character, and Shift+Space goes back to editing.";

    /** In pixels. A sample's picture is the middle of a square. */
    private static final int PICTURE_WIDTH = 164;

    private static final int PICTURE_HEIGHT = 100;
    private static final double LEFT_WIDTH = 290;

    private final Commands commands;
    private final Documents documents;
    private final Preferences preferences;
    private final Node workspace;
    private final Node viewport;
    private final StackPane stack;
    private final ThumbnailQueue pictures = new ThumbnailQueue(PICTURE_WIDTH);
    private final ScrollPane screen = Ui.named(Ui.scrolling(new Region()), "start-screen");

    StartScreen(
            Editor editor,
            Commands commands,
            Documents documents,
            Preferences preferences,
            Node workspace,
            Node viewport) {
        this.commands = commands;
        this.documents = documents;
        this.preferences = preferences;
        this.workspace = workspace;
        this.viewport = viewport;
        stack = new StackPane(workspace, screen);
        screen.setFitToHeight(true);
        screen.setVisible(false);
        screen.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                hide();
                event.consume();
            }
        });
        editor.view().openings().addListener((property, before, now) -> hide());
        // The menus still work, and what they do to the open document must not happen out of sight.
        commands.afterEach(command -> {
            if (!command.menu().startsWith("File") && !command.menu().startsWith("Help")) {
                hide();
            }
        });
        editor.session().changed().addListener((property, before, now) -> hide());
        commands.add(Command.of("Help", "Start screen", this::show));
    }

    Region node() {
        return stack;
    }

    void show() {
        Button first = action("New", "file-outline", "New level");
        VBox ways = new VBox(
                heading("Start"),
                first,
                action("Open…", "folder-open-outline", "Open a scene or a recording…"),
                action("Import…", "import", "Import a model or a height map…"),
                action("Manual", "book-open-outline", "Read the manual"),
                heading("Recent"));
        preferences.recentFiles().forEach(file -> ways.getChildren().add(recent(file)));
        if (preferences.recentFiles().isEmpty()) {
            ways.getChildren().add(Ui.label("Files that you open or save are listed here.", "hint"));
        }
        ways.setMinWidth(LEFT_WIDTH);
        ways.setMaxWidth(LEFT_WIDTH);
        VBox page = Ui.styled(
                new VBox(
                        Ui.label("Plumbline", "product"),
                        Ui.label(HOW_TO_PLAY, "hint", "how-to-play"),
                        new HBox(36, ways, Ui.growing(new VBox(heading("Samples"), samples())))),
                "start-page");
        screen.setContent(new StackPane(page));
        screen.setVisible(true);
        workspace.setVisible(false);
        first.requestFocus();
    }

    boolean isShown() {
        return screen.isVisible();
    }

    void hide() {
        if (screen.isVisible()) {
            pictures.cancel();
            screen.setVisible(false);
            screen.setContent(null);
            workspace.setVisible(true);
            viewport.requestFocus();
        }
    }

    private static Label heading(String text) {
        return Ui.label(text, "start-heading");
    }

    private Button action(String title, String icon, String text) {
        Command command = commands.titled(title);
        Button button = Ui.styled(new Button(text, Ui.icon(icon)), "tool", "way");
        button.setTooltip(Ui.tooltip(ShortcutSheet.spell(command.keys().get(0))));
        button.setOnAction(event -> commands.run(command));
        return button;
    }

    private Button recent(Path file) {
        Label folder = Ui.label(Files.exists(file) ? String.valueOf(file.getParent()) : "not found", "hint");
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Label name = Ui.label(String.valueOf(file.getFileName()));
        HBox line = new HBox(8, Ui.whole(name), folder);
        Button button = Ui.tip(Ui.styled(new Button("", line), "tool", "way", "recent"), file.toString());
        button.setAccessibleText(name.getText());
        button.setOnAction(event -> documents.open(file));
        return button;
    }

    private Region samples() {
        TilePane tiles = new TilePane(10, 10);
        pictures.cancel();
        for (String name : Samples.names()) {
            ImageView picture = new ImageView();
            picture.setViewport(
                    new Rectangle2D(0, (PICTURE_WIDTH - PICTURE_HEIGHT) / 2.0, PICTURE_WIDTH, PICTURE_HEIGHT));
            StackPane frame = Ui.styled(new StackPane(picture), "view");
            frame.setMinSize(PICTURE_WIDTH, PICTURE_HEIGHT);
            frame.setMaxSize(PICTURE_WIDTH, PICTURE_HEIGHT);
            Button tile = Ui.styled(new Button(Samples.title(name), frame), "tool", "sample");
            tile.setOnAction(event -> documents.openSample(name));
            tiles.getChildren().add(tile);
            pictures.request(name, () -> Samples.read(name), picture::setImage);
        }
        return tiles;
    }
}
