package dev.plumbline.inspectors.properties;

import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Fields;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.Heading;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a form from a table of fields: a row for each, under its heading. A new field therefore appears by itself. A
 * caller describes only the rows that do more than set their own value.
 */
final class TableForm<T> {
    private final Table<T> table;
    private final SceneLists lists;
    private final Map<String, Form<T>> custom = new HashMap<>();
    private List<String> leading = List.of();
    private Map<Unit, Unit> units = Map.of();

    TableForm(Table<T> table, SceneLists lists) {
        this.table = table;
        this.lists = lists;
    }

    /** Puts these keys first under their headings. The others keep the table's order. */
    TableForm<T> leading(String... keys) {
        leading = List.of(keys);
        return this;
    }

    /** Shows other units in place of some of the table's. */
    TableForm<T> units(Map<Unit, Unit> replacements) {
        units = replacements;
        return this;
    }

    /** Shows this form in place of the key's row. */
    TableForm<T> with(String key, Form<T> form) {
        custom.put(table.field(key).key(), form);
        return this;
    }

    /** Keeps the key's row, but reads and writes it through these. {@code V} must be the type of its value. */
    <V> TableForm<T> via(String key, Function<T, V> get, BiFunction<T, V, T> set) {
        return with(key, this.<V>row(key).of(get, (old, value) -> table.settled(set.apply(old, value), key)));
    }

    /** The row of a key's value, whose type must be {@code V}. */
    @SuppressWarnings("unchecked") // The control is chosen by the kind of value, which fixes its type.
    <V> Form<V> row(String key) {
        return (Form<V>) control(table.field(key));
    }

    Form<T> form() {
        List<Form<T>> parts = new ArrayList<>();
        for (Heading heading : Heading.values()) {
            // The panel shows the id itself, because a rename changes the whole scene.
            List<Field<T, ?>> fields = Stream.concat(leading.stream(), table.keys().stream())
                    .distinct()
                    .<Field<T, ?>>map(table::field)
                    .filter(field -> field.heading() == heading && !field.key().equals("id"))
                    .toList();
            if (!fields.isEmpty()) {
                parts.add(part(heading, fields));
            }
        }
        return Rows.column(parts);
    }

    private Form<T> part(Heading heading, List<Field<T, ?>> fields) {
        Form<T> rows = Rows.column(fields.stream().map(this::shown).toList());
        if (heading == Heading.NONE) {
            return rows;
        }
        Form<T> section = Rows.section(heading.title(), !heading.folded(), rows);
        return fields.stream().anyMatch(Field::isAlwaysShown)
                ? section
                : section.whenAll(owners ->
                        fields.stream().anyMatch(field -> owners.stream().allMatch(field::isShown)));
    }

    /** The part of the form that is about one key, whether or not its owner would show it. */
    Form<T> only(String key) {
        Form<T> form = custom.get(key);
        Field<T, ?> field = table.field(key);
        Field.Clearing<T> clearing = field.clearing();
        Form<T> shown = form == null ? bound(field) : form;
        // A body's own form already has a way to say "none".
        return clearing == null || table.type() != Action.ChangeJoint.class
                ? shown
                : Rows.column(
                        shown.when(owner -> !field.isCleared(owner)),
                        Fields.<T>flag(
                                        "Remove " + field.label().toLowerCase(Locale.ROOT),
                                        "It has none from then on.",
                                        field::isCleared,
                                        (owner, on) -> on ? clearing.ask().apply(owner) : field.set(owner, null))
                                .when(owner -> field.get(owner) == null));
    }

    private Form<T> shown(Field<T, ?> field) {
        Form<T> form = only(field.key());
        return field.isAlwaysShown() ? form : form.when(field::isShown);
    }

    private <V> Form<T> bound(Field<T, V> field) {
        ValueType<V> type = field.type();
        Field.Setter<T, V> set = (old, value) -> table.settled(field.set(old, value), field.key());
        Field.Setter<T, Object> setAny = (old, value) -> set.set(old, value == null ? null : type.cast(value));
        if (!field.isOptional()) {
            return this.<V>row(field.key()).of(owner -> Objects.requireNonNull(field.get(owner)), set::set);
        }
        if (field.absence().equals(Field.UNCHANGED) && type.kind() != ValueType.Kind.NAME) {
            return Fields.optional(
                    "Set " + field.label().toLowerCase(Locale.ROOT),
                    field.help(),
                    field::get,
                    set,
                    owner -> type.cast(type.kind() == ValueType.Kind.NAMES ? lists.names(type.target()) : first(type)),
                    row(field.key()));
        }
        return switch (type.kind()) {
            case NAME ->
                Fields.nameOrNone(
                        field.label(),
                        field.absence(),
                        field.help(),
                        () -> lists.names(type.target()),
                        owner -> (String) field.get(owner),
                        setAny::set);
            // A mask that has every layer is stored as none, so that it takes in later layers too.
            case NAMES ->
                this.<List<?>>row(field.key())
                        .of(
                                owner -> field.get(owner) instanceof List<?> some ? some : lists.names(type.target()),
                                (old, some) ->
                                        setAny.set(old, some.containsAll(lists.names(type.target())) ? null : some));
            case CHOICE ->
                Rows.row(
                                field.label(),
                                field.help(),
                                Controls.<Optional<Object>>choice(
                                        () -> Stream.concat(
                                                        Stream.of(Optional.empty()),
                                                        type.choices().stream().map(Optional::<Object>of))
                                                .toList(),
                                        value -> value.map(choice -> Words.capital(Words.of((Enum<?>) choice)))
                                                .orElse("(" + field.absence() + ")")))
                        .of(
                                owner -> Optional.ofNullable(field.get(owner)),
                                (old, value) -> setAny.set(old, value.orElse(null)));
            case JSON ->
                this.<String>row(field.key())
                        .of(
                                owner -> Objects.toString(field.get(owner), ""),
                                (old, text) -> setAny.set(old, json(text)));
            default ->
                Fields.optional(
                        type.kind() == ValueType.Kind.OBJECT || type.kind() == ValueType.Kind.INTERVAL
                                ? field.label()
                                : Objects.requireNonNullElse(
                                        field.box(), "Own " + field.label().toLowerCase(Locale.ROOT)),
                        field.help(),
                        field::get,
                        set,
                        owner -> type.cast(first(type)),
                        row(field.key()));
        };
    }

    private Form<?> control(Field<T, ?> field) {
        ValueType<?> type = field.type();
        Unit unit = units.getOrDefault(type.unit(), type.unit());
        String label = field.label();
        String help = field.help();
        return switch (type.kind()) {
            case FLAG -> Rows.row(label, help, Controls.flag());
            case NUMBER -> Rows.row(label, help, Controls.number(unit));
            case COUNT -> Rows.row(label, help, Controls.count());
            case VECTOR, DIRECTION -> Controls.vector(label, help, unit);
            case ROTATION -> Fields.rotation();
            case INTERVAL ->
                Rows.<Joint.Limits>column(
                        Fields.number(
                                "Min",
                                unit,
                                "The lower limit.",
                                Joint.Limits::min,
                                (old, min) -> new Joint.Limits(min, old.max())),
                        Fields.number(
                                "Max",
                                unit,
                                "The upper limit.",
                                Joint.Limits::max,
                                (old, max) -> new Joint.Limits(old.min(), max)));
            case CHOICE ->
                Rows.row(label, help, Controls.choice(type::choices, value -> Words.capital(Words.of(value))));
            case WORD, TEXT -> Rows.row(label, help, Controls.text(""));
            case NAME -> Fields.name(label, help, () -> lists.names(type.target()));
            case NAMES ->
                Rows.row(
                        label,
                        help,
                        Controls.names(
                                () -> lists.names(type.target()),
                                field.isOptional() ? lists::summarizeMask : SceneLists::summarize));
            case SHAPE -> new ShapeForms(lists).any();
            case JSON -> Rows.explained(label, Controls.json(help));
            case OBJECT -> new TableForm<>(type.table(), lists).units(units).form();
            case OBJECTS -> throw new IllegalStateException("the list " + field + " needs a form of its own");
        };
    }

    /** The value that an optional field gets when its box is ticked. */
    private static Object first(ValueType<?> type) {
        return switch (type.kind()) {
            case FLAG -> true;
            case NUMBER ->
                Math.min(
                        type.range().max(),
                        Math.max(type.range().min(), 100 * type.unit().step()));
            case COUNT -> 1;
            case VECTOR -> Vec3.ZERO;
            case DIRECTION -> Vec3.Y;
            case ROTATION -> Rotation.NONE;
            case INTERVAL -> new Joint.Limits(0, 0);
            case CHOICE -> type.choices().get(0);
            case OBJECT -> type.table().blank();
            case WORD, TEXT, NAME, NAMES, SHAPE, JSON, OBJECTS ->
                throw new IllegalStateException("an optional " + type.kind() + " needs a form of its own");
        };
    }

    /** What was typed, or null if that is nothing. */
    static @Nullable FreeJson json(String text) {
        try {
            return text.isBlank() ? null : FreeJson.parse(text);
        } catch (IllegalArgumentException wrong) {
            throw new Refusal(Words.capital(String.valueOf(wrong.getMessage())));
        }
    }
}
