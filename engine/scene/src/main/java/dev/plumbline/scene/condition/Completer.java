package dev.plumbline.scene.condition;

import dev.plumbline.scene.Condition;
import dev.plumbline.scene.ConditionException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Offers the next word of a condition. It asks the parser what it wanted, so the two cannot disagree. */
public final class Completer {
    private static final int MOST = 100;

    private Completer() {}

    public static Condition.Completions complete(String typed, Vocabulary vocabulary) {
        List<Token> tokens;
        try {
            tokens = Token.split(typed);
        } catch (ConditionException badEscape) {
            return new Condition.Completions(typed.length(), List.of());
        }
        Token last = tokens.get(Math.max(0, tokens.size() - 2));
        boolean begun =
                last.end() == typed.length() && (last.kind() == Token.Kind.WORD || last.kind() == Token.Kind.OPEN);
        int start = begun ? last.start() : typed.length();
        String prefix = begun ? last.text() : "";
        Parser parser = readAsFarAsPossible(typed.substring(0, start));
        Predicate<String> fits = word -> word.regionMatches(true, 0, prefix, 0, prefix.length());
        Stream<String> words = last.kind() == Token.Kind.OPEN
                ? Stream.empty()
                : parser.wanted.stream()
                        .filter(word -> Character.isLetter(word.charAt(0)))
                        // Where an id is due, the ids come first.
                        .filter(word -> begun || !word.equals(Parser.LAYER))
                        .filter(fits)
                        .distinct();
        Stream<String> ids = parser.wantedRole == null
                ? Stream.empty()
                : vocabulary.ids(parser.wantedRole).filter(fits).map(Token::spell);
        return new Condition.Completions(
                start, Stream.concat(words, ids).limit(MOST).toList());
    }

    private static Parser readAsFarAsPossible(String text) {
        Parser parser = new Parser(text);
        try {
            parser.whole();
            return parser;
        } catch (ConditionException unfinished) {
            return parser;
        }
    }
}
