package dev.plumbline.editor.cli;

import picocli.CommandLine.Option;

/** The option of the commands that simulate. */
final class ThreadsOption {
    private static final int MOST = 256;

    @Option(
            names = "--threads",
            paramLabel = "T",
            converter = Count.class,
            description = "Simulates on T threads, which changes no result. The default is 1.")
    int count = 1;

    static final class Count extends WholeNumber {
        Count() {
            super(1, MOST);
        }
    }
}
