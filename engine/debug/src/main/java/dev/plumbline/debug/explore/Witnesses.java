package dev.plumbline.debug.explore;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.text.Words;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a plan in the scene's own simulation, steering as it goes, and keeps the inputs if they really escape. It steers only by
 * adding actions to the scene, so the run that it sees is the run that a user replays.
 */
final class Witnesses {
    /** How much longer it pushes before it gives up, since crates are slow to move and doors to open. */
    private static final int PATIENCE = 40;
    /** A plan that depends on what moves is tried at so many starting times, each this many seconds later. */
    private static final int MOST_STARTS = 12;

    private static final double DELAY = 0.7;

    private final AuditLevel level;
    private final String id;
    private final double rate;
    private final List<Action> actions = new ArrayList<>();
    private Vec3 held = Vec3.ZERO;

    /** The actions that the simulation began with. */
    private List<Action> given = List.of();

    /** How many of its own the simulation has been given. */
    private int scheduled;
    /** Whether inputs are rounded, and held while near enough, so that a person can read them. A tight way needs more. */
    private boolean tidy;

    Witnesses(AuditLevel level) {
        this.level = level;
        id = level.hero.id();
        rate = level.scene.settings().tickRate();
    }

    @Nullable
    Witness prove(List<RouteSmoothing.Stage> plan) {
        int starts = plan.stream().anyMatch(RouteSmoothing.Stage::loose) ? MOST_STARTS : 1;
        for (int start = -1; start < starts; start++) {
            tidy = start < 0;
            Witness witness = play(plan, level.settling + Math.max(0, start) * DELAY);
            // A behaviour may not do the same twice.
            if (witness != null && (level.scene.behaviours().isEmpty() || escapes(witness))) {
                return witness;
            }
        }
        return null;
    }

    private @Nullable Witness play(List<RouteSmoothing.Stage> plan, double wait) {
        actions.clear();
        held = Vec3.ZERO;
        for (ColliderGroup group : level.scene.groups()) {
            if (!group.loaded() && !(group.streamed() && level.scene.streaming() != null)) {
                actions.add(Action.at(1, new Action.Load(group.id())));
            }
        }
        actions.add(Action.at(1, new Action.Walk(id, Vec3.ZERO)));
        Scene played = new Witness(id, actions, 1, "tick > 0").playedIn(level.scene);
        given = played.actions();
        scheduled = actions.size();
        Simulation simulation = Simulation.of(played);
        CharacterBody hero = simulation.world().character(Objects.requireNonNull(simulation.body(id)));
        ManoeuvreDriver driver = new ManoeuvreDriver(level, hero, rate, input -> tick(simulation, input));
        driver.patience = PATIENCE;
        driver.idle(wait + 2.0 / AuditLevel.RATE);
        ManoeuvreOutcome outcome = driver.perform(new Manoeuvre(Manoeuvre.Kind.APPROACH, hero.position()));
        for (int i = 0; i < plan.size() && outcome == ManoeuvreOutcome.STANDS; i++) {
            RouteSmoothing.Stage stage = plan.get(i);
            double height = stage.crouched() ? level.crouched : level.hero.height();
            if (hero.height() != height) {
                actions.add(Action.at(simulation.tick() + 1, new Action.Resize(id, height)));
            }
            outcome = driver.perform(stage.manoeuvre());
            // The next manoeuvre was found from where its cell was first entered.
            if (outcome == ManoeuvreOutcome.STANDS && stage.end() != null) {
                outcome = driver.perform(new Manoeuvre(Manoeuvre.Kind.APPROACH, stage.end()));
            }
        }
        return outcome == ManoeuvreOutcome.FALLS_FOR_EVER ? finish(simulation, hero) : null;
    }

    private void tick(Simulation simulation, ManoeuvreDriver.Input input) {
        WorkerThread.stopIfInterrupted();
        int tick = simulation.tick() + 1;
        boolean holds = input.walk().distanceTo(held)
                < (tidy ? 0.02 : 1e-6) * input.walk().length();
        Vec3 walk = holds ? held : tidy ? rounded(input.walk()) : input.walk();
        if (!walk.equals(held)) {
            actions.add(Action.at(tick, new Action.Walk(id, walk)));
            held = walk;
        }
        if (input.jump()) {
            actions.add(Action.at(tick, new Action.Jump(id, null)));
        }
        if (scheduled < actions.size()) {
            simulation.replaceActions(Stream.concat(given.stream(), actions.subList(scheduled, actions.size()).stream())
                    .toList());
            scheduled = actions.size();
        }
        simulation.step();
    }

    /** Lets it fall on until one coordinate alone shows that it is past everything. */
    private @Nullable Witness finish(Simulation simulation, CharacterBody hero) {
        List<Vec3> axes = List.of(Vec3.Y, Vec3.X, Vec3.Z);
        Vec3 axis = Collections.max(axes, Comparator.comparingDouble(each -> Math.abs(each.dot(level.up))));
        double sign = Math.signum(axis.dot(level.up));
        double lowest = sign * level.hero.position().dot(axis);
        for (BodyId body : simulation.world().bodies()) {
            if (level.scene.bodies().has(body.name()) && simulation.world().type(body) != BodyType.DYNAMIC) {
                Bounds bounds = simulation.world().bounds(body);
                lowest = Math.min(
                        lowest,
                        Math.min(
                                sign * bounds.min().dot(axis),
                                sign * bounds.max().dot(axis)));
            }
        }
        double past = Math.floor(Math.min(lowest - 2, sign * hero.position().dot(axis)));
        for (int i = 0; i < 120 * rate && sign * hero.position().dot(axis) >= past; i++) {
            tick(simulation, new ManoeuvreDriver.Input(Vec3.ZERO, false));
        }
        String outcome = Condition.spell(id) + ".position." + "yxz".charAt(axes.indexOf(axis))
                + (sign > 0 ? " < " : " > ") + Words.number(sign * past);
        return sign * hero.position().dot(axis) < past ? new Witness(id, actions, simulation.tick(), outcome) : null;
    }

    /** Whether its inputs alone, as a user would play them, give its outcome. */
    private boolean escapes(Witness witness) {
        Scene played = witness.playedIn(level.scene);
        Simulation simulation = Simulation.of(played);
        while (simulation.tick() < witness.ticks()) {
            WorkerThread.stopIfInterrupted();
            simulation.step();
        }
        return Condition.parse(witness.outcome(), played).holds(played, simulation.frame());
    }

    /** Towards zero, so that it is never faster than it may walk. */
    private static Vec3 rounded(Vec3 v) {
        return v.map(part -> (long) (part * 1e3) / 1e3);
    }
}
