package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.editor.art.Drawing;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.prefab.PartNames;
import org.jspecify.annotations.Nullable;

/**
 * A body, character or marker as the viewport shows it.
 *
 * @param shape holds no names
 * @param moves whether a run is expected to move it
 * @param art what is drawn in place of the shape, which then holds the same triangles
 */
public record Placed(
        Item item,
        ShapeDef shape,
        Pose pose,
        Look look,
        boolean moves,
        @Nullable Drawing art) {
    public Placed(Item item, ShapeDef shape, Pose pose, Look look, boolean moves) {
        this(item, shape, pose, look, moves, null);
    }

    public String id() {
        return item.id();
    }

    public @Nullable String group() {
        return PartNames.groupOf(item);
    }

    public Bounds bounds() {
        return Leaves.of(shape, pose).bounds();
    }

    /** Whether things can be put on it. Art counts, since colliders are built over it. */
    public boolean isSurface() {
        return item instanceof Body body && !body.sensor() && look.finish() != Look.Finish.GHOST;
    }
}
