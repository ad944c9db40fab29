package dev.plumbline.debug;

import dev.plumbline.core.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An answer of {@link Why}.
 *
 * @param reason a fixed word for programs, such as {@code passes-by}
 * @param text a sentence with names and numbers
 * @param gap in metres, for {@code passes-by} and {@code apart}
 * @param point the place that it is about, if there is one: a hit, or where the body comes nearest
 * @param setting the cause, where that is a setting
 */
public record Explanation(
        String reason,
        String text,
        @Nullable Double gap,
        @Nullable Vec3 point,
        @Nullable Setting setting) {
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
}
