package dev.plumbline.scene.check;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.json.JsonText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The wording of messages, and the likely name for a typo. */
public final class Words {
    private static final int LONGEST_QUOTE = 80;
    private static final Pattern PLAIN = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Nd}_-]*");

    /** Candidates left to look at. Without a budget, thousands of typos among a million ids would take hours. */
    private int budget = 3_000_000;

    /** Users' text in quotes, on one line, and cut if it is very long. */
    public static String quote(String text) {
        return JsonText.quote(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text);
    }

    /** An id or a name within a sentence: bare if it is one plain word, and otherwise in quotes. */
    public static String name(String text) {
        return PLAIN.matcher(text).matches() ? text : JsonText.quote(text);
    }

    /** A number for people, to a ten-thousandth, or to three figures if it is smaller than that. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal exact = new BigDecimal(value);
        BigDecimal rounded =
                Math.abs(value) < 1e-4 ? exact.round(new MathContext(3)) : exact.setScale(4, RoundingMode.HALF_EVEN);
        return JsonText.number(rounded.doubleValue());
    }

    /** A place or a direction for people, to a ten-thousandth. */
    public static String vector(Vec3 v) {
        return Stream.of(v.x(), v.y(), v.z())
                .map(part -> number(Math.abs(part) < 1e-4 ? 0 : part))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    /** As in "1 body" and "1,200 bodies". */
    public static String count(long count, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? one : many);
    }

    /** An enumerated value as a file spells it. */
    public static String of(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    /** A question that offers the nearest candidate, to add to a message. Empty if none is near. */
    public String suggest(String typo, Iterable<String> candidates) {
        if (typo.length() > LONGEST_QUOTE) {
            return "";
        }
        String wrong = typo.strip().toLowerCase(Locale.ROOT);
        String best = null;
        int least = Math.min(3, Math.max(1, wrong.length() / 3)) + 1;
        for (String candidate : candidates) {
            if (budget <= 0) {
                break;
            }
            budget--;
            if (Math.abs(candidate.length() - wrong.length()) < least && !candidate.equals(typo)) {
                int distance = distance(wrong, candidate.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    least = distance;
                    best = candidate;
                }
            }
        }
        return best == null ? "" : "; did you mean " + quote(best) + "?";
    }

    /** The Damerau-Levenshtein distance, in its restricted form: a swap of neighbours is one slip. */
    private static int distance(String a, String b) {
        int[] older = new int[b.length() + 1];
        int[] previous = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int[] spare = older;
            older = previous;
            previous = row;
            row = spare;
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int change = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(change, Math.min(previous[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
        }
        return row[b.length()];
    }
}
