package dev.plumbline.inspectors.form;

import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Where an input sends its changes. A change is a function of the old value, so that one part of a vector can be set on
 * many things whose other parts differ. It may throw a {@link dev.plumbline.scene.edit.Refusal}.
 */
@FunctionalInterface
public interface Sink<V> {
    /** How far along a change is. */
    enum Stage {
        /** Part of a drag: the change is from the value before the drag. */
        PREVIEW,
        /** One undo step. It ends a drag. */
        COMMIT,
        /** Drops the drag, or the message about a refused value. */
        CANCEL
    }

    /**
     * False if the change was refused, and the reason is now shown at the field.
     *
     * @param name the start of the undo step's name, or empty to take it from the field's label
     */
    boolean send(Stage stage, String name, UnaryOperator<V> change);

    default boolean commit(UnaryOperator<V> change) {
        return send(Stage.COMMIT, "", change);
    }

    default void cancel() {
        send(Stage.CANCEL, "", old -> old);
    }

    /** The sink of one part of the value, given how a change of the part changes the whole. */
    default <P> Sink<P> part(Function<UnaryOperator<P>, UnaryOperator<V>> lift) {
        return (stage, name, change) -> send(stage, name, lift.apply(change));
    }
}
