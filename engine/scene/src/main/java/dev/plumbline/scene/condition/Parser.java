package dev.plumbline.scene.condition;

import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.condition.Subject.Form;
import dev.plumbline.scene.condition.Subject.Role;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads a condition by recursive descent. {@code not} binds tighter than {@code and}, and that tighter than {@code or}.
 * A word is an id wherever only an id can stand, so a keyword that a later release adds breaks no scene.
 */
public final class Parser {
    private static final int DEEPEST = 100;
    static final String LAYER = "layer";

    /** What could have come where the tokens ran out: words, and ids in a role. */
    final List<String> wanted = new ArrayList<>();

    @Nullable
    Role wantedRole;

    private final String text;
    private final List<Token> tokens;
    private final List<Subject> subjects = new ArrayList<>();
    private final List<Function<TickView, String>> readings = new ArrayList<>();
    private int next;
    private int depth;

    Parser(String text) {
        this.text = text;
        this.tokens = Token.split(text);
        tokens.stream().filter(token -> token.is("/")).findFirst().ifPresent(slash -> {
            throw slash.mistake("an id with a slash is written in quotes, as in \"lamp/pole\" or \"lamp/\"*");
        });
    }

    public static Parsed parse(String text) {
        return new Parser(text).whole();
    }

    /** A condition with each id as the function says, and all else as it was typed. */
    public static String renamed(String text, UnaryOperator<String> ids) {
        return renamed(text, Subject::isReference, ids);
    }

    /** The same for the names of layers. */
    public static String withLayers(String text, UnaryOperator<String> layers) {
        return renamed(text, subject -> subject.form() == Form.LAYER, layers);
    }

    private static String renamed(String text, Predicate<Subject> which, UnaryOperator<String> ids) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Subject subject : parse(text).subjects()) {
            String id = which.test(subject) ? ids.apply(subject.id()) : subject.id();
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
        return new Parsed(text, test, subjects, readings);
    }

    private Test either() {
        return Test.any(separated("or", () -> Test.all(separated("and", this::single))));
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
            test = single().not();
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
        Test test = (tick, matched) -> {
            List<List<String>> cases = call.cases(tick, a, b).toList();
            cases.forEach(matched::addAll);
            return cases.isEmpty() && call.isOpen(tick, a) ? Truth.UNKNOWN : Truth.of(!cases.isEmpty());
        };
        readings.add(tick -> {
            Set<String> matched = new LinkedHashSet<>();
            return source + " is " + Words.of(test.at(tick, matched)) + Amount.whose(matched);
        });
        return test;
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
        Form form = peek().is("*") ? Form.ANY : peek().kind() == Token.Kind.PREFIX ? Form.PREFIX : Form.ID;
        Token name;
        if (role.hasLayers()) {
            offer(List.of(LAYER));
        }
        if (isAtLayer()) {
            if (!role.hasLayers()) {
                throw peek().mistake("a " + role.words + " is on no layer");
            }
            next += 2;
            form = Form.LAYER;
            name = name(Role.LAYER, peek().kind() == Token.Kind.WORD || peek().kind() == Token.Kind.QUOTED);
            require(")");
        } else {
            name = name(role, peek().isName());
        }
        Subject subject = new Subject(name, form, role);
        if (form != Form.ANY) {
            subjects.add(subject);
        }
        return subject;
    }

    private Token name(Role role, boolean isThere) {
        wantedRole = peek().kind() == Token.Kind.END ? role : null;
        if (!isThere) {
            String what = role == Role.LAYER || role == Role.VALUE ? "the name of a " : "the id of a ";
            throw expected(what + role.words + ", in quotes unless it is a plain word", List.of());
        }
        return tokens.get(next++);
    }

    private boolean isAtLayer() {
        return peek().is(LAYER) && followedBy("(");
    }

    private Test comparison() {
        boolean ofValue = call() == Call.VALUE;
        Amount left = amount();
        if (ofValue && !peek().is("=") && Comparison.SIGNS.stream().noneMatch(peek()::is)) {
            Amount zero = Amount.constant(0);
            return (tick, matched) -> Comparison.UNEQUAL.between(left, zero, tick, matched);
        }
        Comparison comparison = accept("=") ? Comparison.EQUAL : Comparison.ALL.get(oneOf(Comparison.SIGNS));
        Amount right = ofValue && !followedBy(".") ? literalOrAmount(comparison) : amount();
        return (tick, matched) -> comparison.between(left, right, tick, matched);
    }

    /** What a game's value may be compared with. */
    private Amount literalOrAmount(Comparison comparison) {
        if (peek().kind() == Token.Kind.QUOTED) {
            if (comparison != Comparison.EQUAL && comparison != Comparison.UNEQUAL) {
                throw peek().mistake("a text is compared with == or !=");
            }
            return Amount.constant(tokens.get(next++).text());
        } else if (peek().kind() == Token.Kind.WORD && !followedBy("(") && !peek().is("tick")) {
            boolean truth = peek().is("true");
            if (!accept("true") && !accept("false")) {
                throw peek().mistake("a text is written in quotes, as in " + Words.quote(peek().text()));
            }
            return Amount.constant(truth);
        }
        return amount();
    }

    private Amount amount() {
        Token first = peek();
        if (first.kind() == Token.Kind.NUMBER) {
            double constant = Double.parseDouble(tokens.get(next++).text());
            if (Double.isInfinite(constant)) {
                throw first.mistake("the number is too large");
            }
            return Amount.constant(constant);
        } else if (!followedBy(".") && accept("tick")) {
            return Amount.of(tick -> List.of(Sample.of(tick.frame.tick(), List.of())));
        }
        Amount amount = measured();
        String source = since(first.start());
        readings.add(tick -> source + amount.describe(tick));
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
            return call.amount(ids[0], ids[1]);
        } else if (call == null && followedBy("(") && !isAtLayer() && peek().kind() == Token.Kind.WORD) {
            throw expected("one of " + String.join(", ", Call.NAMES), Call.NAMES);
        } else if (call != null || !peek().isName()) {
            wantedRole = peek().kind() == Token.Kind.END ? Role.MEASURED : null;
            offer(List.of(LAYER));
            throw expected("a test such as touching(a, b), or a number such as 2, tick or crate.speed", List.of());
        }
        boolean noAxis = hasProperty("position") && !tokens.get(next + 3).is(".");
        if (noAxis || hasProperty("force") || hasProperty("torque")) {
            Subject joint = subject(noAxis ? Role.POSITIONED_JOINT : Role.JOINT);
            next++;
            String name = Property.OF_JOINTS.get(oneOf(Property.OF_JOINTS));
            return Amount.of(tick -> Property.ofJoint(name, joint, tick));
        }
        int start = peek().start();
        Subject subject = subject(Role.THING);
        if (!accept(".")) {
            throw subject.token()
                    .mistake("an id needs a property after it, as in "
                            + since(start) + ".speed"
                            + new Suggestions().suggest(subject.id(), List.of("tick", "not")));
        }
        String name = Property.OFFERED.get(oneOf(Property.OFFERED));
        if (!Property.NAMES.contains(name)) {
            throw subject.token().mistake("broken is true or false, and no number: write it alone, or after \"not\"");
        } else if (Property.isVector(name) && !accept(".")) {
            throw expected(".x, .y or .z", List.of());
        }
        Property property = new Property(name, Property.isVector(name) ? oneOf(Property.AXES) : -1);
        return Amount.of(tick -> property.of(subject, tick));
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
