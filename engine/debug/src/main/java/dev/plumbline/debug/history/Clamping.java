package dev.plumbline.debug.history;

import dev.plumbline.core.JointType;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.Range;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.ValueType;
import java.util.ArrayList;
import java.util.List;

/**
 * Brings a game's numbers within what a scene allows. The engine takes more than a scene does, such as the largest
 * double for a force without limit, and the nearest number that a scene allows acts the same.
 */
final class Clamping {
    private final List<String> changes = new ArrayList<>();

    /** Each number that was changed, as in "friction of crate". */
    List<String> changes() {
        return changes;
    }

    Scene scene(Scene scene) {
        Scene clamped = scene.withSettings(noted(SceneFields.SETTINGS, scene.settings(), "the settings"));
        for (ItemKind<?> kind : ItemKind.ALL) {
            clamped = items(kind, clamped);
        }
        return clamped;
    }

    private <T extends Item> Scene items(ItemKind<T> kind, Scene scene) {
        return kind.withItems(scene, kind.items(scene).map(item -> noted(kind.table(), item, item.id())));
    }

    <T> T noted(Table<T> table, T owner, String name) {
        T clamped = fields(table, owner instanceof Joint joint ? withMeaningfulLimits(joint) : owner);
        table.differences(owner, clamped).forEach(field -> changes.add(field.key() + " of " + name));
        return clamped;
    }

    /** A cone of 180° already holds nothing, and no length is below 0. */
    private static Joint withMeaningfulLimits(Joint joint) {
        Joint.Limits limits = joint.limits();
        if (limits != null && joint.type() == JointType.BALL) {
            return joint.withLimits(within(limits, Range.between(0, 180)));
        }
        return limits != null && joint.type() == JointType.DISTANCE
                ? joint.withLimits(within(limits, Range.NOT_NEGATIVE))
                : joint;
    }

    private static <T> T fields(Table<T> table, Object object) {
        T owner = table.type().cast(object);
        for (Field<T, ?> field : table.fields()) {
            owner = field(field, owner);
        }
        return owner;
    }

    private static <T, V> T field(Field<T, V> field, T owner) {
        ValueType<V> type = field.type();
        V value = field.get(owner);
        if (value == null) {
            return owner;
        }
        Object clamped =
                switch (type.kind()) {
                    case NUMBER -> type.range().nearest((Double) value);
                    case INTERVAL -> within((Joint.Limits) value, type.range());
                    case OBJECT -> fields(type.table(), value);
                    default -> value;
                };
        return clamped.equals(value) ? owner : field.set(owner, type.cast(clamped));
    }

    private static Joint.Limits within(Joint.Limits limits, Range range) {
        return new Joint.Limits(range.nearest(limits.min()), range.nearest(limits.max()));
    }
}
