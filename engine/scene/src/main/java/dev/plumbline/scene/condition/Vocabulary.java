package dev.plumbline.scene.condition;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.condition.Subject.Role;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The ids that a condition may name in a scene. */
public final class Vocabulary {
    private final Scene scene;
    private final Items<Body> added;
    private final Suggestions suggestions = new Suggestions();

    public Vocabulary(Scene scene) {
        this.scene = scene;
        this.added = Items.of(scene.addedBodies());
    }

    /** One for each id that names nothing fit for its place. */
    public List<ConditionException> mistakes(Parser.Parsed condition) {
        List<ConditionException> mistakes = new ArrayList<>();
        for (Subject subject : condition.subjects()) {
            String id = subject.id();
            Role role = subject.role();
            if (pools(role).stream().map(pool -> pool.find(id)).anyMatch(item -> item != null && isSimulated(item))) {
                continue;
            }
            Item other = added.has(id) ? added.find(id) : scene.find(id);
            String cause;
            if (other == null) {
                cause = "unknown " + role.words + " " + Words.quote(id)
                        + suggestions.suggest(id, () -> ids(role).iterator());
            } else if (role == Role.POSITIONED_JOINT && (other instanceof Body || other instanceof SceneCharacter)) {
                cause = "the position of " + Words.quote(id) + " needs .x, .y or .z after it";
            } else if (isSimulated(other)) {
                cause = Words.quote(id) + " is " + ItemKind.of(other).one() + ", not a " + role.words;
            } else {
                cause = Words.quote(id) + " is a reference body, which is not simulated";
            }
            mistakes.add(subject.token().mistake(cause));
        }
        return mistakes;
    }

    Stream<String> ids(Role role) {
        // Not flatMap, whose iterator would copy a million ids to give the first.
        return pools(role).stream()
                .map(pool -> pool.stream().filter(Vocabulary::isSimulated).map(item -> item.id()))
                .reduce(Stream.empty(), Stream::concat);
    }

    private static boolean isSimulated(Item item) {
        return !(item instanceof Body body && body.reference());
    }

    private List<Items<?>> pools(Role role) {
        return switch (role) {
            case THING -> List.of(scene.characters(), scene.bodies(), added);
            case BODY -> List.of(scene.bodies(), added);
            case CHARACTER -> List.of(scene.characters());
            case JOINT, POSITIONED_JOINT -> List.of(scene.joints());
            case MEASURED -> List.of(scene.characters(), scene.bodies(), added, scene.joints());
            case QUERY -> List.of(scene.queries());
            case GROUP -> List.of(scene.groups());
        };
    }
}
