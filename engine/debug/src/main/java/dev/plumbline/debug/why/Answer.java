package dev.plumbline.debug.why;

import dev.plumbline.core.Gap;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.text.Words;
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

    /** The same explanation, with the place that it is about. */
    static Explanation at(@Nullable Vec3 point, Explanation cause) {
        return new Explanation(cause.reason(), cause.text(), cause.gap(), point, cause.setting());
    }

    /** Blames the mask of one thing, which lacks the layer that the other is on. */
    static Explanation masked(String reason, String id, String other, String layer) {
        String text = Words.name(id) + "'s mask lacks the layer " + Words.name(layer) + ", which " + Words.name(other)
                + " is on";
        return blaming(reason, text, id, "mask", layer);
    }
}
