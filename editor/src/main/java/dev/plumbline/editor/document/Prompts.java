package dev.plumbline.editor.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the documents ask of the user. No call waits: an answer comes by callback, and Cancel calls nothing. */
public interface Prompts {
    /** An answer, and what it leads to. */
    record Choice(String text, Runnable action) {}

    /** The first choice is the default, and there is always Cancel. */
    void ask(String question, String detail, Choice... choices);

    /** Tells of a failure, and offers these ways on. */
    void fail(String what, String why, Choice... choices);

    void chooseToOpen(@Nullable Path folder, Consumer<Path> chosen);

    void chooseToSave(@Nullable Path folder, String name, Consumer<Path> chosen);

    void chooseFolder(String title, @Nullable Path folder, Consumer<Path> chosen);

    /**
     * Chooses a file that is not a scene: one to write if there is a name to suggest, and otherwise one to read.
     *
     * @param kinds the extensions of each kind of file, by its title
     */
    void chooseOther(
            String title,
            @Nullable Path folder,
            @Nullable String name,
            Map<String, List<String>> kinds,
            Consumer<Path> chosen);
}
