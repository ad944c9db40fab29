package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.name;

import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Frame;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** What a mover's listener made of a body in one tick. The two raise contact events whatever it says. */
final class ListenerVerdict {
    static final String REASON = "listener";

    private ListenerVerdict() {}

    /** Null unless the listener of one of the two rejected a contact with the other. */
    static @Nullable Explanation of(Stage stage, String first, String second) {
        Frame.Decision own = rejection(stage, first, second);
        Frame.Decision decision = own != null ? own : rejection(stage, second, first);
        return decision == null
                ? null
                : Answer.of(
                        REASON,
                        decision.text()
                                .replaceFirst(
                                        "^its", Matcher.quoteReplacement(name(own != null ? first : second) + "'s")),
                        null);
    }

    /** Whether one of the two is a character that stood on the other, ran into it, or was moved by it. */
    static boolean stops(Stage stage, String first, String second) {
        return meets(stage.frame.characters().get(first), second)
                || meets(stage.frame.characters().get(second), first);
    }

    private static boolean meets(Frame.@Nullable CharacterState character, String body) {
        return character != null
                && (body.equals(character.groundBody())
                        || character.casts().stream()
                                .anyMatch(cast ->
                                        cast.hit() != null && cast.hit().body().equals(body))
                        || character.decisions().stream()
                                .anyMatch(decision -> body.equals(decision.body())
                                        && Set.of("pushed", "pushed-out", "squeezed")
                                                .contains(decision.reason())));
    }

    private static Frame.@Nullable Decision rejection(Stage stage, String id, String body) {
        Frame.CharacterState character = stage.frame.characters().get(id);
        return character == null
                ? null
                : character.decisions().stream()
                        .filter(decision -> decision.reason().equals(REASON) && body.equals(decision.body()))
                        .findFirst()
                        .orElse(null);
    }
}
