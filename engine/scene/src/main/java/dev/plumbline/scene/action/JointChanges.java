package dev.plumbline.scene.action;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.JointFields;
import dev.plumbline.scene.field.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Goes between a joint and the set actions that change it. */
public final class JointChanges {
    private static final Table<Action.ChangeJoint> SET = JointActions.set().table();

    private JointChanges() {}

    /** The joint as an action leaves it. */
    public static Joint applied(Action.ChangeJoint set, Joint joint) {
        Joint result = joint;
        for (Field<Action.ChangeJoint, ?> field :
                SET.fields().subList(1, SET.fields().size())) {
            if (field.get(set) != null || field.isCleared(set)) {
                result = with(JointFields.JOINT.field(field.key()), result, field.get(set));
            }
        }
        return result;
    }

    /** The action that gives one key the value that it has in a joint, or takes it away if that has none. */
    public static Action.ChangeJoint setting(String key, Joint joint) {
        return setting(SET.blank().withTarget(joint.id()), key, joint);
    }

    /** An action that sets the same keys as another, to the values that they have in a joint. */
    public static Action.ChangeJoint restated(Action.ChangeJoint set, Joint joint) {
        Action.ChangeJoint result = set;
        for (Field<Action.ChangeJoint, ?> field :
                SET.fields().subList(1, SET.fields().size())) {
            result = field.get(set) == null ? result : setting(result, field.key(), joint);
        }
        return result;
    }

    private static Action.ChangeJoint setting(Action.ChangeJoint set, String key, Joint joint) {
        Object value = JointFields.JOINT.field(key).get(joint);
        return value == null
                ? Objects.requireNonNull(SET.field(key).clearing()).ask().apply(set)
                : with(SET.field(key), set, value);
    }

    private static <T, V> T with(Field<T, V> field, T owner, @Nullable Object value) {
        return field.set(owner, value == null ? null : field.type().cast(value));
    }
}
