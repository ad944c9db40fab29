package dev.plumbline.scene.action;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Action.Effect;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One kind of action.
 *
 * @param word its {@code do} in a file. Kinds may share a word if their targets have different keys.
 * @param table its keys, of which the first is the target
 * @param visit the visitor's method for it
 * @param example a valid action on a target of a scene, which a new one in the editor starts as
 * @param prepositions the word before a key's value in a sentence, where that is not the key's label
 */
public record ActionKind<E extends Effect>(
        String word,
        Table<E> table,
        BiConsumer<ActionKinds.Visitor, E> visit,
        BiFunction<Scene, String, E> example,
        List<Rule<E>> rules,
        Map<String, String> prepositions) {
    /**
     * What a rule may know of an action's target.
     *
     * @param item null if the id names nothing that fits, which is reported anyway
     * @param guarded the scene's {@code guardActions}
     */
    public record Subject(@Nullable Item item, BooleanSupplier hasMesh, boolean guarded) {}

    /**
     * A rule beyond what the table says of each key alone.
     *
     * @param key where a breach is reported, or empty for the whole action
     * @param cause the message, with %s for the target's id
     */
    public record Rule<E>(String key, BiPredicate<E, Subject> isBroken, String cause) {}

    /** Its name in a menu. Kinds that share a word are told apart by their targets. */
    public String title() {
        boolean shared =
                ActionKinds.ALL.stream().filter(kind -> kind.word.equals(word)).count() > 1;
        return Words.capital(word) + (shared ? " " + target().key() : "");
    }

    /** False for a kind that is done to the whole world. Its first field is then a detail like the others. */
    public boolean hasTarget() {
        return !(table.blank() instanceof Action.ChangeSettings || table.blank() instanceof Action.ChangeMatrix);
    }

    /** Whether only a recording can know its values, so that the editor does not offer it. */
    public boolean isOnlyRecorded() {
        return table.keys().contains("state");
    }

    /** The field that names what it is done to. */
    public Field<E, ?> target() {
        return table.fields().get(0);
    }

    /** The fields after the target. */
    public List<Field<E, ?>> details() {
        return table.fields().subList(hasTarget() ? 1 : 0, table.fields().size());
    }

    /** The rules that an action of this kind breaks. */
    public List<Rule<E>> brokenRules(Effect effect, Subject subject) {
        return rules.stream()
                .filter(rule -> rule.isBroken.test(cast(effect), subject))
                .toList();
    }

    /** The word before a field's value in a sentence. */
    String preposition(Field<E, ?> field) {
        return prepositions.getOrDefault(field.key(), field.label().toLowerCase(Locale.ROOT));
    }

    E cast(Effect effect) {
        return table.type().cast(effect);
    }

    void accept(Effect effect, ActionKinds.Visitor visitor) {
        visit.accept(visitor, cast(effect));
    }

    ActionKind<E> refusing(String key, BiPredicate<E, Subject> isBroken, String cause) {
        List<Rule<E>> more = Stream.concat(rules.stream(), Stream.of(new Rule<>(key, isBroken, cause)))
                .toList();
        return new ActionKind<>(word, table, visit, example, more, prepositions);
    }

    ActionKind<E> saying(Map<String, String> words) {
        return new ActionKind<>(word, table, visit, example, rules, words);
    }

    @Override
    public String toString() {
        return word;
    }
}
