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
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.why.WhyPanel;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Region;

/** Makes the panels. Each follows its workbench for as long as that lives, and does no work while it is out of view. */
public final class Panels {
    private Panels() {}

    /** The URL of the stylesheet that a window with panels needs, on top of an AtlantaFX theme. */
    public static String stylesheet() {
        return Objects.requireNonNull(Panels.class.getResource("panels.css")).toExternalForm();
    }

    /** Everything in the scene, by collider group. */
    public static Region outliner(Workbench workbench) {
        return new OutlinerPanel(workbench).node();
    }

    /** The fields of the selection, or of the scene when nothing is selected. */
    public static Region properties(Workbench workbench) {
        return new PropertiesPanel(workbench).node();
    }

    /** The layers, their matrix, and the filter test of two selected things. */
    public static Region layers(Workbench workbench) {
        return new LayersPanel(workbench).node();
    }

    /** Each query's touches and block at the tick under the cursor. */
    public static Region queries(Workbench workbench) {
        return new QueriesPanel(workbench).node();
    }

    /** A character's ground, casts and decisions at the tick under the cursor. */
    public static Region character(Workbench workbench) {
        return new CharacterPanel(workbench).node();
    }

    /** The contact events of the tick under the cursor, and what is inside each sensor. */
    public static Region events(Workbench workbench) {
        return new EventsPanel(workbench).node();
    }

    /** Why the selection did or did not meet the things around it. */
    public static Region why(Workbench workbench) {
        return new WhyPanel(workbench).node();
    }

    /** Positions, velocities and hit distances along the timeline. */
    public static Region plots(Workbench workbench) {
        return new PlotsPanel(workbench).node();
    }

    /** The search of the run by a condition, and the breakpoints. */
    public static Region breakpoints(Workbench workbench) {
        return new BreakpointsPanel(workbench).node();
    }

    /** The scene's checks and how they come out. */
    public static Region checks(Workbench workbench) {
        return new ChecksPanel(workbench).node();
    }

    /** What the level audit finds. */
    public static Region problems(Workbench workbench) {
        return new ProblemsPanel(workbench).node();
    }

    /** What each tick costs. */
    public static Region profile(Workbench workbench) {
        return new ProfilePanel(workbench).node();
    }

    /** The transport, the scrubber and the actions. */
    public static Region timeline(Workbench workbench) {
        return new TimelinePanel(workbench).node();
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
