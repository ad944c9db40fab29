package dev.plumbline.scene;

import dev.plumbline.scene.condition.Completer;
import dev.plumbline.scene.condition.Parsed;
import dev.plumbline.scene.condition.Parser;
import dev.plumbline.scene.condition.Subject;
import dev.plumbline.scene.condition.TickView;
import dev.plumbline.scene.condition.Token;
import dev.plumbline.scene.condition.Truth;
import dev.plumbline.scene.condition.Vocabulary;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Something that is true or false of one tick, such as {@code touching(crate, floor) and crate.speed > 2}. Checks,
 * breakpoints and searches all use it. Immutable.
 */
public final class Condition {
    private final String text;
    private final Parsed parsed;

    /** Words that may replace the text from {@code start} up to the caret. */
    public record Completions(int start, List<String> words) {}

    private Condition(String text) {
        this.text = text;
        this.parsed = Parser.parse(text);
    }

    /** Reads a condition without looking at its ids. A mistake is a {@link ConditionException}. */
    public static Condition parse(String text) {
        return new Condition(text);
    }

    /** The same, but each id must also name a fitting thing in the scene. */
    public static Condition parse(String text, Scene scene) {
        Condition condition = new Condition(text);
        List<ConditionException> mistakes = new Vocabulary(scene).mistakes(condition.parsed);
        if (!mistakes.isEmpty()) {
            throw mistakes.get(0);
        }
        return condition;
    }

    /** What may be typed at a place in a condition that need not be whole yet. At most 100 words are offered. */
    public static Completions complete(String text, int caret, Scene scene) {
        return Completer.complete(text.substring(0, caret), new Vocabulary(scene));
    }

    /** An id as a condition spells it: in quotes, unless it is a plain word and no keyword. */
    public static String spell(String id) {
        return Token.spell(id);
    }

    /**
     * Whether it is true of a frame of this scene. What is said of a thing that is not in the world is false, and it does
     * not hold if it depends on a number that the frame does not know.
     */
    public boolean holds(Scene scene, Frame frame) {
        return parsed.at(new TickView(scene, frame)) == Truth.TRUE;
    }

    /** The ids that its patterns stand for where it holds, such as the pair in {@code impulse(*, *) > 100}. */
    public Set<String> matches(Scene scene, Frame frame) {
        Set<String> matched = new LinkedHashSet<>();
        parsed.at(new TickView(scene, frame), matched);
        return matched;
    }

    /** What each of its parts comes to in a frame, such as "crate.speed is 2.5". */
    public List<String> readings(Scene scene, Frame frame) {
        return parsed.readings(new TickView(scene, frame));
    }

    /** The ids that it names one by one, and not by a pattern. */
    public Set<String> ids() {
        return parsed.subjects().stream()
                .filter(Subject::isReference)
                .map(Subject::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Its text with another id in place of one, and all else as it was typed. */
    public String renamed(String from, String to) {
        return Parser.renamed(text, id -> id.equals(from) ? to : id);
    }

    /** The text that it was read from. */
    @Override
    public String toString() {
        return text;
    }
}
