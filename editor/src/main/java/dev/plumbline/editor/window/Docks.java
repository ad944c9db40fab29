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
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Arranges the panels around the viewport, and remembers their sizes. */
final class Docks {
    /** In pixels: what a panel under the timeline gets at least, once the user turns to it. */
    private static final double WORKING_HEIGHT = 200;

    private final Preferences preferences;
    private final TabPane side = tabs("side-tabs");
    private final TabPane bottom = tabs("bottom-tabs");
    private final Region outliner;
    private final LowerDock lower;
    private final SplitPane right = new SplitPane();
    private final SplitPane upper = new SplitPane();
    private final SplitPane column = new SplitPane();
    private final SplitPane whole = new SplitPane();
    private final BooleanProperty outlinerLeft;
    private final BooleanProperty filled = new SimpleBooleanProperty();
    private final Map<String, Runnable> focusers = new LinkedHashMap<>();
    private double lowerHeight;
    private boolean lowerOpen;

    Docks(Editor editor, Tools tools, Region viewport, Preferences preferences) {
        this.preferences = preferences;
        // Settings that give the outliner a width and no place were written while it was always on the left.
        outlinerLeft =
                preferences.remember("outliner.left", new SimpleBooleanProperty(preferences.has("outliner.width")));
        outliner = Panels.OUTLINER.create(editor);
        Region timeline = Panels.TIMELINE.create(editor);
        lower = new LowerDock(editor.playback(), timeline, bottom);
        for (Panels panel : Panels.values()) {
            String title = Words.capital(Words.of(panel));
            switch (panel.dock()) {
                case LEFT -> focusers.put(title, () -> Panels.focus(outliner));
                case TRANSPORT ->
                    focusers.put(title, () -> {
                        lower.showTimeline(true);
                        Panels.focus(timeline);
                    });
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
            if ((before == Tool.FIT || now == Tool.FIT) && side.isFocusWithin()) {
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
        lower.panelShown().addListener((property, before, now) -> sizeLower());
        lower.timelineShown().addListener((property, before, now) -> makeRoomBelow());
        // A recording's notes and rollbacks get their tracks late, which would leave the panel three rows.
        timeline.lookup("#scrubber").layoutBoundsProperty().addListener((property, before, now) -> {
            if (before.getHeight() > 0
                    && now.getHeight() > before.getHeight()
                    && !editor.playback().playing().get()) {
                Platform.runLater(this::makeRoomBelow);
            }
        });
        editor.view().openings().addListener((property, before, now) -> lower.backToEditing());
        outliner.setMinSize(140, 90);
        side.setMinSize(300, 120);
        column.setOrientation(Orientation.VERTICAL);
        right.setOrientation(Orientation.VERTICAL);
        List.of(right, lower.node()).forEach(panel -> SplitPane.setResizableWithParent(panel, false));
        upper.getItems().add(viewport);
        column.getItems().add(upper);
        whole.getItems().add(column);
        right.getItems().add(side);
        assemble();
        filled.addListener((property, before, now) -> rearrange());
        outlinerLeft.addListener((property, before, now) -> rearrange());
        focusers.replaceAll((title, focus) -> unfilling(focus));
    }

    private static TabPane tabs(String id) {
        TabPane tabs = Ui.named(new TabPane(), id);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        return tabs;
    }

    private void add(TabPane tabs, String title, Region panel) {
        Tab tab = new Tab(title, onceShown(panel));
        tabs.getTabs().add(tab);
        focusers.put(title, () -> {
            if (tabs.equals(bottom)) {
                lower.showPanel(true);
            }
            tabs.getSelectionModel().select(tab);
            Panels.focus(panel);
        });
    }

    /** JavaFX styles the contents of every tab, seen or not, so a panel joins the window only when it is first shown. */
    private static Region onceShown(Region panel) {
        StackPane holder = new StackPane();
        Ui.whileShown(holder, () -> holder.getChildren().add(panel));
        return holder;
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

    /** The dock has its remembered height while its panel is open, and otherwise just what it needs. */
    private void sizeLower() {
        boolean open = lower.panelShown().get();
        if (!filled.get() && column.getHeight() > 0 && open != lowerOpen) {
            noteLowerHeight();
            column.setDividerPosition(0, open ? 1 - lowerHeight / column.getHeight() : 1);
        }
        lowerOpen = open;
    }

    private void makeRoomBelow() {
        if (!filled.get() && lowerOpen && column.getHeight() > 0) {
            column.applyCss();
            column.layout();
            double lacking = Math.max(0, WORKING_HEIGHT - bottom.getHeight());
            double now = column.getDividerPositions()[0];
            column.setDividerPosition(0, Math.min(now, Math.max(0.5, now - lacking / column.getHeight())));
        }
    }

    LowerDock lower() {
        return lower;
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
        double sideWidth = size("side.width", Math.min(350, Math.max(330, width / 4)), width / 2, usual);
        whole.setDividerPosition(0, 1 - sideWidth / width);
        whole.layout();
        lowerHeight = size("lower.height", Math.min(260, height * 0.37), height * 0.7, usual);
        column.setDividerPosition(0, lowerOpen ? 1 - lowerHeight / height : 1);
        if (outlinerLeft.get()) {
            upper.setDividerPosition(
                    0, size("outliner.width", Math.min(230, width / 6), width / 3, usual) / (width - sideWidth));
        } else {
            right.setDividerPosition(0, size("outliner.height", height * 0.32, height * 0.8, usual) / height);
        }
    }

    private double size(String key, double first, double most, boolean usual) {
        return usual ? first : preferences.number(key, first, 40, most);
    }

    /** Notes the sizes of the panels that are in the window. */
    void remember() {
        if (!whole.getItems().contains(right)) {
            return;
        }
        noteLowerHeight();
        preferences.put("side.width", (1 - whole.getDividerPositions()[0]) * whole.getWidth());
        preferences.put("lower.height", lowerHeight);
        if (upper.getItems().contains(outliner)) {
            preferences.put("outliner.width", upper.getDividerPositions()[0] * upper.getWidth());
        } else {
            preferences.put("outliner.height", right.getDividerPositions()[0] * right.getHeight());
        }
    }

    private void noteLowerHeight() {
        if (lowerOpen) {
            lowerHeight = (1 - column.getDividerPositions()[0]) * column.getHeight();
        }
    }

    /** Whether the outliner has a column of its own, and does not share the one on the right. */
    BooleanProperty outlinerLeft() {
        return outlinerLeft;
    }

    /** Whether the viewport has the whole window. */
    BooleanProperty filled() {
        return filled;
    }

    private void rearrange() {
        remember();
        assemble();
        if (!filled.get()) {
            whole.applyCss();
            arrange(false);
        }
    }

    /** The viewport is never taken out, so that it keeps the keyboard. */
    private void assemble() {
        upper.getItems().remove(outliner);
        right.getItems().remove(outliner);
        column.getItems().remove(lower.node());
        whole.getItems().remove(right);
        SplitPane.setResizableWithParent(outliner, !outlinerLeft.get());
        if (!filled.get()) {
            (outlinerLeft.get() ? upper : right).getItems().add(0, outliner);
            column.getItems().add(lower.node());
            whole.getItems().add(right);
        }
    }
}
