package dev.plumbline.scene.condition;

import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, number or sign of a condition, with its place in the text.
 *
 * @param text without its quotes and escapes
 */
public record Token(Kind kind, String text, int start, int end) {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Nd}_-]*");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][+-]?[0-9]+)?");
    private static final Pattern SIGN = Pattern.compile("[<>=!]=|&&|\\|\\||.", Pattern.DOTALL);

    private static final List<String> OPERATORS = List.of("and", "or", "not");

    /** What sort of token it is. An open one is quoted text that the condition ends within. */
    public enum Kind {
        WORD,
        QUOTED,
        /** A word or a quoted text with a * straight after it. */
        PREFIX,
        OPEN,
        NUMBER,
        SIGN,
        END
    }

    public static String spell(String id) {
        String lower = id.toLowerCase(Locale.ROOT);
        boolean keyword = OPERATORS.contains(lower) || lower.equals("tick") || Call.named(lower) != null;
        return keyword || !WORD.matcher(id).matches() ? JsonText.quote(id) : id;
    }

    /** The tokens of a text. The last is the end. */
    static List<Token> split(String text) {
        List<Token> tokens = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at);
            if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                at++;
            } else {
                Token token = c == '"' || c == '\'' ? quoted(text, at) : bare(text, at);
                token = token.takesStar(text) ? new Token(Kind.PREFIX, token.text, at, token.end + 1) : token;
                tokens.add(token);
                at = token.end;
            }
        }
        tokens.add(new Token(Kind.END, "", text.length(), text.length()));
        return tokens;
    }

    /** In {@code not*.speed > 1}, the * stands alone. */
    private boolean takesStar(String condition) {
        return (kind == Kind.WORD || kind == Kind.QUOTED)
                && condition.startsWith("*", end)
                && OPERATORS.stream().noneMatch(this::is);
    }

    private static Token bare(String text, int at) {
        Matcher matcher = WORD.matcher(text).region(at, text.length());
        Kind kind = Kind.WORD;
        if (!matcher.lookingAt()) {
            kind = matcher.usePattern(NUMBER).lookingAt() ? Kind.NUMBER : Kind.SIGN;
        }
        if (kind == Kind.SIGN) {
            matcher.usePattern(SIGN).lookingAt();
        }
        return new Token(kind, matcher.group(), at, matcher.end());
    }

    /** Either kind of quote, with the escapes of JSON. */
    private static Token quoted(String text, int start) {
        StringBuilder value = new StringBuilder();
        for (int at = start + 1; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == text.charAt(start)) {
                return new Token(Kind.QUOTED, value.toString(), start, at + 1);
            } else if (c != '\\' || at + 1 == text.length()) {
                value.append(c);
                continue;
            }
            int common = "\"'\\/bfnrt".indexOf(text.charAt(++at));
            if (common >= 0) {
                value.append("\"'\\/\b\f\n\r\t".charAt(common));
            } else if (text.substring(at, Math.min(at + 5, text.length())).matches("u\\p{XDigit}{4}")) {
                value.append((char) Integer.parseInt(text, at + 1, at + 5, 16));
                at += 4;
            } else {
                throw new ConditionException(at - 1, at + 1, "a backslash within quotes must be written twice");
            }
        }
        return new Token(Kind.OPEN, value.toString(), start, text.length());
    }

    /** Whether it is this sign, or this word in any letter case. */
    boolean is(String wanted) {
        return (kind == Kind.WORD || kind == Kind.SIGN) && text.equalsIgnoreCase(wanted);
    }

    /** Whether it can stand for a thing. */
    boolean isName() {
        return kind == Kind.WORD || kind == Kind.QUOTED || kind == Kind.PREFIX || is("*");
    }

    ConditionException mistake(String cause) {
        return new ConditionException(start, end, cause);
    }

    String described() {
        return kind == Kind.END ? "the condition ends" : "found " + Words.quote(text);
    }
}
