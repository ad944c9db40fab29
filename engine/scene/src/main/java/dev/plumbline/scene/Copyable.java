package dev.plumbline.scene;

/** The fields of an immutable value. They are set only on a fresh copy, before a final field publishes it. */
abstract class Copyable<T extends Copyable<T>> implements Cloneable {
    @SuppressWarnings("unchecked") // A clone has the class of its original.
    final T copy() {
        try {
            return (T) super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
