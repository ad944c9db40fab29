package dev.plumbline.scene.run;

import dev.plumbline.core.BlockedMove;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Events;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** Copies what a world holds at the end of a tick into a frame. */
public final class Framer {
    private final World world;
    private final Definitions definitions;
    private final Roster roster;

    public Framer(World world, Definitions definitions, Roster roster) {
        this.world = world;
        this.definitions = definitions;
        this.roster = roster;
    }

    public void describe(Scene scene, Frame.Builder frame) {
        for (BodyId body : roster.listed()) {
            frame.body(new Frame.BodyState(
                    body.name(),
                    world.position(body),
                    world.rotation(body),
                    world.velocity(body),
                    world.angularVelocity(body),
                    world.isAsleep(body),
                    world.type(body),
                    definitions.layerName(world.layer(body)),
                    definitions.layerNames(world.mask(body))));
        }
        roster.describe(frame);
        for (ColliderGroup group : scene.groups()) {
            if (world.group(group.id()).isLoaded()) {
                frame.loadedGroup(group.id());
            }
        }
        describeEvents(frame);
        for (BlockedMove move : world.blockedMoves()) {
            frame.move(new Frame.BlockedMove(
                    move.body().name(), move.blockedBy().name(), move.fraction(), move.point(), move.normal()));
        }
        world.warnings().forEach(frame::warning);
    }

    /** A frame has the stays of sleeping pairs too, so that it alone tells what touches what. */
    private void describeEvents(Frame.Builder frame) {
        Events events = world.events();
        Events meetings = world.meetings();
        int next = 0;
        for (int i = 0; i < meetings.size(); i++) {
            boolean reported = false;
            for (; next < events.size() && compare(events, next, meetings, i) <= 0; next++) {
                reported |= compare(events, next, meetings, i) == 0;
                frame.event(event(events, next));
            }
            if (!reported) {
                frame.event(event(meetings, i));
            }
        }
        for (; next < events.size(); next++) {
            frame.event(event(events, next));
        }
    }

    private static int compare(Events one, int i, Events other, int k) {
        int byA = one.a(i).compareTo(other.a(k));
        return byA != 0 ? byA : one.b(i).compareTo(other.b(k));
    }

    private static Frame.Event event(Events events, int i) {
        List<Vec3> points = new ArrayList<>();
        for (int point = 0; point < events.pointCount(i); point++) {
            points.add(events.point(i, point));
        }
        Frame.Meeting overlap = events.isSensor(i) ? Frame.Meeting.SENSOR : Frame.Meeting.TOUCH;
        return new Frame.Event(
                events.kind(i),
                events.a(i).name(),
                events.b(i).name(),
                events.isContact(i) ? Frame.Meeting.CONTACT : overlap,
                points,
                events.normal(i),
                events.depth(i),
                events.impulse(i),
                events.kind(i) == EventKind.EXIT ? events.cause(i) : null);
    }
}
