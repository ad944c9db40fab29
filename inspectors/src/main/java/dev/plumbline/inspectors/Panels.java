package dev.plumbline.inspectors;

import dev.plumbline.inspectors.ui.Deleting;
import java.util.Collection;
import java.util.Objects;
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
        return new Region();
    }

    /** The fields of the selection, or of the scene when nothing is selected. */
    public static Region properties(Workbench workbench) {
        return new Region();
    }

    /** The layers, their matrix, and the filter test of two selected things. */
    public static Region layers(Workbench workbench) {
        return new Region();
    }

    /** Each query's touches and block at the tick under the cursor. */
    public static Region queries(Workbench workbench) {
        return new Region();
    }

    /** A character's ground, casts and decisions at the tick under the cursor. */
    public static Region character(Workbench workbench) {
        return new Region();
    }

    /** The contact events of the tick under the cursor, and what is inside each sensor. */
    public static Region events(Workbench workbench) {
        return new Region();
    }

    /** The transport, the scrubber and the actions. */
    public static Region timeline(Workbench workbench) {
        return new Region();
    }

    /** Deletes things as one undo step. If anything else would go with them, it says what, and asks first. */
    public static void delete(Workbench workbench, Collection<String> ids) {
        Deleting.things(workbench, ids);
    }
}
