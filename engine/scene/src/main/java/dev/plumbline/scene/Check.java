package dev.plumbline.scene;

import dev.plumbline.scene.reference.References;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A claim about the ticks of a run from 0 through {@code ticks}.
 *
 * @param condition the text of a {@link Condition}
 * @param actions input for this check alone, which takes the place of the scene's actions on the same targets
 */
public record Check(String name, Kind kind, String condition, int ticks, List<Action> actions) {
    public Check {
        actions = List.copyOf(actions);
    }

    /** A claim about the scene's own run. */
    public Check(String name, Kind kind, String condition, int ticks) {
        this(name, kind, condition, ticks, List.of());
    }

    /** The scene whose run it is about: this one, unless the check has actions of its own. */
    public Scene playedIn(Scene scene) {
        if (actions.isEmpty()) {
            return scene;
        }
        Set<String> targets = targets().collect(Collectors.toSet());
        Stream<Action> others = scene.actions().stream()
                .filter(action -> !targets.contains(action.effect().target()));
        return scene.withActions(Stream.concat(others, actions.stream()).toList());
    }

    private Stream<String> targets() {
        return actions.stream().map(action -> action.effect().target());
    }

    /** At which ticks the condition must hold. */
    public enum Kind {
        ALWAYS,
        NEVER,
        EVENTUALLY
    }

    /** The ids that its condition and its actions name. The condition must be well formed. */
    public Set<String> ids() {
        return Stream.concat(Condition.parse(condition).ids().stream(), targets())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** A copy that names another id in place of one. The condition must be well formed. */
    public Check withRenamed(String from, String to) {
        List<Action> renamed = References.renamed(actions, References.replacing(from, to));
        return new Check(name, kind, Condition.parse(condition).renamed(from, to), ticks, renamed);
    }
}
