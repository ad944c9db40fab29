package dev.plumbline.inspectors;

import dev.plumbline.inspectors.chart.PlotsPanel;
import dev.plumbline.inspectors.chart.ProfilePanel;
import dev.plumbline.inspectors.conditions.BreakpointsPanel;
import dev.plumbline.inspectors.conditions.ChecksPanel;
import dev.plumbline.inspectors.layers.LayersPanel;
import dev.plumbline.inspectors.outliner.OutlinerPanel;
import dev.plumbline.inspectors.problems.ProblemsPanel;
import dev.plumbline.inspectors.properties.PropertiesPanel;
import dev.plumbline.inspectors.run.CharacterPanel;
import dev.plumbline.inspectors.run.EventsPanel;
import dev.plumbline.inspectors.run.QueriesPanel;
import dev.plumbline.inspectors.timeline.TimelinePanel;
import dev.plumbline.inspectors.ui.Deleting;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.why.WhyPanel;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Region;

/**
 * The panels, in the order of their tabs and keys. Each follows its workbench for as long as that lives, and does no
 * work while it is out of view.
 */
public enum Panels {
    OUTLINER(Dock.LEFT, OutlinerPanel::new),
    PROPERTIES(Dock.SIDE, PropertiesPanel::new),
    QUERIES(Dock.SIDE, QueriesPanel::new),
    WHY(Dock.SIDE, WhyPanel::new),
    CHARACTER(Dock.SIDE, CharacterPanel::new),
    LAYERS(Dock.SIDE, LayersPanel::new),
    TIMELINE(Dock.TRANSPORT, TimelinePanel::new),
    EVENTS(Dock.BOTTOM, EventsPanel::new),
    PLOTS(Dock.BOTTOM, PlotsPanel::new),
    BREAKPOINTS(Dock.BOTTOM, BreakpointsPanel::new),
    CHECKS(Dock.BOTTOM, ChecksPanel::new),
    PROBLEMS(Dock.BOTTOM, ProblemsPanel::new),
    PROFILE(Dock.BOTTOM, ProfilePanel::new);

    /** Where the window puts a panel. The side and the bottom have a tab for each of theirs. */
    public enum Dock {
        LEFT,
        SIDE,
        TRANSPORT,
        BOTTOM
    }

    private final Dock dock;

    @SuppressWarnings("ImmutableEnumChecker") // A constructor holds no state.
    private final Function<Workbench, Panel> constructor;

    Panels(Dock dock, Function<Workbench, Panel> constructor) {
        this.dock = dock;
        this.constructor = constructor;
    }

    public Dock dock() {
        return dock;
    }

    public Region create(Workbench workbench) {
        return constructor.apply(workbench).node();
    }

    /** The URL of the stylesheet that a window with panels needs, on top of an AtlantaFX theme. */
    public static String stylesheet() {
        return Objects.requireNonNull(Panels.class.getResource("panels.css")).toExternalForm();
    }

    /** Gives the keyboard to the main control of a panel that is in view. Tab goes on from there. */
    public static void focus(Region panel) {
        panel.applyCss();
        Stream.concat(
                        panel.lookupAll("." + Ui.FIRST_FOCUS).stream(),
                        Stream.of(panel).flatMap(Panels::descendants))
                .filter(node -> node.isFocusTraversable() && !node.isDisabled() && Ui.isShown(node))
                .findFirst()
                .orElse(panel)
                .requestFocus();
    }

    private static Stream<Node> descendants(Node node) {
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> Stream.concat(Stream.of(child), descendants(child)))
                : Stream.empty();
    }

    /** Deletes things as one undo step. If anything else would go with them, it says what, and asks first. */
    public static void delete(Workbench workbench, Collection<String> ids) {
        Deleting.things(workbench, ids);
    }
}
