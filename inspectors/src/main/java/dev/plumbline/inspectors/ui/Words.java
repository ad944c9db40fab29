package dev.plumbline.inspectors.ui;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Numbers, names and counts as the panels write them, the same in every locale. */
public final class Words {
    private Words() {}

    /** With at most this many decimals, and no trailing zeros. */
    public static String number(double value, int decimals) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NaN" : value > 0 ? "∞" : "-∞";
        }
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** With exactly this many decimals, so that a changing figure keeps its width. */
    public static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : number(value, decimals);
    }

    public static String metres(double value) {
        return fixed(value, 2) + " m";
    }

    public static String vector(Vec3 v) {
        return fixed(v.x(), 2) + ", " + fixed(v.y(), 2) + ", " + fixed(v.z(), 2);
    }

    /** {@code STEP_UP} as "step up". */
    public static String of(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** What the character stands on. */
    public static String ground(Frame.CharacterState character) {
        return switch (character.ground()) {
            case WALKABLE -> "standing on " + character.groundBody();
            case STEEP -> "sliding down " + character.groundBody();
            case AIR -> "in the air";
        };
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** With a full stop. It gets a capital only where it surely does not start with an id. */
    public static String sentence(String text) {
        String start = text.startsWith("the ") ? capital(text) : text;
        return text.isEmpty() || text.endsWith(".") || text.endsWith("?") ? start : start + ".";
    }

    /** "12", or "12–40". */
    public static String ticks(int from, int to) {
        return to > from ? from + "–" + to : String.valueOf(from);
    }

    /** "1 body", "3 bodies". */
    public static String count(int count, String noun) {
        boolean endsInIes = noun.endsWith("y") && !noun.endsWith("ey") && !noun.endsWith("ay");
        String plural =
                endsInIes ? noun.substring(0, noun.length() - 1) + "ies" : noun + (noun.endsWith("ch") ? "es" : "s");
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? noun : plural);
    }

    /** The first few names, and how many more there are. */
    public static String some(Collection<String> names, int most) {
        String first = names.stream().limit(most).collect(Collectors.joining(", "));
        return names.size() > most ? first + " and " + (names.size() - most) + " more" : first;
    }

    public static List<String> split(String typed) {
        return Arrays.stream(typed.split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Whether the text holds each of the typed words, in any order. */
    public static boolean matchesAll(String text, String search) {
        return Arrays.stream(search.split("\\s+", -1)).allMatch(word -> matches(text, word));
    }

    /** Whether the text holds what was typed in a search box, whatever its case. */
    public static boolean matches(String text, String search) {
        for (int at = 0; at + search.length() <= text.length(); at++) {
            if (text.regionMatches(true, at, search, 0, search.length())) {
                return true;
            }
        }
        return false;
    }
}
