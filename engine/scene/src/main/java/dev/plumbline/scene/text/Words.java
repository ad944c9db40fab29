package dev.plumbline.scene.text;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names, numbers and measures as people read them, the same in every locale. */
public final class Words {
    static final int LONGEST_QUOTE = 80;
    private static final Pattern PLAIN = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Nd}_-]*");

    private Words() {}

    /** The letter of axis 0, 1 or 2. */
    public static String axis(int axis) {
        return "XYZ".substring(axis, axis + 1);
    }

    /** Users' text in quotes, on one line, and cut if it is very long. */
    public static String quote(String text) {
        return JsonText.quote(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text);
    }

    /** An id or a name within a sentence: bare if it is one plain word, and otherwise in quotes. */
    public static String name(String text) {
        return PLAIN.matcher(text).matches() ? text : JsonText.quote(text);
    }

    /**
     * Users' text without quotes, in which nothing can start another line, steer a terminal or reorder the words around it.
     * Such characters are spelt as JSON spells them, so a line of JSON keeps its meaning.
     */
    public static String line(String text) {
        StringBuilder line = new StringBuilder();
        int copied = 0;
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            if ((c < ' ' || c > '~') && isUnprintable(c)) {
                line.append(text, copied, at)
                        .append("\\u")
                        .append(HexFormat.of().toHexDigits((char) c));
                copied = at + 1;
            }
            at += Character.charCount(c);
        }
        return copied == 0 ? text : line.append(text, copied, text.length()).toString();
    }

    private static boolean isUnprintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR, Character.SURROGATE ->
                true;
            // Unicode's Bidi_Control. The other format characters, such as joiners, are part of how words are spelt.
            default ->
                c == 0x061C
                        || c == 0x200E
                        || c == 0x200F
                        || (c >= 0x202A && c <= 0x202E)
                        || (c >= 0x2066 && c <= 0x2069);
        };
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

    /** A length in the unit that suits it, as in "4 mm", "3.2 cm" and "5.5 m". Above zero, it never reads as zero. */
    public static String length(double metres) {
        double size = Math.abs(metres);
        if (size == 0 || !(size < 0.0995)) {
            return number(metres, 2) + " m";
        }
        if (size >= 0.00995) {
            return number(metres * 100, 1) + " cm";
        }
        return (size < 1e-4 ? number(metres * 1000) : number(metres * 1000, 1)) + " mm";
    }

    /** A length for a column or a readout, whose unit and width must not change with its value. */
    public static String metres(double value, int decimals) {
        return fixed(value, decimals) + " m";
    }

    /** A length to build by: metres to the millimetre, with no trailing zeros. */
    public static String dimension(double metres) {
        return number(metres, 3) + " m";
    }

    /** As in "2 × 0.25 × 4 m". */
    public static String dimensions(Vec3 size) {
        return number(size.x(), 3) + " × " + number(size.y(), 3) + " × " + dimension(size.z());
    }

    public static String degrees(double value) {
        return number(value, 1) + "°";
    }

    /** A place or a direction as a scene file spells it, to a ten-thousandth. */
    public static String vector(Vec3 v) {
        return Stream.of(v.x(), v.y(), v.z()).map(part -> number(part, 4)).collect(Collectors.joining(", ", "[", "]"));
    }

    /** As in "1.00, 2.50, 0.00". */
    public static String coordinates(Vec3 v) {
        return fixed(v.x(), 2) + ", " + fixed(v.y(), 2) + ", " + fixed(v.z(), 2);
    }

    /** {@code STEP_UP} as "step up". */
    public static String of(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** A key such as "killZone" in plain words. */
    public static String ofKey(String key) {
        return key.replaceAll("(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
    }

    /** Coordinates with their unit, or "unknown". */
    public static String coordinates(Vec3 v, String unit) {
        return v.isFinite() ? (coordinates(v) + " " + unit).strip() : "unknown";
    }

    /** The text of a figure, or that it is unknown, as in "impulse unknown". A trace gives NaN for such a one. */
    public static String known(double value, String text, String what) {
        return Double.isNaN(value) ? (what + " unknown").strip() : text;
    }

    /** For a tick of a trace, what is the game's word and what is our own. Otherwise empty. */
    public static String provenance(Frame frame) {
        String engine = frame.traceEngine();
        return engine == null
                ? ""
                : "Poses, hits and contacts are the game's own" + (engine.isEmpty() ? "" : ", from " + line(engine))
                        + ". Reasons and gaps are Plumbline's reckoning.";
    }

    /** What the character stands on. */
    public static String ground(Frame.CharacterState character) {
        if (character.ground() == null) {
            return "ground unknown";
        }
        String body = Objects.requireNonNullElse(character.groundBody(), "the ground");
        return switch (character.ground()) {
            case WALKABLE -> "standing on " + body;
            case STEEP -> "sliding down " + body;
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
    public static String count(long count, String noun) {
        boolean endsInIes = noun.endsWith("y") && !noun.endsWith("ey") && !noun.endsWith("ay");
        boolean takesEs = noun.endsWith("ch") || noun.endsWith("sh") || noun.endsWith("x");
        String plural = endsInIes ? noun.substring(0, noun.length() - 1) + "ies" : noun + (takesEs ? "es" : "s");
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? noun : plural);
    }

    /** The first few names, and how many more there are. */
    public static String some(Collection<String> names, int most) {
        String first = names.stream().limit(most).collect(Collectors.joining(", "));
        return names.size() > most ? first + " and " + (names.size() - most) + " more" : first;
    }

    /** The one id, or how many there are. */
    public static String things(Collection<String> ids) {
        return ids.size() == 1 ? ids.iterator().next() : count(ids.size(), "thing");
    }

    /** The same for items. */
    public static String items(Collection<? extends Item> items) {
        return things(items.stream().map(Item::id).toList());
    }

    /** A reason or a kind of finding as words: "passes by" for "passes-by". */
    public static String ofCode(String code) {
        return code.replace('-', ' ');
    }
}
