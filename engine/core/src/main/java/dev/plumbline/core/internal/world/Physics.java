package dev.plumbline.core.internal.world;

import dev.plumbline.core.Phase;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Forces;
import dev.plumbline.core.internal.body.Impulses;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.ccd.ContactFilters;
import dev.plumbline.core.internal.ccd.ContinuousCollision;
import dev.plumbline.core.internal.ccd.StartContacts;
import dev.plumbline.core.internal.character.Characters;
import dev.plumbline.core.internal.contact.BroadPhase;
import dev.plumbline.core.internal.contact.EventLog;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.contact.PairUpdater;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.group.Presence;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.move.BodyEditor;
import dev.plumbline.core.internal.move.KinematicPaths;
import dev.plumbline.core.internal.move.Lifecycle;
import dev.plumbline.core.internal.move.Moves;
import dev.plumbline.core.internal.move.TickLog;
import dev.plumbline.core.internal.solver.Islands;
import dev.plumbline.core.internal.solver.Solver;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.work.Stopwatch;
import dev.plumbline.core.internal.work.Workers;
import java.util.function.Consumer;

/** Builds the parts of a world, and runs them in the order of a tick. No part knows this class. */
public final class Physics {
    public final Workers workers = new Workers();
    public final Stopwatch watch = new Stopwatch();
    public final Bodies bodies;
    public final WorldSettings settings;
    public final Materials materials;
    public final Motion motion;
    public final Impulses impulses;
    public final Forces forces;

    public final Joints joints;
    public final PairFilter filter;
    public final Pairs pairs;
    public final EventLog events;

    public final TickLog log;
    public final Lifecycle lifecycle;
    public final Groups groups;
    public final Moves moves;
    public final KinematicPaths paths;
    public final Characters characters;
    public final BodyEditor editor;
    public final ContactFilters contactFilters;

    private final BroadPhase broad;
    private final StartContacts startContacts;
    private final Islands islands;
    private final Solver solver;
    private final TickRateCheck tickRateCheck;
    private final Consumer<String> warnings;
    private final ContinuousCollision continuous;
    private final PairUpdater pairUpdater;

    public Physics(Bodies bodies, double tickRate) {
        // The order in which parts add their columns to the state decides its hash.
        Dynamics dynamics = Dynamics.of(bodies, tickRate);
        this.bodies = bodies;
        settings = dynamics.settings();
        materials = dynamics.materials();
        motion = dynamics.motion();
        impulses = dynamics.impulses();
        forces = dynamics.forces();
        joints = new Joints(bodies);
        filter = new PairFilter(bodies, joints);
        pairs = new Pairs(bodies);
        events = new EventLog(bodies.state, bodies, pairs);
        broad = new BroadPhase(bodies, motion, pairs, filter, events, workers);
        log = new TickLog(bodies);
        warnings = log::warn;
        startContacts = new StartContacts(bodies, motion, pairs, joints, broad);
        pairUpdater = new PairUpdater(bodies, motion, pairs, broad, events, workers, watch);

        Presence presence = new Presence(bodies, motion, joints, broad);
        groups = new Groups(bodies, presence);
        moves = new Moves(bodies, motion, joints, filter, events, groups, log);
        paths = new KinematicPaths(bodies, settings, moves);
        lifecycle = new Lifecycle(dynamics, joints, pairs, presence, groups, moves, paths, log);
        editor = new BodyEditor(dynamics, pairs, events, broad, presence, groups);
        contactFilters = new ContactFilters(dynamics, pairs, filter, broad);
        characters = new Characters(dynamics, pairs, filter, contactFilters, moves, lifecycle, watch);
        islands = new Islands(dynamics, joints, pairs, watch);
        tickRateCheck = new TickRateCheck(dynamics);
        solver = new Solver(dynamics, joints, pairs, workers, watch, islands);
        continuous = new ContinuousCollision(dynamics, pairs, filter, joints, groups, workers, watch, islands);
    }

    public void step() {
        watch.start(bodies.table.size());
        log.open();
        events.beginTick();
        groups.stream();
        paths.advance();
        contactFilters.reviewPassing();
        watch.lap(Phase.MOVES);
        characters.update();
        watch.lap(Phase.CHARACTERS);
        startContacts.update(settings.tickRate());
        contactFilters.judgeContacts();
        characters.releaseGrounds();
        watch.lap(Phase.MOVES);

        islands.gather();
        watch.lap(Phase.ISLANDS);
        tickRateCheck.run(warnings);
        solver.solve(warnings);
        watch.lap(Phase.SOLVER);
        contactFilters.judgeWays();
        continuous.advance();
        characters.settle();
        moves.carryChildrenOfAwake();
        moves.updateChildVelocities(settings.tickRate());
        watch.lap(Phase.CHARACTERS);
        groups.stream();
        watch.lap(Phase.MOVES);

        broad.update();
        contactFilters.judgeArrivals();
        watch.lap(Phase.BROAD_PHASE);
        pairUpdater.update();
        if (settings.sleep()) {
            islands.sleep();
        }
        bodies.history.close(motion);
        motion.endTick();
        forces.endTick();
        settings.countTick();
        log.close();
        watch.lap(Phase.ISLANDS);
    }

    /** Gives bodies that have just been added their pairs and contacts, with no tick and no events. */
    public void findContacts() {
        broad.update();
        pairUpdater.update();
        events.beginTick();
        motion.endTick();
    }

    public void restore(State.Image image) {
        bodies.state.restore(image);
        bodies.replant();
        groups.reindex();
        contactFilters.recount();
        events.forgetReadings();
    }
}
