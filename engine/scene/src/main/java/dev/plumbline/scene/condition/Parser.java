package dev.plumbline.scene.condition;

import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.condition.Subject.Role;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads a condition by recursive descent. {@code not} binds tighter than {@code and}, and that tighter than {@code or}.
 * A word is an id wherever only an id can stand, so a keyword that a later release adds breaks no scene.
 */
public final class Parser {
    private static final int DEEPEST = 100;

    /** Something true or false of a tick. */
    public interface Test {
        boolean holds(Scene scene, Frame frame);
    }

    /** One number, or with a * one for each thing, or none for what is not in the world. */
    private interface Amount {
        double[] values(Scene scene, Frame frame);
    }

    /** A condition, the ids that it names in order, and what says the value of each of its parts. */
    public record Parsed(Test test, List<Subject> subjects, List<BiFunction<Scene, Frame, String>> readings) {}

    /** What could have come where the tokens ran out: words, and ids in a role. */
    final List<String> wanted = new ArrayList<>();

    @Nullable
    Role wantedRole;

    private final String text;
    private final List<Token> tokens;
    private final List<Subject> subjects = new ArrayList<>();
    private final List<BiFunction<Scene, Frame, String>> readings = new ArrayList<>();
    private int next;
    private int depth;

    Parser(String text) {
        this.text = text;
        this.tokens = Token.split(text);
        tokens.stream().filter(token -> token.is("/")).findFirst().ifPresent(slash -> {
            throw slash.mistake("an id with a slash is written in quotes, as in \"lamp/pole\"");
        });
    }

    public static Parsed parse(String text) {
        return new Parser(text).whole();
    }

    /** A condition with each id as the function says, and all else as it was typed. */
    public static String renamed(String text, UnaryOperator<String> ids) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Subject subject : parse(text).subjects()) {
            String id = ids.apply(subject.id());
            if (!id.equals(subject.id())) {
                Token token = subject.token();
                // In not"a b".speed, only the quote parts the id from the word before it.
                boolean joined = token.start() > 0 && Character.isLetter(text.charAt(token.start() - 1));
                result.append(text, copied, token.start())
                        .append(joined ? " " : "")
                        .append(Token.spell(id));
                copied = token.end();
            }
        }
        return result.append(text, copied, text.length()).toString();
    }

    Parsed whole() {
        Test test = either();
        if (peek().kind() != Token.Kind.END) {
            throw expected("\"and\", \"or\" or the end", List.of("and", "or"));
        }
        return new Parsed(test, subjects, readings);
    }

    private Test either() {
        List<Test> parts = separated("or", () -> {
            List<Test> all = separated("and", this::single);
            return (scene, frame) -> all.stream().allMatch(part -> part.holds(scene, frame));
        });
        return (scene, frame) -> parts.stream().anyMatch(part -> part.holds(scene, frame));
    }

    private List<Test> separated(String word, Supplier<Test> part) {
        List<Test> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (accept(word));
        return parts;
    }

    private Test single() {
        if (++depth > DEEPEST) {
            throw peek().mistake("the condition is nested deeper than the limit of " + DEEPEST);
        }
        Test test;
        if (!followedBy(".") && accept("not")) {
            Test opposite = single();
            test = (scene, frame) -> !opposite.holds(scene, frame);
        } else if (accept("(")) {
            test = either();
            require(")");
        } else if (peek().isName() && hasProperty("broken")) {
            int start = peek().start();
            Subject joint = subject(Role.JOINT);
            next += 2;
            test = predicate(Call.BROKEN, start, joint, joint);
        } else {
            offer(Call.NAMES);
            Call call = call();
            test = call == null || call.givesNumber() ? comparison() : predicate(call);
        }
        depth--;
        return test;
    }

    private @Nullable Call call() {
        return peek().kind() == Token.Kind.WORD && !followedBy(".") ? Call.named(peek().text()) : null;
    }

    private Test predicate(Call call) {
        int start = peek().start();
        Subject[] ids = arguments(call);
        return predicate(call, start, ids[0], ids[1]);
    }

    private Test predicate(Call call, int start, Subject a, Subject b) {
        String source = since(start);
        readings.add((scene, frame) -> source + " is " + call.holds(frame, a, b));
        return (scene, frame) -> call.holds(frame, a, b);
    }

    private Subject[] arguments(Call call) {
        next++;
        require("(");
        Subject first = subject(call.first);
        Subject second = first;
        if (call.second != null) {
            require(",");
            second = subject(call.second);
        }
        require(")");
        return new Subject[] {first, second};
    }

    private Subject subject(Role role) {
        wantedRole = peek().kind() == Token.Kind.END ? role : null;
        if (!peek().isName()) {
            throw expected("the id of a " + role.words + ", in quotes unless it is a plain word", List.of());
        }
        Subject subject = new Subject(tokens.get(next++), role);
        if (!subject.isAny()) {
            subjects.add(subject);
        }
        return subject;
    }

    private Test comparison() {
        Amount left = amount();
        Comparison comparison = accept("=") ? Comparison.EQUAL : Comparison.ALL.get(oneOf(Comparison.SIGNS));
        Amount right = amount();
        return (scene, frame) -> comparison.holds(left.values(scene, frame), right.values(scene, frame));
    }

    private Amount amount() {
        Token first = peek();
        if (first.kind() == Token.Kind.NUMBER) {
            double[] constant = {Double.parseDouble(tokens.get(next++).text())};
            if (Double.isInfinite(constant[0])) {
                throw first.mistake("the number is too large");
            }
            return (scene, frame) -> constant;
        } else if (!followedBy(".") && accept("tick")) {
            return (scene, frame) -> new double[] {frame.tick()};
        }
        Amount amount = measured();
        String source = since(first.start());
        readings.add((scene, frame) -> source + describe(amount.values(scene, frame)));
        return amount;
    }

    private Amount measured() {
        offer(Arrays.stream(Call.values())
                .filter(Call::givesNumber)
                .map(Words::of)
                .toList());
        Call call = call();
        if (call != null && call.givesNumber()) {
            Subject[] ids = arguments(call);
            return (scene, frame) -> call.numbers(frame, ids[0], ids[1]).toArray();
        } else if (call == null && followedBy("(") && peek().kind() == Token.Kind.WORD) {
            throw expected("one of " + String.join(", ", Call.NAMES), Call.NAMES);
        } else if (call != null || !peek().isName()) {
            wantedRole = peek().kind() == Token.Kind.END ? Role.MEASURED : null;
            throw expected("a test such as touching(a, b), or a number such as 2, tick or crate.speed", List.of());
        }
        boolean noAxis = hasProperty("position") && !tokens.get(next + 3).is(".");
        if (noAxis || hasProperty("force") || hasProperty("torque")) {
            Subject joint = subject(noAxis ? Role.POSITIONED_JOINT : Role.JOINT);
            next++;
            String name = Property.OF_JOINTS.get(oneOf(Property.OF_JOINTS));
            return (scene, frame) -> Property.ofJoint(name, joint, frame).toArray();
        }
        Subject subject = subject(Role.THING);
        if (!accept(".")) {
            throw subject.token()
                    .mistake("an id needs a property after it, as in "
                            + since(subject.token().start()) + ".speed"
                            + new Suggestions().suggest(subject.id(), List.of("tick", "not")));
        }
        String name = Property.OFFERED.get(oneOf(Property.OFFERED));
        if (!Property.NAMES.contains(name)) {
            throw subject.token().mistake("broken is true or false, and no number: write it alone, or after \"not\"");
        } else if (Property.isVector(name) && !accept(".")) {
            throw expected(".x, .y or .z", List.of());
        }
        Property property = new Property(name, Property.isVector(name) ? oneOf(Property.AXES) : -1);
        return (scene, frame) -> property.of(subject, scene, frame).toArray();
    }

    private static String describe(double[] values) {
        if (values.length == 0) {
            return " has no value";
        }
        Arrays.sort(values);
        String least = Words.number(values[0]);
        return values.length == 1
                ? " is " + least
                : " is from " + least + " to " + Words.number(values[values.length - 1]);
    }

    private String since(int start) {
        return text.substring(start, tokens.get(next - 1).end());
    }

    private Token peek() {
        return tokens.get(next);
    }

    private boolean followedBy(String sign) {
        return next + 1 < tokens.size() && tokens.get(next + 1).is(sign);
    }

    /** Whether the id that comes next has this word after its dot. */
    private boolean hasProperty(String word) {
        return followedBy(".") && tokens.get(next + 2).is(word);
    }

    private void offer(List<String> words) {
        if (peek().kind() == Token.Kind.END) {
            wanted.addAll(words);
        }
    }

    private boolean accept(String word) {
        offer(List.of(word));
        boolean found = peek().is(word);
        next += found ? 1 : 0;
        return found;
    }

    private void require(String sign) {
        if (!accept(sign)) {
            throw expected(Words.quote(sign), List.of());
        }
    }

    private int oneOf(List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            if (accept(words.get(i))) {
                return i;
            }
        }
        throw expected("one of " + String.join(", ", words), words);
    }

    private ConditionException expected(String what, List<String> likely) {
        Token found = peek();
        if (found.kind() == Token.Kind.OPEN) {
            return found.mistake("the quote is never closed");
        }
        boolean typo = found.kind() == Token.Kind.WORD && found.text().length() > 1;
        return found.mistake("expected " + what + ", but " + found.described()
                + (typo ? new Suggestions().suggest(found.text(), likely) : ""));
    }
}
