package dev.plumbline.scene.run;

import dev.plumbline.core.BlockedMove;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterCast;
import dev.plumbline.core.CharacterDecision;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Events;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Hits;
import dev.plumbline.core.JointId;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.scene.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies a world's events, hits and moves into the forms that frames hold, with each body under an id. */
public final class FrameParts {
    /** For a scene's world, in which each body's name is its id. */
    public static final FrameParts BY_NAME = new FrameParts(BodyId::name);

    private final Function<BodyId, String> ids;

    public FrameParts(Function<BodyId, String> ids) {
        this.ids = ids;
    }

    public Frame.QueryResult result(String id, Vec3 origin, Vec3 direction, Quat rotation, Hits hits) {
        List<Frame.QueryHit> touches = IntStream.range(0, hits.touchCount())
                .mapToObj(i -> hit(hits.touch(i)))
                .toList();
        return new Frame.QueryResult(
                id, origin, direction, rotation, hits.isBlocked() ? hit(hits.block()) : null, touches, hits.overflow());
    }

    private Frame.QueryHit hit(Hit hit) {
        return new Frame.QueryHit(
                ids.apply(hit.body()),
                hit.child(),
                hit.triangle(),
                hit.point(),
                hit.normal(),
                hit.distance(),
                hit.fraction(),
                hit.startedInside(),
                hit.depth());
    }

    public Frame.BodyState body(World world, BodyId body, String layer, @Nullable List<String> mask) {
        return new Frame.BodyState(
                ids.apply(body),
                world.position(body),
                world.rotation(body),
                world.velocity(body),
                world.angularVelocity(body),
                world.isAsleep(body),
                world.type(body),
                layer,
                mask);
    }

    /** Whether such a joint has one number for its position: an angle, a travel or a length. */
    public static boolean hasPosition(JointType type) {
        return type != JointType.BALL && type != JointType.FIXED;
    }

    public static Frame.JointState joint(World world, JointId joint, String id) {
        boolean measured = hasPosition(world.jointType(joint));
        return new Frame.JointState(
                id,
                measured ? Double.valueOf(world.jointPosition(joint)) : null,
                world.jointForce(joint).length(),
                world.jointTorque(joint).length(),
                world.isBroken(joint));
    }

    public Frame.BlockedMove move(BlockedMove move) {
        return new Frame.BlockedMove(
                ids.apply(move.body()), ids.apply(move.blockedBy()), move.fraction(), move.point(), move.normal());
    }

    /** A frame has the stays of sleeping pairs too, so that it alone tells what touches what. */
    List<Frame.Event> events(Tap tap) {
        List<Frame.Event> all = new ArrayList<>();
        tap.eachEvent((events, i) -> all.add(event(events, i)));
        return Collections.unmodifiableList(all);
    }

    public static Frame.Meeting meeting(Events events, int i) {
        if (events.isContact(i)) {
            return Frame.Meeting.CONTACT;
        }
        return events.isSensor(i) ? Frame.Meeting.SENSOR : Frame.Meeting.TOUCH;
    }

    public static boolean hasArrival(Events events, int i) {
        return events.kind(i) == EventKind.ENTER && events.isContact(i);
    }

    private Frame.Event event(Events events, int i) {
        List<Vec3> points = new ArrayList<>();
        for (int point = 0; point < events.pointCount(i); point++) {
            points.add(events.point(i, point));
        }

        return new Frame.Event(
                events.kind(i),
                ids.apply(events.a(i)),
                ids.apply(events.b(i)),
                meeting(events, i),
                points,
                events.normal(i),
                events.depth(i),
                events.impulse(i),
                events.kind(i) == EventKind.EXIT ? events.cause(i) : null,
                hasArrival(events, i)
                        ? new Frame.Arrival(events.speed(i), events.childA(i), events.childB(i), events.triangle(i))
                        : null);
    }

    public Frame.CharacterState character(World world, BodyId body, String layer, @Nullable List<String> mask) {
        CharacterBody character = world.character(body);
        BodyId ground = character.groundBody();
        return new Frame.CharacterState(
                ids.apply(body),
                character.position(),
                world.rotation(body),
                character.velocity(),
                character.height(),
                character.ground(),
                ground == null ? null : ids.apply(ground),
                character.casts().stream().map(this::cast).toList(),
                character.decisions().stream().map(this::decision).toList(),
                layer,
                mask);
    }

    private Frame.Cast cast(CharacterCast cast) {
        CharacterCast.Block block = cast.block();
        double length = cast.from().distanceTo(cast.to());
        Frame.QueryHit hit = block == null
                ? null
                : new Frame.QueryHit(
                        ids.apply(block.body()),
                        block.child(),
                        block.triangle(),
                        block.point(),
                        block.normal(),
                        block.distance(),
                        length > 0 ? Math.min(1, block.distance() / length) : 0,
                        false,
                        0);
        return new Frame.Cast(cast.purpose(), cast.from(), cast.to(), hit);
    }

    private Frame.Decision decision(CharacterDecision decision) {
        BodyId body = decision.body();
        return new Frame.Decision(
                decision.reason(), decision.text(), body == null ? null : ids.apply(body), decision.castsBefore());
    }
}
