package dev.plumbline.scene.run;

import dev.plumbline.core.Snapshot;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.core.internal.tap.Watcher;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.Frame;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Answers the ask actions of the coming tick. Each sees the world as the actions before it leave it. */
public final class OneOffQueries {
    private final World world;
    private final BodyRegistry registry;
    private final Effects effects;
    private final QueryRunner runner;
    private final FrameCollector frames;

    public OneOffQueries(
            World world, BodyRegistry registry, Effects effects, QueryRunner runner, FrameCollector frames) {
        this.world = world;
        this.registry = registry;
        this.effects = effects;
        this.runner = runner;
        this.frames = frames;
    }

    /** Adds the answers to a frame. What it has to do to the world on the way, it takes back. */
    public void describe(List<Action.Effect> coming, Frame.Builder frame) {
        int end = coming.size();
        while (end > 0 && !(coming.get(end - 1) instanceof Action.Ask)) {
            end--;
        }
        List<Action.Effect> needed = coming.subList(0, end);
        if (needed.stream().noneMatch(OneOffQueries::changesAnswers)) {
            needed.stream()
                    .filter(Action.Ask.class::isInstance)
                    .forEach(ask -> answer((Action.Ask) ask, Drift.NONE, frame));
            return;
        }
        Tap tap = Tap.of(world);
        Watcher watcher = tap.watcher();
        Snapshot before = world.snapshot();
        BodyRegistry.Changes changes = registry.save();
        tap.setWatcher(null);
        try {
            rehearse(needed, frame);
        } finally {
            world.restore(before);
            registry.restore(changes);
            tap.setWatcher(watcher);
        }
    }

    /** How the world that a query sees differs from the frame. */
    private record Drift(List<Body> added, List<Frame.BodyState> changed, List<String> gone) {
        static final Drift NONE = new Drift(List.of(), List.of(), List.of());
    }

    private void rehearse(List<Action.Effect> needed, Frame.Builder frame) {
        Set<Frame.BodyState> start = new LinkedHashSet<>(frames.bodies());
        Set<String> touched = new LinkedHashSet<>();
        Drift drift = Drift.NONE;
        for (Action.Effect effect : needed) {
            if (effect instanceof Action.Ask ask) {
                drift = drift == null ? drift(start, touched) : drift;
                answer(ask, drift, frame);
            } else {
                // The tick itself gives the warnings.
                effects.apply(effect, new ArrayList<>());
                drift = changesAnswers(effect) ? null : drift;
                if (effect instanceof Action.Add
                        || effect instanceof Action.Remove
                        || effect instanceof Action.Change) {
                    touched.add(effect.target());
                }
            }
        }
    }

    private Drift drift(Set<Frame.BodyState> start, Set<String> touched) {
        return new Drift(
                touched.stream()
                        .flatMap(id -> Stream.ofNullable(registry.addedBody(id)))
                        .toList(),
                frames.bodies().stream().filter(state -> !start.contains(state)).toList(),
                Stream.concat(start.stream().map(Frame.BodyState::id), touched.stream())
                        .distinct()
                        .filter(id -> frames.body(id) == null)
                        .toList());
    }

    private void answer(Action.Ask ask, Drift drift, Frame.Builder frame) {
        Frame.QueryResult result = runner.ask(ask);
        frame.query(result);
        frame.codeQuery(new CodeQuery(
                QueryRunner.inWorld(ask.query(), result), List.of(), drift.added, drift.changed, drift.gone));
    }

    private static boolean changesAnswers(Action.Effect effect) {
        return !(effect instanceof Action.Ask
                || effect instanceof Action.Impulse
                || effect instanceof Action.Force
                || effect instanceof Action.Walk
                || effect instanceof Action.Jump
                || effect instanceof Action.Wake
                || effect instanceof Action.ChangeJoint);
    }
}
