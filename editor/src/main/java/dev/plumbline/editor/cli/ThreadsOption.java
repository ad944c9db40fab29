package dev.plumbline.editor.cli;

import dev.plumbline.scene.text.Words;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option of the commands that simulate. */
final class ThreadsOption {
    private static final int MOST = 256;

    @Option(
            names = "--threads",
            paramLabel = "T",
            converter = Count.class,
            description = "Simulates on T threads, which changes no result. The default is 1.")
    int count = 1;

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int value = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
            if (value < 1 || value > MOST) {
                throw new TypeConversionException(
                        "it must be a whole number from 1 to " + MOST + ", but is " + Words.quote(text));
            }
            return value;
        }
    }
}
