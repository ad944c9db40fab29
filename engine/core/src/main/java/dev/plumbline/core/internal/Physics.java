package dev.plumbline.core.internal;

import dev.plumbline.core.Phase;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Conditions;
import dev.plumbline.core.internal.body.Impulses;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.Presence;
import dev.plumbline.core.internal.character.Characters;
import dev.plumbline.core.internal.contact.BroadPhase;
import dev.plumbline.core.internal.contact.EventLog;
import dev.plumbline.core.internal.contact.Meetings;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.move.Drivers;
import dev.plumbline.core.internal.move.Moves;
import dev.plumbline.core.internal.move.TickLog;
import dev.plumbline.core.internal.solver.Islands;
import dev.plumbline.core.internal.solver.Solver;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.travel.Continuous;
import dev.plumbline.core.internal.travel.StartContacts;
import dev.plumbline.core.internal.travel.Strides;
import dev.plumbline.core.internal.work.Stopwatch;
import dev.plumbline.core.internal.work.Workers;

/** The parts of a world, and the order in which a tick runs them. */
public final class Physics {
    public final Workers workers = new Workers();
    public final Stopwatch watch = new Stopwatch();
    public final Bodies bodies;
    public final Conditions conditions;
    public final Materials materials;
    public final Motion motion;
    public final Impulses impulses;
    public final Strides strides;
    public final Joints joints;
    public final PairFilter filter;
    public final Pairs pairs;
    public final EventLog events;
    public final BroadPhase broad;
    public final TickLog log;
    public final Presence presence;
    public final Groups groups;
    public final Moves moves;
    public final Drivers drivers;
    public final Characters characters;

    private final StartContacts startContacts;
    private final Islands islands;
    private final Solver solver;
    private final Continuous continuous;
    private final Meetings meetings;

    public Physics(Bodies bodies, double tickRate) {
        // Each part may read, as it is made, only those above it.
        this.bodies = bodies;
        conditions = new Conditions(bodies.state, tickRate);
        materials = new Materials(bodies);
        motion = new Motion(bodies);
        impulses = new Impulses(bodies, motion, materials);
        strides = new Strides(bodies, motion);
        joints = new Joints(bodies);
        filter = new PairFilter(bodies, joints);
        pairs = new Pairs(bodies);
        events = new EventLog(bodies.state, bodies, pairs);
        broad = new BroadPhase(this);
        log = new TickLog(bodies);
        startContacts = new StartContacts(bodies, motion, pairs, joints, broad);
        meetings = new Meetings(this);

        presence = new Presence(this);
        groups = new Groups(this);
        moves = new Moves(this);
        drivers = new Drivers(this);
        characters = new Characters(this);
        islands = new Islands(this);
        solver = new Solver(this, islands);
        continuous = new Continuous(this, islands);
    }

    public void step() {
        watch.start(bodies.table.size());
        log.open();
        events.beginTick();
        groups.stream();
        drivers.advance();
        watch.lap(Phase.MOVES);
        characters.update();
        watch.lap(Phase.CHARACTERS);
        startContacts.update(conditions.tickRate());
        characters.releaseGrounds();
        watch.lap(Phase.MOVES);

        islands.gather();
        watch.lap(Phase.ISLANDS);
        solver.solve();
        watch.lap(Phase.SOLVER);
        continuous.advance();
        characters.settle();
        watch.lap(Phase.CHARACTERS);
        groups.stream();
        watch.lap(Phase.MOVES);

        broad.update();
        watch.lap(Phase.BROAD_PHASE);
        meetings.update();
        if (conditions.sleep()) {
            islands.sleep();
        }
        motion.endTick();
        conditions.countTick();
        log.close();
        watch.lap(Phase.ISLANDS);
    }

    public void restore(State.Image image) {
        bodies.state.restore(image);
        bodies.replant();
        groups.reindex();
        events.forgetReadings();
    }
}
