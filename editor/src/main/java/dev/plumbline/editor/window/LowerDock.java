package dev.plumbline.editor.window;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.ui.Ui;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/**
 * The timeline and the panels under the viewport. In Edit they are folded down to the row of tabs, so that the level has
 * the room. A run unfolds them, and going back to editing folds whatever the user did not open.
 */
final class LowerDock {
    /** The height of the row of tabs, in pixels. */
    private static final double HEADER = 30;

    private final Playback playback;
    private final VBox box;
    private final BooleanProperty timelineShown = new SimpleBooleanProperty();
    private final BooleanProperty panelShown = new SimpleBooleanProperty();
    private boolean timelineAskedFor;
    private boolean panelAskedFor;
    private boolean running;

    LowerDock(Playback playback, Region timeline, TabPane tabs) {
        this.playback = playback;
        ToggleButton showTimeline = Ui.styled(new ToggleButton("Timeline", Ui.icon("chart-timeline")), "tool", "quiet");
        Ui.named(Ui.tip(showTimeline, "Show the timeline, with the scene's actions"), "show-timeline");
        showTimeline.setOnAction(event -> showTimeline(!timelineShown.get()));
        Button fold = Ui.styled(new Button("", Ui.icon(Ui.BLANK_ICON)), "tool");
        Ui.named(Ui.tip(fold, "Fold or unfold this panel"), "fold-panel").setAccessibleText("Fold or unfold");
        fold.setOnAction(event -> showPanel(!panelShown.get()));
        HBox switches = Ui.styled(new HBox(showTimeline, fold), "dock-switches");
        switches.getChildren().forEach(each -> each.setFocusTraversable(false));
        switches.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane panels = new StackPane(tabs, switches);
        StackPane.setAlignment(switches, Pos.TOP_RIGHT);
        panels.setMinHeight(HEADER);
        tabs.setMinHeight(0);
        timeline.setMinHeight(Region.USE_PREF_SIZE);
        // Plots and Profile share the timeline's scale, so a folded timeline is clipped away and goes on working.
        VBox drawer = Ui.named(new VBox(timeline), "timeline-drawer");
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(drawer.widthProperty());
        clip.heightProperty().bind(drawer.heightProperty());
        drawer.setClip(clip);
        box = new VBox(drawer, Ui.tall(panels));

        InvalidationListener arrange = changed -> {
            boolean open = panelShown.get();
            double height = timelineShown.get() ? Region.USE_COMPUTED_SIZE : 0;
            drawer.setMinHeight(height);
            drawer.setPrefHeight(height);
            drawer.setDisable(!timelineShown.get());
            showTimeline.setSelected(timelineShown.get());
            Ui.setIcon(fold, open ? "chevron-down" : "chevron-up");
            Ui.mark(tabs, "folded", !open);
            // A panel that is not visible does no work.
            tabs.getTabs().forEach(tab -> tab.getContent().setVisible(open));
            panels.setPrefHeight(open ? Region.USE_COMPUTED_SIZE : HEADER);
            box.setMaxHeight(open ? Double.MAX_VALUE : Region.USE_PREF_SIZE);
        };
        timelineShown.addListener(arrange);
        panelShown.addListener(arrange);
        tabs.getTabs().addListener(arrange);
        arrange.invalidated(panelShown);
        tabs.getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (before != null && tabs.getTabs().contains(before)) {
                showPanel(true);
            }
        });
        tabs.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!panelShown.get()) {
                showPanel(true);
            }
        });
        playback.playing().addListener((property, before, now) -> followRun());
        playback.frame().addListener((property, before, now) -> followRun());
        playback.debug().status().addListener((property, before, now) -> followRun());
    }

    Region node() {
        return box;
    }

    BooleanProperty timelineShown() {
        return timelineShown;
    }

    BooleanProperty panelShown() {
        return panelShown;
    }

    void showTimeline(boolean on) {
        timelineAskedFor = on;
        timelineShown.set(on);
    }

    void showPanel(boolean on) {
        panelAskedFor = on;
        panelShown.set(on);
    }

    /** Reaching tick 0 folds nothing, or the timeline would vanish from under a drag along it. */
    private void followRun() {
        boolean now = playback.playing().get() || playback.tick() > 0 || !playback.can(Run.Ability.EDIT);
        if (now && !running) {
            timelineShown.set(true);
            panelShown.set(true);
        }
        running = now;
    }

    /** Folds what a run unfolded. A recording has nothing to edit, and keeps its timeline. */
    void backToEditing() {
        if (playback.can(Run.Ability.EDIT)) {
            timelineShown.set(timelineAskedFor);
            panelShown.set(panelAskedFor);
            running = false;
        }
    }
}
