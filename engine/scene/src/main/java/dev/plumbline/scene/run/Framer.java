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
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
            if (world.isCharacter(body)) {
                frame.character(CharacterFrames.describe(world, body));
            } else {
                frame.body(state(body));
            }
        }
        roster.describe(frame);
        for (ColliderGroup group : scene.groups()) {
            if (world.group(group.id()).isLoaded()) {
                frame.loadedGroup(group.id());
            }
        }
        events().forEach(frame::event);
        for (BlockedMove move : world.blockedMoves()) {
            frame.move(new Frame.BlockedMove(
                    move.body().name(), move.blockedBy().name(), move.fraction(), move.point(), move.normal()));
        }
        world.warnings().forEach(frame::warning);
    }

    /** The bodies that a frame lists, and those of the characters, as they are now. */
    public List<Frame.BodyState> bodies() {
        return roster.listed().stream().map(this::state).toList();
    }

    /** Null unless a body or a character with this id is in the world. */
    public Frame.@Nullable BodyState body(String id) {
        BodyId body = roster.find(id);
        return body == null || !world.isLoaded(body) ? null : state(body);
    }

    private Frame.BodyState state(BodyId body) {
        return new Frame.BodyState(
                body.name(),
                world.position(body),
                world.rotation(body),
                world.velocity(body),
                world.angularVelocity(body),
                world.isAsleep(body),
                world.type(body),
                definitions.layerName(world.layer(body)),
                definitions.layerNames(world.mask(body)));
    }

    /** A frame has the stays of sleeping pairs too, so that it alone tells what touches what. */
    public List<Frame.Event> events() {
        List<Frame.Event> all = new ArrayList<>();
        Events events = world.events();
        Events meetings = world.meetings();
        int next = 0;
        for (int i = 0; i < meetings.size(); i++) {
            boolean reported = false;
            for (; next < events.size() && compare(events, next, meetings, i) <= 0; next++) {
                reported |= compare(events, next, meetings, i) == 0;
                all.add(event(events, next));
            }
            if (!reported) {
                all.add(event(meetings, i));
            }
        }
        for (; next < events.size(); next++) {
            all.add(event(events, next));
        }
        return Collections.unmodifiableList(all);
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
