package dev.plumbline.scene.reference;

/**
 * One place where a scene names an id.
 *
 * @param key the holder's key in a scene file, such as "attach"
 */
public record Reference(Holder holder, String key, String id, Strength strength) {
    /** The parts of a scene that can name an id. An accepted finding names none: it has only a kind and a position. */
    public enum Section {
        GROUPS,
        BODIES,
        JOINTS,
        CHARACTERS,
        QUERIES,
        MARKERS,
        INSTANCES,
        BEHAVIOURS,
        STREAMING,
        ACTIONS,
        CHECKS,
        IMPORTS
    }

    /**
     * The entry that holds a reference.
     *
     * @param index its position in its section's list
     * @param name an item's id, a check's name, an imported file's path, or "tick 12" for an action
     */
    public record Holder(Section section, int index, String name) {}

    /** What happens to the holder when the thing that it names is deleted. */
    public enum Strength {
        /** The holder is deleted too, as a joint is with its body. */
        REQUIRED,
        /** The holder stays and loses the reference, as a query loses an entry of its ignore list. */
        OPTIONAL,
        /**
         * Text in a behaviour's settings that no installed behaviour declares to be an id. It may name the thing or only
         * be spelt like it, so it is listed but never changed.
         */
        POSSIBLE
    }

    public Section section() {
        return holder.section();
    }
}
