package dev.plumbline.debug.why;

import dev.plumbline.core.Gap;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Short ways to make an explanation. */
final class Answer {
    static final String ENGINE_DIFFERS = "engine-differs";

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
        return new Explanation(
                cause.reason(), cause.text(), cause.gap(), point, cause.setting(), cause.measures(), cause.cause());
    }

    /** The same explanation, with one more figure. */
    static Explanation measured(Explanation plain, String name, double value) {
        Map<String, Double> measures = new LinkedHashMap<>(plain.measures());
        measures.put(name, value);
        return new Explanation(
                plain.reason(), plain.text(), plain.gap(), plain.point(), plain.setting(), measures, plain.cause());
    }

    /** The same explanation, with other words. */
    static Explanation worded(Explanation plain, String text) {
        return new Explanation(
                plain.reason(), text, plain.gap(), plain.point(), plain.setting(), plain.measures(), plain.cause());
    }

    /** The same explanation, with another cause, of which its words say nothing. */
    static Explanation caused(Explanation plain, Explanation.Cause cause) {
        return new Explanation(
                plain.reason(), plain.text(), plain.gap(), plain.point(), plain.setting(), plain.measures(), cause);
    }

    /** An explanation of a tick, followed by what led to it. One that has a cause keeps that. */
    static Explanation because(int tick, Explanation plain, Explanation.@Nullable Cause cause) {
        if (cause == null || plain.cause() != null) {
            return plain;
        }
        Explanation led = cause.explanation();
        // That a sensor is one is no fault, so what made it miss is to blame.
        boolean outweighs = cause.tick() == tick || plain.reason().equals("sensor");
        return new Explanation(
                plain.reason(),
                plain.text() + (cause.tick() == tick ? "; " : ". At tick " + cause.tick() + ": ") + led.text(),
                plain.gap(),
                plain.point(),
                plain.setting() == null || (outweighs && led.setting() != null) ? led.setting() : plain.setting(),
                plain.measures(),
                cause);
    }

    /** The same, for a cause of that very tick. */
    static Explanation because(Stage stage, Explanation plain, @Nullable Explanation cause) {
        int tick = stage.frame.tick();
        return because(tick, plain, cause == null ? null : new Explanation.Cause(tick, cause));
    }

    /**
     * Every answer in which the frame and the reckoning from shapes and filters disagree. The frame is what happened, so
     * it comes first. In a trace that is the word of another engine, and the setting behind our reckoning is named.
     */
    static Explanation disagreement(Stage stage, String happened, Explanation reckoned, @Nullable Vec3 point) {
        if (stage.isTraced()) {
            return new Explanation(
                    ENGINE_DIFFERS,
                    "in the game " + happened + ", but by Plumbline's reckoning " + reckoned.text(),
                    null,
                    point,
                    reckoned.setting());
        }
        return of(
                "unexplained", happened + ", though by the shapes and filters of this tick " + reckoned.text(), point);
    }

    static Explanation disagreement(Stage stage, String happened, String reckoned, @Nullable Vec3 point) {
        return disagreement(stage, happened, of("", reckoned, null), point);
    }

    /** Blames the mask of one thing, which lacks the layer that the other is on. */
    static Explanation masked(String reason, String id, String other, String layer) {
        String text = Words.name(id) + "'s mask lacks the layer " + Words.name(layer) + ", which " + Words.name(other)
                + " is on";
        return blaming(reason, text, id, "mask", layer);
    }
}
