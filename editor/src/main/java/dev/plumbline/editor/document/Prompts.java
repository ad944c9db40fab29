package dev.plumbline.editor.document;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the documents ask of the user. No call waits: an answer comes by callback, and Cancel calls nothing. */
public interface Prompts {
    /** An answer, and what it leads to. */
    record Choice(String text, Runnable action) {}

    /** The first choice is the default, and there is always Cancel. */
    void ask(String question, String detail, Choice... choices);

    void fail(String what, String why);

    void chooseToOpen(@Nullable Path folder, Consumer<Path> chosen);

    void chooseToSave(@Nullable Path folder, String name, Consumer<Path> chosen);
}
