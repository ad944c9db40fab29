package dev.plumbline.debug.why;

import dev.plumbline.core.Ground;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why a character did what it did in a tick, from the decisions that it reported. */
final class CharacterCase {
    /** Reasons, from those that most need explaining to those that least do. Any other comes last. */
    private static final List<String> BY_WEIGHT = List.of(
            "pushed",
            "step-too-high",
            "too-low",
            "no-room",
            "squeezed",
            "too-steep",
            ListenerVerdict.REASON,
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

    static void requireCharacter(Stage stage, String id) {
        if (!stage.frame.characters().containsKey(id)
                && !stage.scene.characters().has(id)) {
            throw new IllegalArgumentException("no character has the id " + Words.quote(id)
                    + new Suggestions().suggest(id, stage.frame.characters().keySet()));
        }
    }

    static Explanation explain(Stage stage, String id) {
        Frame.CharacterState state = stage.frame.characters().get(id);
        if (state == null) {
            return stage.absence(id);
        }
        Explanation held = Stream.concat(
                        state.decisions().stream().flatMap(decision -> Stream.ofNullable(decision.body())),
                        stage.frame.events().stream()
                                .filter(event ->
                                        event.a().equals(id) || event.b().equals(id))
                                .map(event -> event.a().equals(id) ? event.b() : event.a()))
                .filter(body -> !body.equals(state.groundBody()))
                .flatMap(body -> Stream.ofNullable(JointHold.of(stage, id, body)))
                .findFirst()
                .orElse(null);
        SceneCharacter character = stage.scene.characters().find(id);
        Vec3 up = character == null ? Vec3.Y : character.up().normalized();
        boolean falls = state.ground() == Ground.AIR && state.velocity().dot(up) <= 0;
        return Answer.because(
                stage, decided(id, state), held == null && falls ? UnloadedFloor.of(stage, id, up) : held);
    }

    private static Explanation decided(String id, Frame.CharacterState state) {
        Frame.Decision main = state.decisions().stream()
                .min(Comparator.comparingInt(decision -> BY_WEIGHT.indexOf(decision.reason()) & Integer.MAX_VALUE))
                .orElse(null);
        if (main == null) {
            return Answer.of(
                    state.ground() == null ? "unknown" : Words.of(state.ground()),
                    Words.name(id) + " " + standing(state),
                    state.position());
        }
        String setting = SETTINGS.get(main.reason());
        String text = Stream.concat(Stream.of(main), state.decisions().stream())
                .map(Frame.Decision::text)
                .distinct()
                .collect(Collectors.joining("; "));
        return new Explanation(
                main.reason(),
                named(id, text),
                null,
                state.position(),
                setting == null ? null : new Explanation.Setting(id, setting, List.of()));
    }

    /** A decision calls its character "it", and an answer must not begin so. */
    private static String named(String id, String text) {
        if (text.startsWith("its ")) {
            return Words.name(id) + "'s" + text.substring("its".length());
        }
        return text.startsWith("it ") ? Words.name(id) + text.substring("it".length()) : text;
    }

    private static String standing(Frame.CharacterState state) {
        String on = state.groundBody() == null ? "the ground" : Words.name(state.groundBody());
        String speed = state.velocity().isFinite()
                ? " at " + Words.number(state.velocity().length(), 2) + " m/s"
                : " at an unknown speed";
        if (state.ground() == null) {
            return (state.velocity().length() == 0 ? "stands still" : "moves" + speed)
                    + ", and the trace does not say on what";
        }
        return switch (state.ground()) {
            case WALKABLE -> state.velocity().length() == 0 ? "stands on " + on : "moves on " + on + speed;
            case STEEP -> "slides on " + on + speed;
            case AIR -> "is in the air" + speed;
        };
    }
}
