package dev.plumbline.editor.window;

import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.script.Stage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Carries a field's changes to a tool's setting. Each step of a drag starts from the value before the drag. */
final class SettingSink<V> implements Sink<V> {
    private final Supplier<V> get;
    private final Consumer<V> set;
    private @Nullable V beforeDrag;

    SettingSink(Supplier<V> get, Consumer<V> set) {
        this.get = get;
        this.set = set;
    }

    @Override
    public boolean send(Stage stage, String name, UnaryOperator<V> change) {
        V base = beforeDrag == null ? get.get() : beforeDrag;
        beforeDrag = stage == Stage.PREVIEW ? base : null;
        try {
            set.accept(change.apply(base));
        } catch (IllegalArgumentException outOfRange) {
            throw new Refusal(String.valueOf(outOfRange.getMessage()));
        }
        return true;
    }
}
