package dev.plumbline.inspectors;

import dev.plumbline.debug.GameTicks;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.TickGap;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the UI thread knows of the open run, which belongs to another thread.
 *
 * @param warning what is wrong with the run's file, or empty
 * @param gameTicks null if the game numbers its ticks as the run does
 */
public record RunStatus(
        Set<Run.Ability> abilities,
        int firstTick,
        String warning,
        List<TickGap> gaps,
        @Nullable GameTicks gameTicks) {
    public static final RunStatus OF_A_SCENE = of(new Timeline(Scene.empty()));

    public static RunStatus of(Run run) {
        return new RunStatus(
                Arrays.stream(Run.Ability.values()).filter(run::can).collect(Collectors.toUnmodifiableSet()),
                run.firstTick(),
                warnings(run),
                run.gaps(),
                run.gameTicks().isPlain() ? null : run.gameTicks());
    }

    private static String warnings(Run run) {
        return Stream.of(run.warning(), Words.some(run.remarks(), 1))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    /** The same for a run that cannot be read any further. */
    public RunStatus failed(String why) {
        return new RunStatus(Set.of(), firstTick, why, gaps, gameTicks);
    }

    public RunStatus withWarning(String text) {
        return new RunStatus(abilities, firstTick, text, gaps, gameTicks);
    }

    public boolean can(Run.Ability ability) {
        return abilities.contains(ability);
    }

    /** Whether ticks come whether or not they are asked for, so that the run has to be looked at again and again. */
    public boolean growsUnasked() {
        return (can(Run.Ability.GROW) && !can(Run.Ability.PAUSE)) || can(Run.Ability.GROW_AGAIN);
    }
}
