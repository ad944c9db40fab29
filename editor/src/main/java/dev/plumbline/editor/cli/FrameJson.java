package dev.plumbline.editor.cli;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.Pose;
import dev.plumbline.debug.GameTicks;
import dev.plumbline.debug.Why;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.parent.Parents;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Function;

/** A tick as the line that {@code run --json} prints. */
final class FrameJson {
    private FrameJson() {}

    static String of(Scene scene, Frame frame, GameTicks ticks) {
        JsonObject tick = new JsonObject().put("tick", frame.tick());
        if (!ticks.isPlain()) {
            tick.put("gameTick", frame.gameTick()).put("discarded", ticks.isDiscarded(frame.tick()));
        }
        tick.put("hash", frame.traceEngine() != null ? null : HexFormat.of().toHexDigits(frame.hash()))
                .put("bodies", bodies(scene, frame))
                .put("characters", byId(frame.characters(), FrameJson::character))
                .put(
                        "events",
                        frame.events().stream()
                                .map(event -> event(event, frame.traceEngine() != null))
                                .toList())
                .put("queries", byId(frame.queries(), result -> query(scene, frame, result)))
                .put("moves", frame.moves().stream().map(FrameJson::move).toList())
                .put("joints", byId(frame.joints(), FrameJson::joint))
                .put("breaks", frame.breaks())
                .put("warnings", frame.warnings());
        return JournalJson.add(tick, frame).toString();
    }

    /** The frame's bodies, and then the reference art that rides on any of them or on a character. */
    private static JsonObject bodies(Scene scene, Frame frame) {
        JsonObject all = byId(frame.bodies(), FrameJson::body);
        for (Body body : scene.bodies()) {
            Item carrier = body.reference() ? Parents.carrier(scene, body) : null;
            boolean rides = carrier != null
                    && (frame.bodies().containsKey(carrier.id())
                            || frame.characters().containsKey(carrier.id()));
            Pose pose = rides ? Parents.poseAt(scene, frame, body) : null;
            if (pose != null) {
                all.put(
                        body.id(),
                        new JsonObject().put("position", pose.position()).put("rotation", pose.rotation()));
            }
        }
        return all;
    }

    private static <T> JsonObject byId(Map<String, T> values, Function<T, JsonObject> json) {
        JsonObject all = new JsonObject();
        values.forEach((id, value) -> all.put(id, json.apply(value)));
        return all;
    }

    private static JsonObject body(Frame.BodyState body) {
        return new JsonObject()
                .put("position", body.position())
                .put("rotation", body.rotation())
                .put("velocity", body.velocity())
                .put("angularVelocity", body.angularVelocity())
                .put("asleep", body.asleep());
    }

    private static JsonObject character(Frame.CharacterState character) {
        return new JsonObject()
                .put("position", character.position())
                .put("rotation", character.rotation())
                .put("velocity", character.velocity())
                .put("height", character.height())
                .put("ground", character.ground())
                .put("groundBody", character.groundBody());
    }

    private static JsonObject joint(Frame.JointState joint) {
        return new JsonObject()
                .putUnlessNull("position", joint.position())
                .put("force", joint.force())
                .put("torque", joint.torque())
                .put("broken", joint.broken());
    }

    private static JsonObject event(Frame.Event event, boolean traced) {
        JsonObject json =
                new JsonObject().put("kind", event.kind()).put("a", event.a()).put("b", event.b());
        if (event.meeting() == Frame.Meeting.CONTACT && event.kind() != EventKind.EXIT) {
            json.put("points", traced && event.points().isEmpty() ? null : event.points())
                    .put("normal", event.normal())
                    .put("depth", event.depth())
                    .put("impulse", event.impulse());
        }
        Frame.Arrival arrival = event.arrival();
        if (arrival != null) {
            json.put("speed", arrival.speed())
                    .putUnlessNull("childA", arrival.childA() < 0 ? null : arrival.childA())
                    .putUnlessNull("childB", arrival.childB() < 0 ? null : arrival.childB())
                    .putUnlessNull("triangle", arrival.triangle() < 0 ? null : arrival.triangle());
        }
        return json.putUnlessNull("cause", event.cause());
    }

    private static JsonObject query(Scene scene, Frame frame, Frame.QueryResult result) {
        return new JsonObject()
                .putUnlessNull("asked", Why.notAsked(scene, frame, result.id()) == null ? null : Boolean.FALSE)
                .put("block", result.block() == null ? null : hit(result.block()))
                .put("touches", result.touches().stream().map(FrameJson::hit).toList())
                .put("overflow", result.overflow());
    }

    private static JsonObject hit(Frame.QueryHit hit) {
        return new JsonObject()
                .put("body", hit.body())
                .put("distance", hit.distance())
                .put("fraction", hit.fraction())
                .put("point", hit.point())
                .put("normal", hit.normal())
                .put("startedInside", hit.startedInside())
                .putUnlessNull("depth", hit.startedInside() ? hit.depth() : null)
                .putUnlessNull("child", hit.child() < 0 ? null : hit.child())
                .putUnlessNull("triangle", hit.triangle() < 0 ? null : hit.triangle());
    }

    private static JsonObject move(Frame.BlockedMove move) {
        return new JsonObject()
                .put("body", move.body())
                .put("blockedBy", move.blockedBy())
                .put("fraction", move.fraction())
                .put("point", move.point())
                .put("normal", move.normal());
    }
}
