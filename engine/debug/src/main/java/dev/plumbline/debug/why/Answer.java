package dev.plumbline.debug.why;

import dev.plumbline.core.Gap;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Short ways to make an explanation. */
final class Answer {
    private Answer() {}

    static Explanation of(String reason, String text, @Nullable Vec3 point) {
        return new Explanation(reason, text, null, point, null);
    }

    static Explanation blaming(String reason, String text, @Nullable String id, String key, String... layers) {
        return new Explanation(reason, text, null, null, new Explanation.Setting(id, key, List.of(layers)));
    }

    static Explanation gap(String reason, String text, Gap gap) {
        return new Explanation(reason, text, gap.distance(), gap.point(), null);
    }
}
