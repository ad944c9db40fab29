package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Selects whatever lies wholly inside a rectangle on the screen, so that the floor behind it is left alone. */
final class BoxSelectGesture implements Gesture {
    private final Editor editor;
    private final Pointer pressed;
    private final @Nullable Consumer<Predicate<Vec3>> pick;
    private Pixel corner;

    BoxSelectGesture(Editor editor, Pointer pressed) {
        this(editor, pressed, null);
    }

    /** @param pick is told which points are inside, in place of selecting things */
    BoxSelectGesture(Editor editor, Pointer pressed, @Nullable Consumer<Predicate<Vec3>> pick) {
        this.pick = pick;
        this.editor = editor;
        this.pressed = pressed;
        corner = pressed.at();
    }

    @Override
    public void follow(Pointer pointer) {
        corner = pointer.at();
    }

    @Override
    public boolean finish() {
        if (pick != null) {
            pick.accept(this::encloses);
            return true;
        }
        List<String> ids = new ArrayList<>(pressed.adding() ? editor.selected() : Set.of());
        Clicks.selectable(editor).filter(this::encloses).forEach(item -> ids.add(item.id()));
        editor.viewport().picture().all().stream()
                .map(Placed::item)
                .filter(item -> editor.scene().find(item.id()) == null && !editor.isLocked(item) && encloses(item))
                .forEach(added -> ids.add(added.id()));
        editor.select(ids);
        return true;
    }

    private boolean encloses(Item item) {
        if (item instanceof Instance) {
            return editor.scene().partsOf(item.id()).stream().allMatch(this::encloses);
        }
        Placed placed = editor.viewport().picture().get(item.id());
        if (placed == null) {
            return encloses(editor.viewport().picture().moment().poseOf(item).position());
        }
        return Leaves.of(placed.shape(), Pose.IDENTITY).bounds().corners().stream()
                .allMatch(corner -> encloses(placed.pose().apply(corner)));
    }

    private boolean encloses(Vec3 point) {
        Pixel pixel = editor.viewport().camera().get().project(point);
        Pixel from = pressed.at();
        return pixel != null
                && (pixel.x() - from.x()) * (pixel.x() - corner.x()) <= 0
                && (pixel.y() - from.y()) * (pixel.y() - corner.y()) <= 0;
    }

    @Override
    public void cancel() {}

    @Override
    public void draw(Sketch sketch) {
        if (editor.viewport().views().isDrawingAnother()) {
            return;
        }
        Pixel from = pressed.at();
        List<Pixel> box = List.of(from, new Pixel(corner.x(), from.y()), corner, new Pixel(from.x(), corner.y()));
        sketch.pen().fill(box, Ink.faded(Ink.SELECTED, 0.18));
        for (int i = 0; i < 4; i++) {
            sketch.pen().line(box.get(i), box.get((i + 1) % 4), Stroke.solid(Ink.SELECTED_LINE, 1));
        }
    }
}
