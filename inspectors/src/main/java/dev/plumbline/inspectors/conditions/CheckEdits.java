package dev.plumbline.inspectors.conditions;

import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.Takeover;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds checks to the document. */
public final class CheckEdits {
    private static final double LEAST_SECONDS = 5;

    private CheckEdits() {}

    /** Adds one that covers the run so far, and is named after its condition. */
    static void add(Workbench workbench, Check.Kind kind, String condition, List<Action> input) {
        Scene scene = workbench.scene();
        int ticks = Math.max(workbench.playback().lastTick().getValue(), (int)
                Math.ceil(LEAST_SECONDS * scene.settings().tickRate()));
        add(workbench, new Check(Words.of(kind) + " " + condition, kind, condition, ticks, own(scene, input)));
    }

    /** A check's own actions replace all of the scene's on the same targets, so it takes along those that were played. */
    static List<Action> own(Scene scene, List<Action> input) {
        Set<String> driven =
                input.stream().map(action -> action.effect().target()).collect(Collectors.toSet());
        return Takeover.merged(scene, input).actions().stream()
                .filter(action -> driven.contains(action.effect().target()))
                .toList();
    }

    /** As one undo step, under a name that no other check has. It throws a {@link Refusal} if the check is not valid. */
    public static void add(Workbench workbench, Check check) {
        Scene scene = workbench.scene();
        String name = Ids.fresh(
                check.name(), taken -> scene.checks().stream().map(Check::name).anyMatch(taken::equals));
        Check named = new Check(name, check.kind(), check.condition(), check.ticks(), check.actions());
        workbench.edit(
                "Add the check “" + name + "”",
                EditGate.apply(
                        scene,
                        old -> old.withChecks(Stream.concat(old.checks().stream(), Stream.of(named))
                                .toList())));
    }
}
