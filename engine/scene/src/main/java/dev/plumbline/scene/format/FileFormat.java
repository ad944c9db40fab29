package dev.plumbline.scene.format;

import java.util.List;

/** What importers and exporters have in common. */
public interface FileFormat {
    /** What {@code --format} calls it: a short lower-case word, such as {@code obj}. */
    String name();

    /** What menus call it, such as {@code Wavefront OBJ}. */
    String title();

    /** The endings of its files, in lower case and without the dot. The usual one comes first. */
    List<String> extensions();

    /** Whether its extensions choose it. One that shares them with another format may wait to be asked for by name. */
    default boolean chosenByExtension() {
        return true;
    }

    default List<FormatOption> options() {
        return List.of();
    }
}
