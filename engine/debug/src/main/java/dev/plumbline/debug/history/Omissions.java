package dev.plumbline.debug.history;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.reference.Reference;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.text.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Says what a scene that is taken out of a run could not carry, in a sentence for each kind of thing. */
record Omissions(Consumer<String> sentences) {
    private static final int NAMES_LISTED = 5;

    void add(String what, Stream<String> names) {
        List<String> all = names.toList();
        if (!all.isEmpty()) {
            sentences.accept(what + ": " + Words.some(all, NAMES_LISTED) + ".");
        }
    }

    /** The scene without what a scene cannot say, and with its numbers within what a scene allows. All of that is listed. */
    Scene valid(Scene scene) {
        Clamping clamping = new Clamping();
        Scene result = withoutDanglingReferences(clamping.scene(scene));
        for (List<Problem> problems = Validator.check(result);
                !problems.isEmpty();
                problems = Validator.check(result)) {
            List<Action> sound = Report.sound(result.actions(), "actions", problems);
            if (sound.size() == result.actions().size()) {
                break;
            }
            result = withoutDanglingReferences(result.withActions(sound));
        }
        int dropped = scene.actions().size() - result.actions().size();
        if (dropped > 0) {
            sentences.accept("Left out, since a scene cannot say it: " + Words.count(dropped, "action") + ".");
        }
        add(
                "Set to the nearest value that a scene allows",
                clamping.changes().stream().distinct());
        return result;
    }

    /** A trace may give a query the id of something else, and a scene may not. */
    Scene withoutClashingQueries(Scene scene) {
        Scene others = scene.withQueries(Items.empty());
        List<String> clashing = scene.queries().stream()
                .map(Item::id)
                .filter(id -> others.find(id) != null)
                .toList();
        add("Queries left out, whose ids are taken", clashing.stream());
        return clashing.isEmpty() ? scene : scene.withQueries(scene.queries().without(clashing));
    }

    /** What the run has removed may still be named by a query, a behaviour, an action or the streaming. */
    private static Scene withoutDanglingReferences(Scene scene) {
        Set<String> missing = References.ids(scene, EnumSet.allOf(Reference.Section.class));
        missing.removeIf(id -> scene.find(id) != null);
        for (Action action : scene.actions()) {
            if (action.effect() instanceof Action.Add || action.effect() instanceof Action.Ask) {
                missing.remove(action.effect().target());
            }
        }
        return missing.isEmpty() ? scene : References.without(scene, missing).rest();
    }
}
