package dev.plumbline.scene.field;

import dev.plumbline.scene.text.Words;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One key of a {@code T} in a scene file, which holds a {@code V}. Immutable. */
public final class Field<T, V> implements Cloneable {
    /** Reads a value that may be absent. */
    @FunctionalInterface
    public interface Getter<T, V> {
        @Nullable
        V get(T owner);
    }

    /** Writes a value that may be absent. */
    @FunctionalInterface
    public interface Setter<T, V> {
        T set(T owner, @Nullable V value);
    }

    /** A length, or a vector of lengths, is scaled with its instance, and a vector in the world is turned with it. */
    public enum Placed {
        SCALED,
        TURNED
    }

    /**
     * What another field must be like before this one may leave its default.
     *
     * @param key the other field
     * @param cause the message for an owner that fails the test
     */
    public record Precondition<T>(String key, Predicate<T> test, String cause) {}

    /** How a field that may be left {@link #UNCHANGED} says, with JSON's null, that a value is to be taken away. */
    public record Clearing<T>(Predicate<T> isAsked, UnaryOperator<T> ask) {}

    /** The {@link #absence} of a field that, when it is left out, leaves a value as it was. */
    public static final String UNCHANGED = "unchanged";

    private final String key;
    private final ValueType<V> type;
    private final Getter<T, V> getter;
    private final Setter<T, V> setter;
    private final boolean optional;

    // These are set only on a fresh copy.
    private boolean required;
    private boolean takesNull;
    private String label;
    private @Nullable Placed placed;
    private @Nullable String box;
    private String help = "";
    private String absence = "none";
    private Heading heading = Heading.NONE;
    private @Nullable Precondition<T> precondition;
    private @Nullable Predicate<T> used;
    private @Nullable Predicate<T> shown;
    private @Nullable Predicate<T> spelledOut;
    private @Nullable Clearing<T> clearing;

    private Field(String key, ValueType<V> type, Getter<T, V> getter, Setter<T, V> setter, boolean optional) {
        this.key = key;
        this.type = type;
        this.getter = getter;
        this.setter = setter;
        this.optional = optional;
        takesNull = optional;
        label = Words.capital(Words.ofKey(key));
    }

    /** A field that always has a value. */
    public static <T, V> Field<T, V> of(String key, ValueType<V> type, Getter<T, V> get, BiFunction<T, V, T> set) {
        return new Field<>(key, type, get, (owner, value) -> set.apply(owner, Objects.requireNonNull(value)), false);
    }

    /** A field that may have no value. */
    public static <T, V> Field<T, V> optional(String key, ValueType<V> type, Getter<T, V> get, Setter<T, V> set) {
        return new Field<>(key, type, get, set, true);
    }

    /** A file must give it. */
    public Field<T, V> required() {
        return changed(copy -> copy.required = true);
    }

    /** JSON's null does not stand for leaving the key out, as it does for other optional fields. */
    public Field<T, V> notNull() {
        return changed(copy -> copy.takesNull = false);
    }

    /** Its name for people, where that is not the key in plain words. */
    public Field<T, V> label(String label) {
        return changed(copy -> copy.label = label);
    }

    /** For a plain length or direction, what an instance does to it. */
    public Field<T, V> placed(Placed placed) {
        return changed(copy -> copy.placed = placed);
    }

    public @Nullable Placed placed() {
        return placed;
    }

    /** The label of the box that is ticked to give an optional field a value, where "Own" and its label will not do. */
    public Field<T, V> box(String box) {
        return changed(copy -> copy.box = box);
    }

    public @Nullable String box() {
        return box;
    }

    /** The text of its tooltip and of its entry in the schema. Both give the unit themselves. */
    public Field<T, V> help(String help) {
        return help(Heading.NONE, help);
    }

    public Field<T, V> help(Heading heading, String help) {
        return changed(copy -> {
            copy.heading = heading;
            copy.help = help;
        });
    }

    /** What people call it when an optional name is absent, such as "the world". */
    public Field<T, V> absence(String absence) {
        return changed(copy -> copy.absence = absence);
    }

    /** Unless the test of the other key passes, the form hides it and any value but the default is an error. */
    public Field<T, V> onlyIf(String otherKey, Predicate<T> test, String cause) {
        return shownIf(test).changed(copy -> copy.precondition = new Precondition<>(otherKey, test, cause));
    }

    /** Unless the test passes, its value means nothing, and is not checked, saved or shown. */
    public Field<T, V> usedIf(Predicate<T> test) {
        return shownIf(test).changed(copy -> copy.used = test);
    }

    /** Unless the test passes, the form hides it. */
    public Field<T, V> shownIf(Predicate<T> test) {
        return changed(copy -> copy.shown = test);
    }

    /** While the test passes, even its default is saved, because a reader of the file would look for it. */
    public Field<T, V> spelledOutIf(Predicate<T> test) {
        return changed(copy -> copy.spelledOut = test);
    }

    public Field<T, V> clearedBy(Clearing<T> clearing) {
        return changed(copy -> copy.clearing = clearing);
    }

    public @Nullable Clearing<T> clearing() {
        return clearing;
    }

    /** Whether it stands as null in a file. Its value is then absent. */
    public boolean isCleared(T owner) {
        return clearing != null && clearing.isAsked.test(owner);
    }

    public String key() {
        return key;
    }

    public ValueType<V> type() {
        return type;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    public String absence() {
        return absence;
    }

    public Heading heading() {
        return heading;
    }

    public boolean isOptional() {
        return optional;
    }

    public boolean isRequired() {
        return required;
    }

    public boolean takesNull() {
        return takesNull;
    }

    public @Nullable Precondition<T> precondition() {
        return precondition;
    }

    public boolean isUsed(T owner) {
        return used == null || used.test(owner);
    }

    public boolean isAlwaysShown() {
        return shown == null;
    }

    public boolean isShown(T owner) {
        return shown == null || shown.test(owner);
    }

    public boolean isSpelledOut(T owner) {
        return required || (spelledOut != null && spelledOut.test(owner));
    }

    public @Nullable V get(T owner) {
        return getter.get(owner);
    }

    public T set(T owner, @Nullable V value) {
        return setter.set(owner, value);
    }

    /** {@code onto}, with the value that this field has in {@code from}. */
    public T copy(T from, T onto) {
        return set(onto, get(from));
    }

    public boolean differs(T a, T b) {
        return !Objects.equals(get(a), get(b));
    }

    @Override
    public String toString() {
        return key;
    }

    @SuppressWarnings("unchecked") // A clone has the type of its original.
    private Field<T, V> changed(Consumer<Field<T, V>> change) {
        try {
            Field<T, V> copy = (Field<T, V>) super.clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
