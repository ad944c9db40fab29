package dev.plumbline.editor.cli;

import dev.plumbline.scene.text.Words;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option that counts something. One that names no converter counts from 0. */
class WholeNumber implements ITypeConverter<Integer> {
    /** It leaves room for a loop to step past the last tick. */
    private static final int MOST = 2_000_000_000;

    static final WholeNumber FROM_ZERO = new WholeNumber(0, MOST);

    private final int least;
    private final int most;

    WholeNumber(int least, int most) {
        this.least = least;
        this.most = most;
    }

    @Override
    public Integer convert(String text) {
        long value = text.matches("[0-9]{1,10}") ? Long.parseLong(text) : -1;
        if (value < least || value > most) {
            throw new TypeConversionException(String.format(
                    Locale.ROOT,
                    "it must be a whole number from %d to %,d, but is %s",
                    least,
                    most,
                    Words.quote(text)));
        }
        return (int) value;
    }

    static final class FromOne extends WholeNumber {
        FromOne() {
            super(1, MOST);
        }
    }
}
