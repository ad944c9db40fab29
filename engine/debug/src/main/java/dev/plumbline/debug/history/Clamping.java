package dev.plumbline.debug.history;

import dev.plumbline.core.JointType;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.action.JointChanges;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.QueryFields;
import dev.plumbline.scene.field.Range;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.field.Table;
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
        List<Action> actions = scene.actions().stream()
                .map(action -> action.withEffect(noted(scene, action.effect())))
                .toList();
        return ItemKind.mapAll(
                scene.withActions(actions).withSettings(noted(SceneFields.SETTINGS, scene.settings(), "the settings")),
                item -> noted(ItemKind.of(item).table(), item, item.id()));
    }

    private Action.Effect noted(Scene scene, Action.Effect effect) {
        if (effect instanceof Action.Add add) {
            return new Action.Add(noted(BodyFields.BODY, add.body(), add.target()));
        } else if (effect instanceof Action.Ask ask) {
            return new Action.Ask(
                    noted(QueryFields.QUERY, ask.query(), ask.target()), ask.nearest(), ask.measureDepth());
        }
        Action.Effect meaningful = effect;
        if (effect instanceof Action.ChangeJoint set && scene.joints().has(set.target())) {
            meaningful = JointChanges.restated(
                    set,
                    withMeaningfulLimits(
                            JointChanges.applied(set, scene.joints().require(set.target()))));
        }
        return noted(
                ActionKinds.of(effect).table(), meaningful, effect.target().isEmpty() ? "the world" : effect.target());
    }

    private <T> T noted(Table<T> table, Object owner, String name) {
        T clamped =
                table.mapValues(owner instanceof Joint joint ? withMeaningfulLimits(joint) : owner, Clamping::value);
        table.differences(table.type().cast(owner), clamped).forEach(field -> changes.add(field.key() + " of " + name));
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

    private static Object value(Field<?, ?> field, Object value) {
        Range range = field.type().range();
        return switch (field.type().kind()) {
            case NUMBER -> range.nearest((Double) value);
            case INTERVAL -> within((Joint.Limits) value, range);
            default -> value;
        };
    }

    private static Joint.Limits within(Joint.Limits limits, Range range) {
        return new Joint.Limits(range.nearest(limits.min()), range.nearest(limits.max()));
    }
}
