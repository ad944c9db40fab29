package dev.plumbline.editor.cli;

import dev.plumbline.scene.text.Words;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option that counts something. */
abstract class WholeNumber implements ITypeConverter<Integer> {
    /** It leaves room for a loop to step past the last tick. */
    private static final int MOST = 2_000_000_000;

    private final int least;

    private WholeNumber(int least) {
        this.least = least;
    }

    @Override
    public Integer convert(String text) {
        long value = text.matches("[0-9]{1,10}") ? Long.parseLong(text) : -1;
        if (value < least || value > MOST) {
            throw new TypeConversionException(
                    "it must be a whole number from " + least + " to 2,000,000,000, but is " + Words.quote(text));
        }
        return (int) value;
    }

    static final class FromZero extends WholeNumber {
        FromZero() {
            super(0);
        }
    }

    static final class FromOne extends WholeNumber {
        FromOne() {
            super(1);
        }
    }
}
