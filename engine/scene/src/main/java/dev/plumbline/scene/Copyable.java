package dev.plumbline.scene;

import java.util.function.Consumer;

/** The fields of an immutable value. They are set only on a fresh copy, before a final field publishes it. */
abstract class Copyable<T extends Copyable<T>> implements Cloneable {
    @SuppressWarnings("unchecked") // A clone has the class of its original.
    final T changed(Consumer<T> change) {
        try {
            T copy = (T) super.clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
