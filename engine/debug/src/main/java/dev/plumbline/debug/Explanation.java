package dev.plumbline.debug;

import dev.plumbline.core.Vec3;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An answer of {@link Why}.
 *
 * @param reason a fixed word for programs, such as {@code passes-by}
 * @param text a sentence with names and numbers, followed by that of the cause
 * @param gap in metres, for {@code passes-by} and {@code apart}
 * @param point the place that it is about, if there is one: a hit, or where the body comes nearest
 * @param setting the setting to blame, if there is one: its own, or else that of the cause
 * @param measures the figures behind the reason by name, in the units of a scene file
 * @param cause what led to it, where the reason alone would not say
 */
public record Explanation(
        String reason,
        String text,
        @Nullable Double gap,
        @Nullable Vec3 point,
        @Nullable Setting setting,
        Map<String, Double> measures,
        @Nullable Cause cause) {
    public Explanation {
        measures = Collections.unmodifiableMap(new LinkedHashMap<>(measures));
    }

    /** One with no measures and no cause. */
    public Explanation(
            String reason, String text, @Nullable Double gap, @Nullable Vec3 point, @Nullable Setting setting) {
        this(reason, text, gap, point, setting, Map.of(), null);
    }

    /**
     * A key of the scene file.
     *
     * @param id what has the key, or null for the matrix
     * @param layers the two layers of the matrix's cell, or the one that a mask lacks, or none
     */
    public record Setting(@Nullable String id, String key, List<String> layers) {
        public Setting {
            layers = List.copyOf(layers);
        }
    }

    /** Something that happened at the tick in question or before it, such as a joint that broke. */
    public record Cause(int tick, Explanation explanation) {}
}
