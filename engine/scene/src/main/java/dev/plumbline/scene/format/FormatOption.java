package dev.plumbline.scene.format;

import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** A setting of an importer or exporter. The command line and the window both offer it. */
public final class FormatOption {
    private final String name;
    private final String description;
    private final String defaultValue;
    private final List<String> choices;

    private FormatOption(String name, String description, String defaultValue, List<String> choices) {
        this.name = name;
        this.description = description;
        this.defaultValue = defaultValue;
        this.choices = choices;
    }

    /** One of some lower-case words. The first is the default. */
    public static FormatOption choice(String name, String description, String... choices) {
        return new FormatOption(name, description, choices[0], List.of(choices));
    }

    /** A number above zero. */
    public static FormatOption number(String name, String description, double defaultValue) {
        return new FormatOption(name, description, JsonText.number(defaultValue), List.of());
    }

    public String name() {
        return name;
    }

    /** A few words for people, with the unit. */
    public String description() {
        return description;
    }

    public String defaultValue() {
        return defaultValue;
    }

    /** Empty for a number. */
    public List<String> choices() {
        return choices;
    }

    /** The value as the format gets it, or an IllegalArgumentException that says what would do. */
    public String accept(String given) {
        String value = given.strip().toLowerCase(Locale.ROOT);
        if (choices.isEmpty() ? isPositive(value) : choices.contains(value)) {
            return value;
        }
        String wanted = choices.isEmpty() ? "a number above 0, such as 0.01" : "one of " + String.join(", ", choices);
        throw new IllegalArgumentException("the option " + name + " must be " + wanted + ", not " + Words.quote(given));
    }

    private static boolean isPositive(String text) {
        try {
            double number = new BigDecimal(text).doubleValue();
            return number > 0 && Double.isFinite(number);
        } catch (NumberFormatException e) {
            return false;
        }
    }
}
