package dev.plumbline.scene.action;

import dev.plumbline.scene.Action.Change;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.Field;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys of a set action that come from the body's table, so that a body's new field can be set with no word here. */
final class SetFields {
    private SetFields() {}

    static Stream<Field<Change, ?>> ofBody() {
        return BodyFields.SET_BY_OVERRIDE.stream().map(key -> lifted(BodyFields.BODY.field(key)));
    }

    private static <V> Field<Change, V> lifted(Field<Body, V> field) {
        Field<Change, V> lifted = Field.<Change, V>optional(
                        field.key(),
                        field.type(),
                        set -> set.sets(field.key()) ? field.get(set.values()) : null,
                        (set, value) -> value == null
                                ? set.withOthers(set.others().without(List.of(field.key())))
                                : with(set, field, value))
                .notNull()
                .absence(Field.UNCHANGED)
                .label(field.label())
                .help(field.heading(), field.help());
        return !field.takesNull()
                ? lifted
                : lifted.clearedBy(new Field.Clearing<>(
                        set -> set.sets(field.key()) && field.get(set.values()) == null,
                        set -> with(set, field, null)));
    }

    private static <V> Change with(Change set, Field<Body, V> field, @Nullable V value) {
        List<String> keys = Stream.concat(set.others().keys().stream(), Stream.of(field.key()))
                .toList();
        return set.withOthers(new PartOverride(keys, field.set(set.values(), value)));
    }
}
