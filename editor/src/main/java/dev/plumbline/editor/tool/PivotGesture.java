package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.scene.text.Words;
import java.util.Arrays;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;

/** Puts the pivot on the corner or the surface under the pointer. The pivot is no part of the document. */
public final class PivotGesture implements Gesture {
    private final Editor editor;
    private final ObjectProperty<@Nullable Vec3> pivot;
    private final @Nullable Vec3 before;

    PivotGesture(Editor editor) {
        this.editor = editor;
        pivot = editor.toolSettings().pivot();
        before = pivot.get();
    }

    /** The corner near the pointer, or else the place under it. */
    public static Vec3 placeAt(Editor editor, Pointer pointer) {
        return Snaps.start(editor, new Pointer(pointer.at(), pointer.ray(), false, pointer.inverted(), true))
                .point();
    }

    @Override
    public void follow(Pointer pointer) {
        pivot.set(placeAt(editor, pointer));
    }

    @Override
    public void type(double[] numbers) {
        pivot.set(Vec3.at(Arrays.copyOf(numbers, 3), 0));
    }

    @Override
    public boolean finish() {
        return true;
    }

    @Override
    public void cancel() {
        pivot.set(before);
    }

    @Override
    public String readout() {
        Vec3 at = pivot.get();
        return at == null ? "" : Words.coordinates(at);
    }

    @Override
    public String typable() {
        return "the pivot's X, Y and Z";
    }
}
