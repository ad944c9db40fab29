package dev.plumbline.inspectors.form;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.Field.Getter;
import dev.plumbline.scene.field.Field.Setter;
import dev.plumbline.scene.field.Unit;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The words in which a thing's fields are described: a label, its help, and how the value is read and written. */
public final class Fields {
    private Fields() {}

    public static <T> Form<T> number(
            String label, Unit unit, String help, Function<T, Double> get, BiFunction<T, Double, T> set) {
        return Rows.row(label, help, Controls.number(unit)).of(get, set);
    }

    public static <T> Form<T> count(
            String label, String help, Function<T, Integer> get, BiFunction<T, Integer, T> set) {
        return Rows.row(label, help, Controls.count()).of(get, set);
    }

    public static <T> Form<T> vector(
            String label, Unit unit, String help, Function<T, Vec3> get, BiFunction<T, Vec3, T> set) {
        return Controls.vector(label, help, unit).of(get, set);
    }

    public static <T> Form<T> rotation(Function<T, Rotation> get, BiFunction<T, Rotation, T> set) {
        return rotation().of(get, set);
    }

    public static Form<Rotation> rotation() {
        return vector(
                "Rotation",
                Unit.DEGREES,
                "Degrees about X, Y and Z, applied Z first, then X, then Y.",
                Rotation::angles,
                (old, angles) -> Rotation.ofAngles(angles));
    }

    public static <T> Form<T> flag(String label, String help, Function<T, Boolean> get, BiFunction<T, Boolean, T> set) {
        return Rows.row(label, help, Controls.flag()).of(get, set);
    }

    public static <T, E extends Enum<E>> Form<T> choice(
            String label, Class<E> type, String help, Function<T, E> get, BiFunction<T, E, T> set) {
        return Rows.row(label, help, Controls.choice(type)).of(get, set);
    }

    /** One name out of a list. */
    public static Form<String> name(String label, String help, Supplier<List<String>> options) {
        return Rows.row(label, help, Controls.choice(options, name -> name));
    }

    /** One name out of a list, or no name, which is called {@code none}. */
    public static <T> Form<T> nameOrNone(
            String label,
            String none,
            String help,
            Supplier<List<String>> options,
            Getter<T, String> get,
            Setter<T, String> set) {
        Supplier<List<String>> all =
                () -> Stream.concat(Stream.of(""), options.get().stream()).toList();
        return Rows.row(label, help, Controls.choice(all, name -> name.isEmpty() ? "(" + none + ")" : name))
                .of(
                        thing -> Objects.requireNonNullElse(get.get(thing), ""),
                        (thing, name) -> set.set(thing, name.isEmpty() ? null : name));
    }

    /** A check box that gives or takes a value, and the value's form while it is there. */
    public static <T, V> Form<T> optional(
            String label, String help, Getter<T, V> get, Setter<T, V> set, Function<T, V> first, Form<V> form) {
        return Rows.column(
                flag(
                        label,
                        help,
                        thing -> get.get(thing) != null,
                        (thing, on) -> set.set(thing, on ? first.apply(thing) : null)),
                present(get, set, form));
    }

    /** The same, with the label and help of a field. */
    public static <T, V> Form<T> optional(
            Field<T, ?> field, Getter<T, V> get, Setter<T, V> set, Function<T, V> first, Form<V> form) {
        return optional(field.label(), field.help(), get, set, first, form);
    }

    /** The form of a value, while it is there. */
    public static <T, V> Form<T> present(Getter<T, V> get, Setter<T, V> set, Form<V> form) {
        return form.<T>of(thing -> Objects.requireNonNull(get.get(thing)), set::set)
                .when(thing -> get.get(thing) != null);
    }

    /** The form of one subtype, while every value is of it. */
    public static <T, S extends T> Form<T> variant(Class<S> type, Form<S> form) {
        return form.<T>of(type::cast, (old, changed) -> changed).when(type::isInstance);
    }
}
