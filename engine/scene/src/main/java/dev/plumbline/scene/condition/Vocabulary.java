package dev.plumbline.scene.condition;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.condition.Subject.Role;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ids and names that a condition may use in a scene. */
public final class Vocabulary {
    private final Scene scene;
    private final Items<Body> added;
    private final Items<SceneQuery> asked;
    private final Collection<String> values;
    private final Suggestions suggestions = new Suggestions();

    public Vocabulary(Scene scene) {
        this(scene, List.of());
    }

    /** @param values the names of the game's values */
    public Vocabulary(Scene scene, Collection<String> values) {
        this.scene = scene;
        this.added = Items.of(scene.addedBodies());
        this.values = values;
        Map<String, SceneQuery> once = new LinkedHashMap<>();
        for (Action action : scene.actions()) {
            if (action.effect() instanceof Action.Ask ask) {
                once.putIfAbsent(ask.target(), ask.query());
            }
        }
        this.asked = Items.of(once.values());
    }

    /**
     * One for each id or layer that names nothing fit for its place. Whether a pattern matches, or a value is recorded,
     * only a run can tell.
     */
    public List<ConditionException> mistakes(Parsed condition) {
        return condition.subjects().stream()
                .filter(subject -> subject.isReference() ? !has(subject) : isOnUnknownLayer(subject))
                .map(this::mistake)
                .toList();
    }

    /** Whether it has something that the subject stands for. */
    boolean has(Subject subject) {
        Stream<Item> items = subject.isPattern()
                ? pools(subject.role()).stream().flatMap(Items::stream)
                : pools(subject.role()).stream().flatMap(pool -> Stream.ofNullable(pool.find(subject.id())));
        return items.anyMatch(item -> isSimulated(item) && subject.matches(item.id(), layerOf(item)));
    }

    private static @Nullable String layerOf(Item item) {
        if (item instanceof Body body) {
            return body.layer();
        }
        return item instanceof SceneCharacter one
                ? one.layer()
                : item instanceof SceneQuery query ? query.layer() : null;
    }

    private boolean isOnUnknownLayer(Subject subject) {
        return subject.form() == Subject.Form.LAYER && !scene.layerNames().contains(subject.id());
    }

    /** Why a subject stands for nothing. */
    ConditionException mistake(Subject subject) {
        String id = subject.id();
        Role role = subject.role();
        Item other = added.has(id) ? added.find(id) : scene.find(id);
        String cause;
        if (isOnUnknownLayer(subject)) {
            cause = unknown(Role.LAYER, id);
        } else if (subject.isPattern()) {
            cause = subject.spelled() + " matches no " + role.words;
        } else if (other == null || role == Role.VALUE) {
            cause = unknown(role, id);
        } else if (role == Role.POSITIONED_JOINT && (other instanceof Body || other instanceof SceneCharacter)) {
            cause = "the position of " + Words.quote(id) + " needs .x, .y or .z after it";
        } else if (isSimulated(other)) {
            cause = Words.quote(id) + " is " + ItemKind.of(other).one() + ", not a " + role.words;
        } else {
            cause = Words.quote(id) + " is a reference body, which is not simulated";
        }
        return subject.token().mistake(cause);
    }

    private String unknown(Role role, String id) {
        String hint = id.length() > 1 && id.endsWith("*")
                ? "; the * of a pattern goes after the quotes, as in " + Words.quote(id.substring(0, id.length() - 1))
                        + "*"
                : suggestions.suggest(id, () -> ids(role).iterator());
        return "unknown " + role.words + " " + Words.quote(id) + hint;
    }

    Stream<String> ids(Role role) {
        if (role == Role.LAYER || role == Role.VALUE) {
            return (role == Role.LAYER ? scene.layerNames() : values).stream();
        }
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
            case QUERY -> List.of(scene.queries(), asked);
            case GROUP -> List.of(scene.groups());
            case LAYER, VALUE -> List.of();
        };
    }
}
