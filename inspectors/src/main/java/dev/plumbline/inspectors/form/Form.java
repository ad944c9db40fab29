package dev.plumbline.inspectors.form;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A description of how to edit a value: one control, or a whole page composed of smaller forms. */
@FunctionalInterface
public interface Form<V> {
    Input<V> create(Sink<V> sink);

    /** This form, as the form of a larger value that holds a {@code V}. */
    default <T> Form<T> of(Function<T, V> get, BiFunction<T, V, T> set) {
        return sink -> {
            Input<V> input = create(sink.part(change -> whole -> {
                V old = get.apply(whole);
                V changed = change.apply(old);
                // Writing back an unchanged part could still alter the whole, as when angles are rounded.
                return changed.equals(old) ? whole : set.apply(whole, changed);
            }));
            return new Input<>(
                    input.node(),
                    wholes -> input.show().accept(wholes.stream().map(get).toList()));
        };
    }

    /** This form, shown only while every value passes the test. It is not built until then. */
    default Form<V> when(Predicate<V> test) {
        return whenAll(values -> values.stream().allMatch(test));
    }

    /** This form, shown only while the values as a whole pass the test. */
    default Form<V> whenAll(Predicate<List<V>> test) {
        return sink -> new Conditional<>(() -> create(sink), test).input();
    }

    /** A form that is described only once needed, which lets a form contain itself. */
    static <V> Form<V> later(Supplier<Form<V>> form) {
        return sink -> form.get().create(sink);
    }
}
