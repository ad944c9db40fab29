package dev.plumbline.editor.window;

import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.inspectors.Panels;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Arranges the panels around the viewport, and remembers their sizes. */
final class Docks {
    /** In pixels: what a panel under the timeline gets at least, once the user turns to it. */
    private static final double WORKING_HEIGHT = 200;

    private final Preferences preferences;
    private final TabPane side = tabs("side-tabs");
    private final TabPane bottom = tabs("bottom-tabs");
    private final Region outliner;
    private final Region lower;
    private final SplitPane upper;
    private final SplitPane column;
    private final SplitPane whole;
    private final BooleanProperty filled = new SimpleBooleanProperty();
    private final Map<String, Runnable> focusers = new LinkedHashMap<>();

    Docks(Editor editor, Tools tools, Region viewport, Preferences preferences) {
        this.preferences = preferences;
        outliner = Panels.OUTLINER.create(editor);
        Region timeline = Panels.TIMELINE.create(editor);
        for (Panels panel : Panels.values()) {
            String title = Words.capital(Words.of(panel));
            switch (panel.dock()) {
                case LEFT -> focusers.put(title, () -> Panels.focus(outliner));
                case TRANSPORT -> focusers.put(title, () -> Panels.focus(timeline));
                case SIDE -> add(side, title, panel.create(editor));
                case BOTTOM -> add(bottom, title, panel.create(editor));
            }
        }
        editor.playback().debug().sought().addListener((property, before, setting) -> {
            if (setting != null) {
                Objects.requireNonNull(focusers.get(setting.id() == null ? "Layers" : "Properties"))
                        .run();
            }
        });
        Tab probe = new Tab("Probe", ProbePanel.of(editor.playback(), tools.probe()));
        Map<Tool, Tab> ofTools = Map.of(Tool.PROBE, probe, Tool.FIT, new Tab("Fit", FitPanel.of(tools.fit())));
        tools.tool().addListener((property, before, now) -> {
            if (before == Tool.FIT && side.isFocusWithin()) {
                // The keyboard would otherwise go to the first field of the window, where Space does not play.
                viewport.lookup("#viewport").requestFocus();
            }
            side.getTabs().removeAll(ofTools.values());
            Tab own = ofTools.get(now);
            if (own != null) {
                side.getTabs().add(0, own);
                side.getSelectionModel().select(own);
            }
        });
        bottom.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> makeRoomBelow());
        bottom.setMinHeight(0);
        timeline.setMinHeight(Region.USE_PREF_SIZE);
        lower = new VBox(timeline, Ui.tall(bottom));
        outliner.setMinWidth(140);
        side.setMinWidth(300);
        upper = new SplitPane(outliner, viewport);
        column = new SplitPane(upper, lower);
        column.setOrientation(Orientation.VERTICAL);
        whole = new SplitPane(column, side);
        filled.addListener((property, before, now) -> fill(now));
        focusers.replaceAll((title, focus) -> unfilling(focus));
        List.of(outliner, side, lower).forEach(panel -> SplitPane.setResizableWithParent(panel, false));
    }

    private static TabPane tabs(String id) {
        TabPane tabs = Ui.named(new TabPane(), id);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        return tabs;
    }

    private void add(TabPane tabs, String title, Region panel) {
        Tab tab = new Tab(title, panel);
        tabs.getTabs().add(tab);
        focusers.put(title, () -> {
            tabs.getSelectionModel().select(tab);
            Panels.focus(panel);
        });
    }

    /** Adds a tab under the timeline, for a panel that needs more of the editor than a workbench. */
    void addBelow(String title, Region panel) {
        add(bottom, title, panel);
        focusers.computeIfPresent(title, (same, focus) -> unfilling(focus));
    }

    private Runnable unfilling(Runnable focus) {
        return () -> {
            filled.set(false);
            focus.run();
        };
    }

    private void makeRoomBelow() {
        double lacking = WORKING_HEIGHT - bottom.getHeight();
        if (!filled.get() && bottom.getHeight() > 0 && lacking > 0) {
            double now = column.getDividerPositions()[0];
            column.setDividerPosition(0, Math.min(now, Math.max(0.5, now - lacking / column.getHeight())));
        }
    }

    Region node() {
        return whole;
    }

    TabPane bottomTabs() {
        return bottom;
    }

    /** By each panel's title, what shows it and gives it the keyboard. */
    Map<String, Runnable> focusers() {
        return focusers;
    }

    /** Gives the panels their remembered sizes, or with {@code usual} those that they first had. */
    void arrange(boolean usual) {
        filled.set(false);
        double width = whole.getWidth();
        double height = whole.getHeight();
        double right = size("side.width", 350, width / 2, usual);
        whole.setDividerPosition(0, 1 - right / width);
        whole.layout();
        column.setDividerPosition(
                0, 1 - size("lower.height", Math.min(260, height * 0.37), height * 0.7, usual) / height);
        upper.setDividerPosition(
                0, size("outliner.width", Math.min(230, width / 6), width / 3, usual) / (width - right));
    }

    private double size(String key, double first, double most, boolean usual) {
        return usual ? first : preferences.number(key, first, 40, most);
    }

    void remember() {
        if (!filled.get()) {
            noteSizes();
        }
    }

    /** Whether the viewport has the whole window. */
    BooleanProperty filled() {
        return filled;
    }

    private void fill(boolean on) {
        if (on) {
            noteSizes();
            upper.getItems().remove(outliner);
            column.getItems().remove(lower);
            whole.getItems().remove(side);
        } else {
            upper.getItems().add(0, outliner);
            column.getItems().add(lower);
            whole.getItems().add(side);
            whole.applyCss();
            arrange(false);
        }
    }

    private void noteSizes() {
        preferences.put("side.width", (1 - whole.getDividerPositions()[0]) * whole.getWidth());
        preferences.put("lower.height", (1 - column.getDividerPositions()[0]) * column.getHeight());
        preferences.put("outliner.width", upper.getDividerPositions()[0] * upper.getWidth());
    }
}
