package dev.plumbline.inspectors.conditions;

import dev.plumbline.debug.Run;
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

/** Changes the checks of the open run: those of the document, or those that are kept beside a recording. */
public final class CheckEdits {
    private static final double LEAST_SECONDS = 5;

    private CheckEdits() {}

    /** A recording of a scene has the scene's checks first. Those cannot be changed. */
    static List<Check> all(Workbench workbench) {
        return Stream.concat(
                        workbench.scene().checks().stream(),
                        workbench.playback().debug().checks().all().getValue().stream())
                .toList();
    }

    /** In a document it is one undo step. It throws a {@link Refusal} if the checks are not valid, or cannot be kept. */
    static void set(Workbench workbench, String step, List<Check> checks) {
        List<Check> fixed = workbench.scene().checks();
        if (checks.equals(all(workbench))) {
            return;
        } else if (workbench.playback().can(Run.Ability.EDIT)) {
            workbench.edit(step, EditGate.apply(workbench.scene(), old -> old.withChecks(checks)));
            return;
        } else if (checks.size() < fixed.size()
                || !checks.subList(0, fixed.size()).equals(fixed)) {
            throw new Refusal("That check is part of the recording, and cannot be changed.");
        }
        workbench.playback().debug().checks().set(checks.subList(fixed.size(), checks.size()));
    }

    /** Adds one that covers the run so far, and is named after its condition. */
    static void add(Workbench workbench, Check.Kind kind, String condition, List<Action> input) {
        Scene scene = workbench.scene();
        double least = workbench.playback().can(Run.Ability.EDIT) ? LEAST_SECONDS : 0;
        int ticks = Math.max(workbench.playback().lastTick().getValue(), (int)
                Math.ceil(least * scene.settings().tickRate()));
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

    /** Under a name that no other check has. It throws a {@link Refusal} if the check is not valid. */
    public static void add(Workbench workbench, Check check) {
        List<Check> all = all(workbench);
        String name =
                Ids.fresh(check.name(), taken -> all.stream().map(Check::name).anyMatch(taken::equals));
        Check named = new Check(name, check.kind(), check.condition(), check.ticks(), check.actions());
        set(
                workbench,
                "Add the check “" + name + "”",
                Stream.concat(all.stream(), Stream.of(named)).toList());
    }
}
