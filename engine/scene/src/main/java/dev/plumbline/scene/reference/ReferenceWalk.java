package dev.plumbline.scene.reference;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.condition.Parser;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.reference.Reference.Holder;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.Reference.Strength;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shows each reference to a visitor, and rebuilds its holder with the visitor's answer: the id to name from now on, or
 * null if the thing is gone. A holder that loses a required reference is left out. What does not change stays the same
 * object, so that the copy shares it.
 */
final class ReferenceWalk {
    private final Function<Reference, @Nullable String> visitor;

    ReferenceWalk(Function<Reference, @Nullable String> visitor) {
        this.visitor = visitor;
    }

    Scene scene(Scene scene, Iterable<Section> sections) {
        Scene result = scene;
        for (Section section : sections) {
            result = section(result, section);
        }
        return result;
    }

    private Scene section(Scene scene, Section section) {
        return switch (section) {
            case GROUPS, BODIES, JOINTS, CHARACTERS, QUERIES, MARKERS, INSTANCES, BEHAVIOURS ->
                items(scene, section, Objects.requireNonNull(ItemKind.withKey(Words.of(section))));
            case STREAMING -> streaming(scene);
            case ACTIONS -> scene.withActions(actions(scene.actions()));
            case CHECKS -> scene.withChecks(entries(section, scene.checks(), Check::name, Entry::check));
            case IMPORTS -> scene.withImports(entries(section, scene.imports(), ImportedFile::file, Entry::imported));
        };
    }

    List<Action> actions(List<Action> actions) {
        return entries(Section.ACTIONS, actions, action -> "tick " + action.tick(), Entry::action);
    }

    private Scene streaming(Scene scene) {
        Streaming streaming = scene.streaming();
        if (streaming == null) {
            return scene;
        }
        Entry entry = new Entry(new Holder(Section.STREAMING, 0, "streaming"));
        Streaming walked = entry.object(SceneFields.STREAMING, streaming);
        return entry.broken ? References.withoutStreaming(scene) : scene.withStreaming(walked);
    }

    private <T extends Item> Scene items(Scene scene, Section section, ItemKind<T> kind) {
        Items<T> items = kind.items(scene);
        List<T> walked = entries(
                section,
                items,
                Item::id,
                (entry, item) ->
                        entry.object(kind.table(), item instanceof SceneBehaviour use ? entry.behaviour(use) : item));
        return walked.equals(items) ? scene : kind.withItems(scene, Items.of(walked));
    }

    private <T> List<T> entries(Section section, List<T> list, Function<T, String> name, BiFunction<Entry, T, T> walk) {
        List<T> kept = new ArrayList<>(list.size());
        for (int i = 0; i < list.size(); i++) {
            T before = list.get(i);
            Entry entry = new Entry(new Holder(section, i, name.apply(before)));
            T after = walk.apply(entry, before);
            if (!entry.broken) {
                kept.add(after.equals(before) ? before : after);
            }
        }
        return kept;
    }

    /** The walk through one holder. */
    private final class Entry implements NameWalk {
        private final Holder holder;

        /** Whether a required reference names something that is gone. */
        private boolean broken;

        Entry(Holder holder) {
            this.holder = holder;
        }

        @Override
        public String name(Field<?, ?> field, String name) {
            return field.type().target() == ValueType.Target.LAYER ? name : required(field.key(), name);
        }

        @Override
        public List<String> names(Field<?, ?> field, List<String> names) {
            return field.type().target() == ValueType.Target.LAYER
                    ? names
                    : names.stream()
                            .map(id -> optional(field.key(), id))
                            .filter(id -> !id.isEmpty())
                            .toList();
        }

        SceneBehaviour behaviour(SceneBehaviour use) {
            SettingReferences.forEachUndeclaredText(use, (key, text) -> visit(key, text, Strength.POSSIBLE));
            return SettingReferences.withIds(use, this::optional);
        }

        Action action(Action action) {
            Action.Effect effect = effect(action.effect());
            // The id of an added body or an asked query is defined here, and is renamed and deleted with the action.
            return action.withEffect(
                    effect instanceof Action.Add || effect instanceof Action.Ask
                            ? effect.withTarget(
                                    required(ActionKinds.of(effect).target().key(), effect.target()))
                            : effect);
        }

        Check check(Check check) {
            return new Check(
                    check.name(),
                    check.kind(),
                    condition(check.condition()),
                    check.ticks(),
                    check.actions().stream().map(this::action).toList());
        }

        private String condition(String text) {
            try {
                return Parser.renamed(text, id -> required("condition", id));
            } catch (ConditionException malformed) {
                // The validator reports it. Until it is mended, there is no telling which words are ids.
                return text;
            }
        }

        ImportedFile imported(ImportedFile file) {
            return file.withParts(file.parts().stream()
                    .map(part -> part.withId(optional("parts", part.id())))
                    .toList());
        }

        private String required(String key, String id) {
            String answer = visit(key, id, Strength.REQUIRED);
            broken |= answer == null;
            return answer == null ? id : answer;
        }

        /** An empty id names nothing. */
        private String optional(String key, String id) {
            return id.isEmpty() ? id : Objects.requireNonNullElse(visit(key, id, Strength.OPTIONAL), "");
        }

        private @Nullable String visit(String key, String id, Strength strength) {
            return visitor.apply(new Reference(holder, key, id, strength));
        }
    }
}
