package dev.plumbline.editor.model;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.edit.DrawOptions;
import dev.plumbline.scene.edit.PathEdits;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What the tools share: snapping, the axes and the path key that gizmos use, and where new things go. */
public final class ToolSettings {
    /** No key of a path, or no part of a compound, is picked. */
    public static final int NO_KEY = -1;

    private final Snapping snapping = new Snapping();
    private final ObjectProperty<@Nullable String> targetGroup = new SimpleObjectProperty<>();
    private final ObjectProperty<String> targetLayer = new SimpleObjectProperty<>(Layer.DEFAULT_NAME);
    private final BooleanProperty localAxes = new SimpleBooleanProperty();
    private final IntegerProperty pickedKey = new SimpleIntegerProperty(NO_KEY);
    private final IntegerProperty pickedPart;

    private final PickedCorners pickedCorners = new PickedCorners();
    private final ObjectProperty<@Nullable Vec3> pivot = new SimpleObjectProperty<>();
    private final ObjectProperty<DrawOptions> drawing = new SimpleObjectProperty<>(DrawOptions.DEFAULT);

    ToolSettings(Workbench workbench) {
        pickedPart = workbench.view().pickedPart();
        workbench.selection().addListener((property, before, now) -> {
            pickedKey.set(NO_KEY);
            pickedPart.set(NO_KEY);
            pickedCorners.set(List.of());
        });
        workbench.document().addListener((property, before, now) -> {
            if (!now.layerNames().contains(targetLayer.get())) {
                targetLayer.set(Layer.DEFAULT_NAME);
            }
            String group = targetGroup.get();
            if (group != null && !now.groups().has(group)) {
                targetGroup.set(null);
            }
        });
    }

    /** Forgets the choices that named something in the last document. */
    void startAgain() {
        pivot.set(null);
        drawing.set(drawing.get().withName(""));
        targetLayer.set(Layer.DEFAULT_NAME);
        targetGroup.set(null);
    }

    public Snapping snapping() {
        return snapping;
    }

    /** The group that new bodies and markers go into. */
    public ObjectProperty<@Nullable String> targetGroup() {
        return targetGroup;
    }

    /** The layer that new bodies go on. */
    public ObjectProperty<String> targetLayer() {
        return targetLayer;
    }

    /** A new body, in the group and on the layer that are chosen for new ones. */
    public Body filed(Body body) {
        return body.withGroup(targetGroup.get()).withLayer(targetLayer.get());
    }

    public ObjectProperty<DrawOptions> drawing() {
        return drawing;
    }

    /** What things are turned, scaled, mirrored and repeated about. While it is null, they have their own middle. */
    public ObjectProperty<@Nullable Vec3> pivot() {
        return pivot;
    }

    public PickedCorners pickedCorners() {
        return pickedCorners;
    }

    /** Whether gizmos follow the selected thing's own axes. */
    public BooleanProperty localAxes() {
        return localAxes;
    }

    /** The pose of a gizmo at a place, for a thing that has this rotation. */
    public Pose gizmoAt(Vec3 place, Quat own) {
        return new Pose(place, localAxes.get() ? own : Quat.IDENTITY);
    }

    /** Which part of the selected body's compound the tools work on. */
    public IntegerProperty pickedPart() {
        return pickedPart;
    }

    /** Which key of the selected body's path the gizmos work on. */
    public IntegerProperty pickedKey() {
        return pickedKey;
    }

    /** The same, but {@link #NO_KEY} if the body's path does not have it, as after an undo. */
    public int pickedKeyOf(Body body) {
        return pickedKey.get() < PathEdits.keys(body).size() ? pickedKey.get() : NO_KEY;
    }
}
