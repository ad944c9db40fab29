package dev.plumbline.debug.why;

import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why a character did what it did in a tick, from the decisions that it reported. */
public final class CharacterCase {
    /** Reasons, from those that most need explaining to those that least do. Any other comes last. */
    private static final List<String> BY_WEIGHT = List.of(
            "pushed",
            "step-too-high",
            "too-low",
            "no-room",
            "squeezed",
            "too-steep",
            "slid",
            "fell",
            "jump-refused",
            "pushed-out",
            "ejected",
            "blocked",
            "jumped",
            "stepped-up",
            "landed",
            "snapped");

    private static final Map<String, String> SETTINGS = Map.of(
            "step-too-high",
            "stepHeight",
            "too-steep",
            "maxSlope",
            "slid",
            "maxSlope",
            "fell",
            "snapDistance",
            "pushed",
            "pushForce",
            "too-low",
            "height");

    private CharacterCase() {}

    public static Explanation explain(Scene scene, Frame frame, String id) {
        Frame.CharacterState state = frame.characters().get(id);
        if (state == null && scene.characters().has(id)) {
            return new Stage(scene, frame).absence(id);
        } else if (state == null) {
            throw new IllegalArgumentException("no character has the id " + Words.quote(id)
                    + new Suggestions().suggest(id, frame.characters().keySet()));
        }
        Frame.Decision main = state.decisions().stream()
                .min(Comparator.comparingInt(decision -> BY_WEIGHT.indexOf(decision.reason()) & Integer.MAX_VALUE))
                .orElse(null);
        if (main == null) {
            return Answer.of(Words.of(state.ground()), Words.name(id) + " " + standing(state), state.position());
        }
        String setting = SETTINGS.get(main.reason());
        String text = Stream.concat(Stream.of(main), state.decisions().stream())
                .map(Frame.Decision::text)
                .distinct()
                .collect(Collectors.joining("; "));
        return new Explanation(
                main.reason(),
                text,
                null,
                state.position(),
                setting == null ? null : new Explanation.Setting(id, setting, List.of()));
    }

    private static String standing(Frame.CharacterState state) {
        String on = state.groundBody() == null ? "the ground" : Words.name(state.groundBody());
        String speed = " at " + Words.number(state.velocity().length(), 2) + " m/s";
        return switch (state.ground()) {
            case WALKABLE -> state.velocity().length() == 0 ? "stands on " + on : "moves on " + on + speed;
            case STEEP -> "slides on " + on + speed;
            case AIR -> "is in the air" + speed;
        };
    }
}
