package dev.plumbline.scene;

import java.util.Set;

/**
 * A claim about the ticks of a run from 0 through {@code ticks}.
 *
 * @param condition the text of a {@link Condition}
 */
public record Check(String name, Kind kind, String condition, int ticks) {
    /** At which ticks the condition must hold. */
    public enum Kind {
        ALWAYS,
        NEVER,
        EVENTUALLY
    }

    /** The ids that its condition names. The condition must be well formed. */
    public Set<String> ids() {
        return Condition.parse(condition).ids();
    }

    /** A copy whose condition names another id in place of one. The condition must be well formed. */
    public Check withRenamed(String from, String to) {
        return new Check(name, kind, Condition.parse(condition).renamed(from, to), ticks);
    }
}
