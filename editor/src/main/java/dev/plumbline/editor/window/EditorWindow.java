package dev.plumbline.editor.window;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.live.GameFolder;
import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.command.DebugCommands;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.Faults;
import dev.plumbline.editor.document.KeptChecks;
import dev.plumbline.editor.document.KeptMarks;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.document.Recovery;
import dev.plumbline.editor.exchange.ArtCommands;
import dev.plumbline.editor.exchange.ExportCommands;
import dev.plumbline.editor.exchange.ImportCommands;
import dev.plumbline.editor.exchange.KitWatcher;
import dev.plumbline.editor.exchange.NavigationView;
import dev.plumbline.editor.extension.Extensions;
import dev.plumbline.editor.live.AttachControls;
import dev.plumbline.editor.live.Attachment;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.prefab.PrefabCommands;
import dev.plumbline.editor.prefab.PrefabsPanel;
import dev.plumbline.editor.tool.Driver;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.Viewport;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** One editor window. It only puts the parts together. */
public final class EditorWindow {
    private final Stage stage;
    private final Preferences preferences;
    private final Editor editor = new Editor(Platform::runLater);
    private final Tools tools = new Tools(editor);
    private final Driver driver = new Driver(editor.viewport());
    private final Commands commands = new Commands(editor, tools, driver);
    private final Documents documents;
    private final ImportCommands imports;
    private final ArtCommands art;
    private final KitWatcher kits;
    private final Recovery recovery;
    private final Faults faults;
    private final Attachment attachment;
    private final Prompts prompts;
    private final Viewport viewport;
    private final Docks docks;
    private final StartScreen start;
    private final Extensions extensions;
    private final StyleSweeper sweeper;
    private final BorderPane root = Ui.styled(new BorderPane(), "editor");

    /** @param solid whether to draw in 3D, and not as a wireframe */
    public EditorWindow(Stage stage, Preferences preferences, Prompts prompts, boolean solid) {
        this.stage = stage;
        this.preferences = preferences;
        this.prompts = prompts;
        documents = new Documents(editor, prompts, preferences);
        recovery = new Recovery(editor, documents, prompts, preferences);
        KeptChecks.follow(
                documents.source(),
                () -> editor.playback().can(Run.Ability.EDIT),
                editor.playback().debug().checks(),
                editor.notices()::complain);
        KeptMarks.follow(documents.source(), editor.playback().debug(), preferences);
        faults = new Faults(editor, documents, recovery, prompts, () -> {
            tools.cancel();
            editor.cancelPreview();
        });
        BooleanProperty middleOrbits = preferences.remember("middle.orbits", new SimpleBooleanProperty());
        viewport = new Viewport(editor.viewport(), tools, driver, middleOrbits, solid);
        editor.onWatch(driver::watch);
        preferences.rememberWords("problems.muted", editor.view().mutedKinds());
        art = new ArtCommands(editor, documents, prompts);
        imports = new ImportCommands(stage, editor, documents, prompts);
        kits = new KitWatcher(editor, imports);
        new PrefabCommands(editor).addTo(commands);
        Buttons buttons = new Buttons(commands);
        BorderPane workspace = new BorderPane(
                ViewportStrips.over(viewport, editor, tools, driver, buttons, art.finding(), kits, solid));
        workspace.setTop(new ToolOptions(editor, tools, buttons).row(viewport.node()));
        workspace.setLeft(ToolStrip.of(buttons));
        docks = new Docks(editor, tools, workspace, preferences);
        docks.addBelow("Prefabs", new PrefabsPanel(editor, tools, commands, viewport.node()).node());
        Menus menus = new Menus(commands, editor, tools);
        StatusBar status = new StatusBar(editor, tools, driver, documents);

        FileMenu files = new FileMenu(documents, imports, preferences);
        files.addTo(commands);
        imports.addTo(commands);
        art.addTo(commands);
        new ExportCommands(stage, editor, documents, prompts).addTo(commands);
        new NavigationView(editor).addTo(commands);
        commands.add(Command.of(
                        "File", "Quit", () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)))
                .on("Shortcut+Q"));
        commands.add(Command.of("Tools", "Add at the pointer…", () -> menus.popUpAdd(viewport.node()))
                .on("Shift+A"));
        DebugCommands debugCommands = new DebugCommands(editor, documents, prompts);
        debugCommands.addTo(commands);
        attachment = new Attachment(editor, documents, prompts, GameFolder.ofThisUser(), Platform::runLater);
        AttachControls attach = new AttachControls(attachment, prompts);
        attach.addTo(commands, debugCommands);
        addPanelCommands();
        extensions = new Extensions(editor, docks.bottomTabs());
        extensions.addTo(commands);
        commands.add(Command.of("Edit", "Rename…", () -> NamePrompt.open(editor.viewport(), viewport.node()))
                .on("F2")
                .when(() -> editor.single() != null));
        CommandPalette palette = new CommandPalette(commands, editor.viewport(), prefab -> {
            tools.stamp().take(prefab);
            viewport.node().requestFocus();
        });
        commands.add(
                Command.of("Help", "Find a command…", () -> palette.open(root))
                        .on("Shortcut+P", "Shortcut+Shift+P", "F3"),
                Command.of("Help", "Keys and gestures", () -> ShortcutSheet.open(stage, commands))
                        .on("F1"));
        new HelpMenu(stage, prompts, preferences).addTo(commands);
        start = new StartScreen(editor, commands, documents, preferences, docks.node(), viewport.node());
        status.withoutHintsWhile(start::isShown);
        docks.node().visibleProperty().addListener((property, before, now) -> status.refresh());
        BooleanProperty light = Themes.follow(root, preferences);
        editor.viewport().light().bind(light);
        commands.add(
                Command.toggling("View", "Light theme", light),
                Command.toggling("View", "Middle button orbits", middleOrbits));

        root.setTop(TopBar.of(menus.bar(), editor, commands, buttons, attach.button()));
        root.setCenter(start.node());
        root.setBottom(status.node());
        files.listRecentIn(menus.at("File"));
        UndoHistory.listIn(menus.at("Edit"), editor.session());
        files.acceptDrops(root);
        root.addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
        // A filter, since a list that has the keyboard keeps Esc to itself.
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean inUse = tools.busy() || event.getTarget() instanceof TextInputControl;
            if (event.getCode() == KeyCode.ESCAPE && !inUse && driver.leave()) {
                event.consume();
            } else if (isLostInPanel(event)) {
                keyPressed(event);
            }
        });
        // A command that begins a gesture waits for numbers, Enter or Esc, and only the viewport passes those on.
        commands.afterEach(command -> {
            if (tools.busy()) {
                viewport.node().requestFocus();
            }
        });
        viewport.onMenu(at -> menus.popUp(viewport.node(), at));
        buttons.onRefresh(status::refresh);
        viewport.afterPaint(buttons::refresh);
        driver.driven().addListener((property, before, now) -> editor.viewport().repaint());
        setUpStage();
        sweeper = new StyleSweeper(
                stage.getScene(), () -> editor.playback().playing().get() || tools.busy());
    }

    void open(Path file) {
        imports.openOrImport(file);
    }

    void showStartScreen() {
        start.show();
    }

    private void addPanelCommands() {
        Map<String, Runnable> focusers = new LinkedHashMap<>(Map.of("Viewport", viewport.node()::requestFocus));
        focusers.putAll(docks.focusers());
        List<String> titles = List.copyOf(focusers.keySet());
        commands.add(titles.stream()
                .map(title -> Command.of("View/Go to", title + " panel", Objects.requireNonNull(focusers.get(title)))
                        .on(panelKeys(titles.indexOf(title)))));
        LowerDock lower = docks.lower();
        commands.add(
                Command.toggling("View", "Viewport only", docks.filled()).on("Shortcut+Space", "F11"),
                Command.of(
                                "View",
                                "Timeline",
                                () -> lower.showTimeline(!lower.timelineShown().get()))
                        .on("Shortcut+T")
                        .checkedIf(lower.timelineShown()::get),
                Command.of(
                                "View",
                                "Lower panel",
                                () -> lower.showPanel(!lower.panelShown().get()))
                        .on("Shortcut+Shift+T")
                        .checkedIf(lower.panelShown()::get),
                Command.toggling("View", "Outliner on the left", docks.outlinerLeft()),
                Command.of("View", "Reset the panel sizes", () -> docks.arrange(true)));
        Command back = commands.titled("Back to editing");
        commands.afterEach(command -> {
            if (command.equals(back)) {
                lower.backToEditing();
            }
        });
    }

    /** The first nine panels have a digit each, and the next ones the same with Shift. */
    private static String panelKeys(int index) {
        return (index < 9 ? "Shortcut+" : "Shortcut+Shift+") + (index % 9 + 1);
    }

    /** The tabs around a panel swallow Home and End, even from a button or a field that has no use for them. */
    private static boolean isLostInPanel(KeyEvent event) {
        // After Enter, the box around a field has the keyboard.
        boolean aroundField = event.getTarget() instanceof Pane box
                && box.getChildren().stream().anyMatch(TextInputControl.class::isInstance);
        return (event.getCode() == KeyCode.HOME || event.getCode() == KeyCode.END)
                && (aroundField || event.getTarget() instanceof ButtonBase);
    }

    /** Keys that nothing in focus has used go to the commands. In a text field, only those held with Ctrl do. */
    private void keyPressed(KeyEvent event) {
        // Windows reports AltGr, which types letters and brackets on many keyboards, as Ctrl with Alt.
        boolean altGr = event.isControlDown() && event.isAltDown();
        boolean typing =
                root.getScene().getFocusOwner() instanceof TextInputControl && (altGr || !event.isShortcutDown());
        if (!typing && viewport.takeSteering(event)) {
            return;
        }
        commands.boundTo(event).ifPresent(command -> {
            // Also when it is not run, or the menu's own accelerator would run it.
            event.consume();
            if (typing && event.getCode() == KeyCode.ESCAPE) {
                viewport.node().requestFocus();
            } else if (!typing) {
                commands.run(command);
                editor.viewport().repaint();
            }
        });
    }

    private void setUpStage() {
        WindowSize.restore(stage, preferences);
        stage.setScene(new javafx.scene.Scene(root, stage.getWidth(), stage.getHeight()));
        stage.getScene().getStylesheets().addAll(Themes.stylesheets());
        stage.titleProperty()
                .bind(Bindings.concat(
                        Bindings.when(editor.session().changed()).then("* ").otherwise(""),
                        documents.name(),
                        " – Plumbline"));
        stage.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                documents.lookAtDisk();
                kits.look();
            }
        });
        // Alt orbits in the viewport. The menu bar, which sees keys before any node does, would take the keyboard.
        stage.addEventFilter(KeyEvent.ANY, event -> {
            if (event.getCode() == KeyCode.ALT && viewport.node().isFocused()) {
                event.consume();
            }
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            closeWhenSafe();
        });
    }

    public void show() {
        stage.show();
        root.applyCss();
        root.layout();
        docks.arrange(false);
        root.layout();
        viewport.node().requestFocus();
        preferences.onProblem(problem -> prompts.fail("Some settings cannot be read or kept", problem));
    }

    /** Brings forward the panel that has most to say about a thing. */
    void showPanelOf(Item item) {
        String title =
                item instanceof SceneQuery ? "Queries" : item instanceof SceneCharacter ? "Character" : "Properties";
        commands.run(commands.titled(title + " panel"));
        viewport.node().requestFocus();
    }

    private void closeWhenSafe() {
        documents.whenSafe(() -> {
            docks.remember();
            WindowSize.remember(stage, preferences);
            // A dialog would close with the window.
            preferences.onProblem(
                    problem -> System.getLogger(getClass().getName()).log(System.Logger.Level.WARNING, problem));
            preferences.store();
            recovery.forget();
            close();
        });
    }

    /** Closes at once, and remembers nothing. */
    public void close() {
        start.hide();
        sweeper.close();
        recovery.close();
        extensions.close();
        art.close();
        attachment.close();
        editor.close();
        stage.hide();
    }

    /** Whether all work is done, and what is drawn answers every request so far. */
    public boolean isAtRest() {
        return editor.jobs().running().isEmpty()
                && editor.playback().upToDate()
                && !editor.viewport().art().isLoading()
                && !editor.viewport().disagreement().isBusy()
                && viewport.isPainted();
    }

    StyleSweeper sweeper() {
        return sweeper;
    }

    public Editor editor() {
        return editor;
    }

    public Tools tools() {
        return tools;
    }

    public Commands commands() {
        return commands;
    }

    /** What should hear of the exceptions that no thread catches. */
    public Faults faults() {
        return faults;
    }

    public Recovery recovery() {
        return recovery;
    }

    public Attachment attachment() {
        return attachment;
    }

    public Documents documents() {
        return documents;
    }

    public Viewport viewport() {
        return viewport;
    }
}
