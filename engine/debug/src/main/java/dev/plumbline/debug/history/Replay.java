package dev.plumbline.debug.history;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.JointId;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Run;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.run.InnerText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the scene that repeats a game's whole run bit for bit, from a recording that began before its first step. */
public final class Replay {
    private final Run run;
    private final GameCalls calls;
    private final Omissions omissions;

    private Replay(Run run, GameCalls calls, Consumer<String> omissions) {
        this.run = run;
        this.calls = calls;
        this.omissions = new Omissions(omissions);
    }

    /** Gives {@code omissions} a sentence for each kind of thing that the scene cannot carry. */
    public static Scene of(Run run, GameCalls calls, Consumer<String> omissions) {
        return new Replay(run, calls, omissions).build();
    }

    /** Runs such a scene beside its recording, and gives the first thing that it does not repeat. */
    public static Optional<Difference> check(Scene scene, Run run, int lastTick) {
        Simulation simulation = Simulation.of(scene);
        for (int tick = 0; tick <= lastTick && !Thread.currentThread().isInterrupted(); tick++) {
            Optional<Difference> found = Difference.between(run.scene(), run.frameAt(tick), scene, simulation.frame());
            if (found.isPresent()) {
                return found;
            }
            simulation.step();
        }
        return Optional.empty();
    }

    private Scene build() {
        Scene first = run.scene();
        List<Body> children = new ArrayList<>();
        List<Action.Effect> setup = new ArrayList<>();
        List<Action> later = new ArrayList<>();
        for (Action action : calls.ownActions()) {
            if (action.tick() != GameCalls.SETUP) {
                later.add(action);
            } else if (action.effect() instanceof Action.Add child) {
                children.add(child.body());
            } else {
                setup.add(action.effect());
            }
        }
        Set<String> loaded = run.frameAt(0).loadedGroups();
        Scene scene = calls.withLateLayers(first.withBodies(first.bodies().withAll(children)), 0)
                .withName("Tick 0")
                .withSettings(first.settings().withGuardActions(false))
                .withGroups(first.groups().map(group -> group.withLoaded(loaded.contains(group.id()))))
                .withJoints(Items.of(calls.joints().values()))
                .withQueries(Items.empty());
        scene = run.gameTicks().discarded() == 0 ? scene : withoutDiscarded(scene, setup, later);
        calls.listOmissions(0, omissions);
        Stream<Action> onLoad = withoutPlainJoints(scene, setup).stream().map(Action::onLoad);
        return withoutNeedlessSetup(omissions.valid(
                scene.withActions(Stream.concat(onLoad, later.stream()).toList())));
    }

    /** A joint or a character that no action adds would be there from the start, though only a discarded tick had it. */
    private Scene withoutDiscarded(Scene scene, List<Action.Effect> setup, List<Action> later) {
        Set<String> added = Stream.concat(setup.stream(), later.stream().map(Action::effect))
                .filter(effect -> effect instanceof Action.AddJoint || effect instanceof Action.AddCharacter)
                .map(Action.Effect::target)
                .collect(Collectors.toSet());
        Set<String> everAdded = IntStream.rangeClosed(1, run.lastTick())
                .filter(run::has)
                .mapToObj(run::actionsAt)
                .flatMap(List::stream)
                .filter(effect -> effect instanceof Action.AddJoint || effect instanceof Action.AddCharacter)
                .map(Action.Effect::target)
                .collect(Collectors.toSet());
        Predicate<Item> stays = item -> added.contains(item.id()) || !everAdded.contains(item.id());
        return scene.withJoints(Items.of(scene.joints().stream().filter(stays).toList()))
                .withCharacters(
                        Items.of(scene.characters().stream().filter(stays).toList()));
    }

    /** The first joints need no action to add them, as long as nothing must come before them. */
    private static List<Action.Effect> withoutPlainJoints(Scene scene, List<Action.Effect> setup) {
        List<Action.Effect> kept = new ArrayList<>();
        boolean plain = true;
        for (Action.Effect effect : setup) {
            if (effect instanceof Action.AddJoint add) {
                Joint joint = scene.joints().find(add.target());
                plain &= joint != null
                        && scene.bodies().has(joint.a())
                        && (joint.b() == null || scene.bodies().has(joint.b()));
            } else if (effect instanceof Action.Change || effect instanceof Action.Seek) {
                // These may teleport a body, which would take along what is joined to it.
                plain &= scene.characters().has(effect.target());
            }
            if (!plain || !(effect instanceof Action.AddJoint)) {
                kept.add(effect);
            }
        }
        return kept;
    }

    /** A restore overrides later edits of its target, so it is kept only where loading the scene gives other numbers. */
    private static Scene withoutNeedlessSetup(Scene scene) {
        // A joint is made from its bodies' poses, so it is judged once the restores of those are settled.
        Scene placed = withoutNeedless(scene, effect -> !(effect instanceof Action.RestoreJoint));
        return withoutNeedless(placed, Action.RestoreJoint.class::isInstance);
    }

    private static Scene withoutNeedless(Scene scene, Predicate<Action.Effect> kind) {
        Predicate<Action> judged = action -> isCorrection(action) && kind.test(action.effect());
        if (scene.actions().stream().noneMatch(judged)) {
            return scene;
        }
        Simulation plain = Simulation.of(scene.withActions(
                scene.actions().stream().filter(judged.negate()).toList()));
        return scene.withActions(scene.actions().stream()
                .filter(action -> !judged.test(action) || !holdsAlready(plain, action.effect()))
                .toList());
    }

    private static boolean isCorrection(Action action) {
        return action.atLoad()
                && (ActionKinds.of(action.effect()).isOnlyRecorded()
                        || action.effect() instanceof Action.Load
                        || action.effect() instanceof Action.Unload);
    }

    private static boolean holdsAlready(Simulation simulation, Action.Effect effect) {
        Tap tap = Tap.of(simulation.world());
        if (effect instanceof Action.RestoreJoint restore) {
            JointId joint = simulation.joint(restore.target());
            return joint != null && InnerText.of(tap.inner(joint)).equals(restore.state());
        } else if (effect instanceof Action.Restore restore) {
            BodyId body = simulation.body(restore.target());
            Facts.Inner inner = body == null ? null : tap.inner(body);
            return inner != null
                    && InnerText.of(inner).equals(restore.state())
                    && Objects.equals(
                            inner.ground() == null ? null : inner.ground().name(), restore.ground());
        }
        return simulation.world().group(effect.target()).isLoaded() == (effect instanceof Action.Load);
    }
}
