package dev.plumbline.scene.check;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.JointFields;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.text.JsonText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks each field of an object by its table: its range, what it names, and its precondition. */
final class FieldRules {
    private final Report report;
    private final Values values;
    private final Names names;
    private final ShapeRules shapes;

    /** Bodies in a row often share their properties, as the brushes of a map's entity do, and those may be large. */
    private @Nullable FreeJson lastJson;

    private int lastDepth;

    FieldRules(Report report, Names names, ShapeRules shapes) {
        this.report = report;
        this.values = new Values(report);
        this.names = names;
        this.shapes = shapes;
    }

    /** The same as the next, by the table that holds for an item. */
    ShapeRules.@Nullable Facts check(Place place, Item item) {
        return item instanceof Joint && names.isLatecomer(item.id())
                ? check(place, JointFields.ADDED_JOINT, item)
                : check(place, ItemKind.of(item).table(), item);
    }

    /** Returns the facts of the object's shape, if it has one, since finding them again would report again. */
    <T> ShapeRules.@Nullable Facts check(Place place, Table<T> table, Object object) {
        T owner = table.type().cast(object);
        ShapeRules.Facts facts = null;
        for (Field<T, ?> field : table.fields()) {
            Object value = field.get(owner);
            if (value == null || !field.isUsed(owner)) {
                continue;
            }
            if (value instanceof ShapeDef shape) {
                facts = place.isInInstance()
                        ? shapes.checkShared(place.key(field.key()), shape)
                        : shapes.check(place.key(field.key()), shape);
            }
            value(place, field.key(), field.type(), value);
            Field.Precondition<T> needed = field.precondition();
            if (needed != null
                    && field.differs(owner, table.blank())
                    && !needed.test().test(owner)
                    && !report.isUnread(place.key(needed.key()))) {
                report.add(place.key(field.key()), needed.cause());
            }
        }
        return facts;
    }

    private void value(Place owner, String key, ValueType<?> type, Object value) {
        switch (type.kind()) {
            case FLAG, CHOICE, TEXT, SHAPE -> {}
            case NUMBER, COUNT -> values.within(owner, key, ((Number) value).doubleValue(), type.range());
            case VECTOR -> values.vector(owner, key, (Vec3) value);
            case DIRECTION -> values.direction(owner, key, (Vec3) value);
            case ROTATION -> values.rotation(owner, (Rotation) value);
            case INTERVAL -> interval(owner, key, type, (Joint.Limits) value);
            case WORD -> {
                if (((String) value).isEmpty()) {
                    report.add(owner.key(key), "must not be empty");
                }
            }
            case NAME -> names.check(owner.key(key), type.target(), (String) value);
            case JSON -> {
                if (owner.depth() + 1 + depthOf((FreeJson) value) > JsonText.MAX_DEPTH) {
                    report.add(owner.key(key), JsonText.TOO_DEEP);
                }
            }
            case OBJECT -> check(owner.key(key), type.table(), value);
            case NAMES, OBJECTS -> list(owner.key(key), type, (List<?>) value);
        }
    }

    private void interval(Place owner, String key, ValueType<?> type, Joint.Limits ends) {
        if (values.within(owner, key, ends.min(), type.range())
                && values.within(owner, key, ends.max(), type.range())
                && ends.min() > ends.max()) {
            report.add(
                    owner.key(key),
                    "the minimum, " + JsonText.number(ends.min()) + ", is greater than the maximum, "
                            + JsonText.number(ends.max()));
        }
    }

    private void list(Place place, ValueType<?> type, List<?> elements) {
        for (int i = 0; i < elements.size(); i++) {
            if (elements.get(i) instanceof String name) {
                names.check(place.index(i), type.target(), name);
            } else {
                check(place.index(i), type.table(), elements.get(i));
            }
        }
    }

    private int depthOf(FreeJson json) {
        if (!json.equals(lastJson)) {
            lastJson = json;
            lastDepth = JsonText.depth(json.text());
        }
        return lastDepth;
    }
}
