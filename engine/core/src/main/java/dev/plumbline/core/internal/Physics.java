package dev.plumbline.core.internal;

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

/** The parts of a world, and the order in which a tick runs them. */
public final class Physics {
    public final Bodies bodies;
    public final Conditions conditions;
    public final Materials materials;
    public final Motion motion;
    public final Impulses impulses;
    public final Strides strides;
    public final Joints joints;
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
        this.bodies = bodies;
        conditions = new Conditions(bodies.state, tickRate);
        materials = new Materials(bodies);
        motion = new Motion(bodies);
        impulses = new Impulses(bodies, motion, materials);
        strides = new Strides(bodies, motion);
        joints = new Joints(bodies);
        pairs = new Pairs(bodies);
        events = new EventLog(bodies.state, bodies, pairs);
        broad = new BroadPhase(bodies, motion, pairs, joints, events);
        log = new TickLog(bodies);
        startContacts = new StartContacts(bodies, motion, pairs, joints, broad);
        meetings = new Meetings(bodies, motion, pairs, broad, events);
        // Each of these may read, as it is made, only the parts above it.
        presence = new Presence(this);
        groups = new Groups(this);
        moves = new Moves(this);
        drivers = new Drivers(this);
        characters = new Characters(this);
        islands = new Islands(this);
        solver = new Solver(this, islands);
        continuous = new Continuous(this);
    }

    public void step() {
        log.open();
        events.beginTick();
        groups.stream();
        drivers.advance();
        characters.update();

        startContacts.update(conditions.tickRate());
        characters.releaseGrounds();
        islands.gather();
        solver.solve();
        continuous.advance();
        characters.settle();
        islands.timeStillness();

        groups.stream();
        meetings.update();
        events.publish();
        if (conditions.sleep()) {
            islands.sleep();
        }
        motion.endTick();
        conditions.countTick();
        log.close();
    }

    public void restore(State.Image image) {
        bodies.state.restore(image);
        bodies.replant();
        groups.reindex();
    }
}
