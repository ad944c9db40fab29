package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ValueType;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an action. Its keys may come in any order, so their values are gathered before {@code do} is looked at. */
final class ActionReader {
    private static final List<String> COMMON = List.of("tick", "until", "atLoad", "do");

    /** The fields that each key may be. They hold the same kind of value, except that one may be an object. */
    private static final Map<String, List<Field<?, ?>>> FIELDS = ActionKinds.ALL.stream()
            .<Field<?, ?>>flatMap(kind -> kind.table().fields().stream())
            .collect(Collectors.groupingBy(Field::key, LinkedHashMap::new, Collectors.toList()));

    private static final List<String> KEYS = withCommon(List.copyOf(FIELDS.keySet()));
    private static final List<String> WORDS =
            ActionKinds.ALL.stream().map(ActionKind::word).distinct().toList();

    private final JsonIn in;
    private final Keys keys;
    private final Map<String, Object> values = new HashMap<>();
    private final Set<String> cleared = new HashSet<>();

    private ActionReader(JsonIn in) throws IOException {
        this.in = in;
        keys = new Keys(in, KEYS);
    }

    static Action read(JsonIn in) throws IOException {
        return new ActionReader(in).action();
    }

    private Action action() throws IOException {
        int tick = 1;
        int until = 0;
        String word = null;
        boolean atLoad = false;
        while (keys.next()) {
            switch (keys.name()) {
                case "tick" -> tick = in.whole();
                case "until" -> until = in.whole();
                case "atLoad" -> atLoad = in.flag();
                case "do" -> word = in.word(WORDS);
                default -> gather(keys.name());
            }
        }
        keys.require("tick", "do");
        return new Action(tick, keys.has("until") ? until : tick, effect(word), atLoad);
    }

    private void gather(String key) throws IOException {
        List<Field<?, ?>> fields = Objects.requireNonNull(FIELDS.get(key));
        boolean atObject = in.at(JsonToken.START_OBJECT);
        Field<?, ?> field = fields.stream()
                .filter(each -> isObject(each) == atObject)
                .findFirst()
                .orElse(fields.get(0));
        if (field.clearing() != null && in.atNull()) {
            cleared.add(key);
            return;
        }
        Object value = field.takesNull() && in.atNull() ? null : FieldReader.value(in, field.type());
        if (value != null) {
            values.put(key, value);
        }
    }

    /** Of the kinds that share a word, the one whose target is given. */
    private Action.Effect effect(@Nullable String word) {
        ActionKind<?> found = null;
        for (ActionKind<?> kind : ActionKinds.ALL) {
            if (kind.word().equals(word)
                    && (found == null || keys.has(kind.target().key()))) {
                found = kind;
            }
        }
        // Without a word, which is reported, any action will do as a stand-in.
        return found == null ? new Action.Remove("") : effect(found);
    }

    private <E extends Action.Effect> E effect(ActionKind<E> kind) {
        E effect = kind.table().blank();
        for (Field<E, ?> field : kind.table().fields()) {
            Object value = values.get(field.key());
            Field.Clearing<E> clearing = field.clearing();
            if (cleared.contains(field.key()) && clearing != null) {
                effect = clearing.ask().apply(effect);
            } else if (cleared.contains(field.key())
                    || (value != null && field.type().kind() == ValueType.Kind.NAME && !(value instanceof String))) {
                keys.refuse(field.key(), "must be the id of a " + field.key());
            } else if (value instanceof String && isObject(field)) {
                keys.refuse(
                        field.key(), "must be a whole " + field.key() + " in { } for an " + kind.word() + " action");
            } else if (value != null) {
                effect = set(effect, field, value);
            }
            if (field.isRequired()) {
                keys.require(field.key());
            }
        }
        keys.allowOnly(withCommon(kind.table().keys()), "the action " + kind.word());
        return effect;
    }

    private static <E, V> E set(E effect, Field<E, V> field, Object value) {
        return field.set(effect, field.type().cast(value));
    }

    private static boolean isObject(Field<?, ?> field) {
        return field.type().kind() == ValueType.Kind.OBJECT;
    }

    private static List<String> withCommon(List<String> keys) {
        return Stream.concat(COMMON.stream(), keys.stream()).toList();
    }
}
