package dev.plumbline.inspectors.form;

import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.field.Unit;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what is typed in a number field: {@code 1,5}, {@code 25 cm}, {@code (3 + 1) / 8} or {@code +=0.5}. */
final class Arithmetic {
    private static final Pattern NUMBER = Pattern.compile("(\\d+[.,]?\\d*|[.,]\\d+)(e[+-]?\\d+)?");
    private static final Map<String, Double> PER_METRE = Map.of("mm", 1000.0, "cm", 100.0, "km", 0.001);
    private static final int LONGEST = 200;

    private final String typed;
    private final String text;
    private final Unit unit;
    private int at;

    private Arithmetic(String typed, Unit unit) {
        this.typed = typed.strip();
        this.text = this.typed.toLowerCase(Locale.ROOT).replace('−', '-');
        this.unit = unit;
    }

    /** What the text does to a field's old value. Most texts replace it. */
    static UnaryOperator<Double> read(String typed, Unit unit) {
        return new Arithmetic(typed, unit).change();
    }

    private UnaryOperator<Double> change() {
        if (text.isEmpty()) {
            throw new Refusal("Type a number, such as 1.5.");
        }
        if (text.length() > LONGEST) {
            throw new Refusal("That is too long for a number.");
        }
        char operator = take("+=") || take("-=") || take("*=") || take("/=") ? text.charAt(0) : '=';
        double value = sum();
        if (at < text.length()) {
            throw notANumber();
        }
        return old -> finite(
                switch (operator) {
                    case '+' -> old + value;
                    case '-' -> old - value;
                    case '*' -> old * value;
                    case '/' -> old / value;
                    default -> value;
                });
    }

    private double sum() {
        double value = product();
        while (true) {
            if (take("+")) {
                value += product();
            } else if (take("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = factor();
        while (true) {
            if (take("*")) {
                value *= factor();
            } else if (take("/")) {
                value /= factor();
            } else {
                return value;
            }
        }
    }

    private double factor() {
        if (take("-")) {
            return -factor();
        }
        if (take("+")) {
            return factor();
        }
        if (take("(")) {
            double value = sum();
            if (!take(")")) {
                throw notANumber();
            }
            return value;
        }
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (!number.lookingAt()) {
            throw notANumber();
        }
        at = number.end();
        return Double.parseDouble(number.group().replace(',', '.')) / suffix();
    }

    /** Skips a unit after a number, and gives how many of it make the field's unit. */
    private double suffix() {
        if (unit == Unit.METRES) {
            for (Map.Entry<String, Double> length : PER_METRE.entrySet()) {
                if (take(length.getKey())) {
                    return length.getValue();
                }
            }
        }
        take(unit.symbol().toLowerCase(Locale.ROOT));
        return 1;
    }

    private boolean take(String word) {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        boolean found = text.startsWith(word, at);
        at += found ? word.length() : 0;
        return found;
    }

    private double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new Refusal("“" + typed + "” does not give a finite number.");
        }
        // Adding zero turns -0 into 0, which is not written to the file.
        return value + 0.0;
    }

    private Refusal notANumber() {
        return new Refusal("“" + typed + "” is not a number.");
    }
}
