package dev.plumbline.editor.extension;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.plugin.InspectorPanel;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Behaviours;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.IdAllocator;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.plugin.PluginProblem;
import dev.plumbline.scene.plugin.Plugins;
import dev.plumbline.scene.text.Words;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** Keeps a window in step with the plugin folder: its run, the plugins' panels, and the list of what is wrong. */
public final class Extensions implements AutoCloseable {
    private static final long LOOK_EVERY_MILLIS = 400;

    private final Editor editor;
    private final TabPane tabs;
    private final PluginsPanel list = new PluginsPanel();
    private final Tab listTab = new Tab("Plugins", list.node());
    private final Map<InspectorPanel, PluginTab> panels = new HashMap<>();
    private final FolderWatcher watcher = new FolderWatcher();
    private final ObservableList<Command> adders = FXCollections.observableArrayList();
    private List<PluginProblem> shown = List.of();

    public Extensions(Editor editor, TabPane tabs) {
        this.editor = editor;
        this.tabs = tabs;
        tabs.getTabs().add(listTab);
        refresh(false);
        watcher.start(
                LOOK_EVERY_MILLIS,
                this::look,
                e -> Platform.runLater(() -> editor.notices().complain("The plugin folder cannot be read: " + e)));
    }

    public void addTo(Commands commands) {
        commands.addChanging(adders);
        commands.add(Command.of(
                "View/Go to", "Plugins panel", () -> tabs.getSelectionModel().select(listTab)));
    }

    private void add(String script) {
        SceneBehaviour use = SceneBehaviour.of(new IdAllocator(editor.scene()).fresh(script), script);
        editor.edit("Add " + use.id(), new EditResult(editor.scene().with(use), List.of(use.id())));
    }

    private void look() {
        Path folder = Plugins.folder();
        boolean changed = folder != null && Plugins.loadFolder(folder);
        Platform.runLater(() -> {
            if (!watcher.isClosed() && (changed || !Plugins.problems().equals(shown))) {
                refresh(changed);
            }
        });
    }

    private void refresh(boolean reloaded) {
        // Asking for them is what finds those that cannot be made.
        Formats.importers();
        Formats.exporters();
        showPanels();
        adders.setAll(Behaviours.installed().stream()
                .map(Behaviour::name)
                .map(name -> Command.of("Add/Behaviour", Words.capital(name) + " behaviour", () -> add(name)))
                .toList());
        list.show(Plugins.folder(), Behaviours.installed(), this::add);
        List<PluginProblem> problems = Plugins.problems();
        list.show(problems);
        listTab.setText(problems.isEmpty() ? "Plugins" : "Plugins (" + Words.count(problems.size(), "error") + ")");
        if (!shown.containsAll(problems)) {
            tabs.getSelectionModel().select(listTab);
            editor.notices()
                    .complain(Words.capital(problems.stream()
                            .filter(problem -> !shown.contains(problem))
                            .findFirst()
                            .orElseThrow()
                            .toString()));
        } else if (reloaded) {
            editor.notices().say("Loaded the plugins again");
        }
        shown = problems;
        if (reloaded) {
            editor.view().pluginLoads().set(editor.view().pluginLoads().get() + 1);
            if (!editor.scene().behaviours().isEmpty()) {
                editor.playback().runAgain();
            }
        }
    }

    private void showPanels() {
        List<InspectorPanel> wanted = Plugins.all(InspectorPanel.class);
        for (InspectorPanel panel : List.copyOf(panels.keySet())) {
            if (!wanted.contains(panel)) {
                panels.remove(panel).close();
            }
        }
        wanted.forEach(panel -> panels.computeIfAbsent(panel, added -> new PluginTab(added, editor, tabs)));
    }

    @Override
    public void close() {
        watcher.close();
    }
}
