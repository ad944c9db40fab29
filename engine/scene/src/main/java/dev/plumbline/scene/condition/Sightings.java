package dev.plumbline.scene.condition;

import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Makes sure that each id, pattern and value of a condition stands for something in a run. A mistyped one is false at
 * every tick, so a check that it never holds would pass. What a game or a behaviour adds shows only in the ticks.
 */
public final class Sightings {
    private final List<Subject> unseen;
    private Collection<String> values = List.of();

    public Sightings(Parsed condition, Vocabulary vocabulary) {
        unseen = new ArrayList<>(condition.subjects());
        unseen.removeIf(vocabulary::has);
    }

    public void take(TickView tick) {
        if (!unseen.isEmpty()) {
            unseen.removeIf(subject -> subject.isListedIn(tick));
            values = tick.frame.values().keySet();
        }
    }

    public boolean isComplete() {
        return unseen.isEmpty();
    }

    /** Whether something is missing that only code could add. An action can put a body on any layer. */
    public boolean needsCode() {
        return unseen.stream().anyMatch(subject -> subject.form() != Subject.Form.LAYER);
    }

    /** Why the first that has not been seen stands for nothing. */
    public Optional<ConditionException> mistake(Scene scene) {
        return unseen.stream().findFirst().map(subject -> new Vocabulary(scene, values).mistake(subject));
    }
}
