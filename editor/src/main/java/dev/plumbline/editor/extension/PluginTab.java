package dev.plumbline.editor.extension;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.plugin.InspectorPanel;
import dev.plumbline.inspectors.plugin.PanelContext;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.plugin.Plugins;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The tab of a plugin's panel. Whatever the plugin throws closes the tab, and reaches nothing else. */
final class PluginTab implements PanelContext {
    private final InspectorPanel panel;
    private final Editor editor;
    private final TabPane tabs;
    private final Tab tab = new Tab();
    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<ObservableValue<?>> sources;
    private final InvalidationListener listener = changed -> refresh();
    private boolean closed;

    PluginTab(InspectorPanel panel, Editor editor, TabPane tabs) {
        this.panel = panel;
        this.editor = editor;
        this.tabs = tabs;
        sources =
                List.of(editor.document(), editor.selection(), editor.playback().frame(), tab.selectedProperty());
        guarded(() -> {
            tab.setText(panel.title());
            Node content = panel.create(this);
            VBox.setVgrow(content, Priority.ALWAYS);
            VBox root = Ui.styled(Ui.panel("plugin-panel"), "page");
            root.getChildren().add(content);
            tab.setContent(root);
            tabs.getTabs().add(tab);
            sources.forEach(source -> source.addListener(listener));
        });
    }

    private void refresh() {
        // Reading the values arms the listener again.
        sources.forEach(ObservableValue::getValue);
        if (tab.isSelected()) {
            guarded(() -> List.copyOf(refreshers).forEach(Runnable::run));
        }
    }

    private void guarded(Runnable code) {
        try {
            code.run();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            editor.notices().complain(Plugins.setAside(panel, e).toString());
            close();
        }
    }

    void close() {
        closed = true;
        sources.forEach(source -> source.removeListener(listener));
        tabs.getTabs().remove(tab);
    }

    @Override
    public Scene document() {
        return editor.scene();
    }

    @Override
    public @Nullable Frame frame() {
        return editor.playback().frame().getValue();
    }

    @Override
    public List<String> selection() {
        return List.copyOf(editor.selected());
    }

    @Override
    public void onChange(Runnable refresh) {
        refreshers.add(refresh);
    }

    @Override
    public void select(Collection<String> ids) {
        editor.select(ids.stream().filter(id -> document().find(id) != null).toList());
    }

    @Override
    public void seek(int tick) {
        editor.playback().seek(tick);
    }

    @Override
    public boolean edit(String name, Scene edited) {
        if (closed) {
            editor.notices().complain(name + " was not done. Its plugin is no longer loaded.");
            return false;
        }
        return editor.edit(name, new EditResult(edited, selection()));
    }
}
