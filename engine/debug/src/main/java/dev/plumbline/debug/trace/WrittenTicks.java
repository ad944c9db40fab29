package dev.plumbline.debug.trace;

import dev.plumbline.core.Ground;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.TraceWriter;
import dev.plumbline.debug.trace.LineDraft.Part;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.json.OneLine;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Does the work of a {@link TraceWriter}: collects what happens in a tick, and writes its line. */
public final class WrittenTicks {
    public final WrittenWorld world;
    private final LineDraft draft;
    private final LineSink sink;
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, Integer> timesAsked = new HashMap<>();

    /** The pairs that touch, by their two ids in alphabetical order. */
    private Map<List<String>, Touch> touching = new LinkedHashMap<>();

    private Map<List<String>, Touch> touchedBefore = new LinkedHashMap<>();
    private Vec3 gravity;
    private Vec3 gravityBefore;
    private long tick = 1;
    private long lastWritten;

    private record Touch(String a, String b, TraceWriter.@Nullable Contact contact) {}

    public WrittenTicks(LineSink sink, String engine, Scene scene) {
        this.sink = sink;
        world = new WrittenWorld(scene);
        draft = world.draft;
        gravity = world.first.settings().gravity();
        gravityBefore = gravity;
        sink.write(draft.take("\"format\":\"" + TraceFormat.NAME + "\",\"version\":" + TraceFormat.VERSION
                + ",\"engine\":" + LineDraft.json(engine) + ",\"scene\":" + OneLine.of(world.first)));
    }

    public int tick() {
        return (int) Math.min(tick, TraceFormat.LAST_TICK);
    }

    public void gravity(Vec3 next) {
        if (TraceFormat.isInRange(next)) {
            gravity = next;
        } else {
            world.warn("a gravity that is no number or is out of range is left out");
        }
    }

    public void body(
            String id,
            Vec3 position,
            Quat rotation,
            @Nullable Vec3 velocity,
            @Nullable Vec3 angularVelocity,
            boolean asleep) {
        if (world.requires(id, Body.class)) {
            world.pose(Part.BODIES, id, position, rotation);
            world.set(Part.BODIES, id, "velocity", known(velocity));
            world.set(Part.BODIES, id, "angularVelocity", known(angularVelocity));
            world.set(Part.BODIES, id, "asleep", asleep);
        }
    }

    public void character(
            String id,
            Vec3 position,
            Quat rotation,
            @Nullable Vec3 velocity,
            double height,
            @Nullable Ground ground,
            @Nullable String groundBody) {
        if (world.requires(id, SceneCharacter.class)) {
            world.pose(Part.CHARACTERS, id, position, rotation);
            world.set(Part.CHARACTERS, id, "velocity", known(velocity));
            if (height > 0 && TraceFormat.isInRange(height)) {
                world.set(Part.CHARACTERS, id, "height", height);
            }
            world.set(Part.CHARACTERS, id, "ground", ground);
            world.set(Part.CHARACTERS, id, "groundBody", groundBody != null && knows(groundBody) ? groundBody : null);
        }
    }

    public void joint(String id, double position, double force, double torque, boolean broken) {
        if (world.requires(id, Joint.class)) {
            world.set(Part.JOINTS, id, "position", known(position));
            world.set(Part.JOINTS, id, "force", known(Math.abs(force)));
            world.set(Part.JOINTS, id, "torque", known(Math.abs(torque)));
            world.set(Part.JOINTS, id, "broken", broken);
        }
    }

    public void touching(String a, String b, TraceWriter.@Nullable Contact contact) {
        if (!a.equals(b) && knows(a) && knows(b)) {
            touching.put(a.compareTo(b) < 0 ? List.of(a, b) : List.of(b, a), new Touch(a, b, contact));
        }
    }

    public void query(SceneQuery asked, TraceWriter.@Nullable Hit block, List<TraceWriter.Hit> touches) {
        if (block != null && asked.type() == SceneQuery.Type.OVERLAP) {
            query(asked, null, Stream.concat(Stream.of(block), touches.stream()).toList());
            return;
        }
        int times = timesAsked.merge(asked.id(), 1, Integer::sum);
        SceneQuery query = asked.withAttach(null)
                .withIgnore(asked.ignore().stream().filter(world::knows).toList());
        // A cast whose block is lost would read as a miss.
        if (!world.admits(query) || (block != null && !admits(block))) {
            return;
        }
        String keys = OneLine.of(query.withId("q")).replaceFirst("^\\{\"id\": \"q\", ", "");
        List<JsonObject> touched =
                touches.stream().filter(this::admits).map(WrittenTicks::json).toList();
        draft.put(
                Part.QUERIES,
                times == 1 ? asked.id() : asked.id() + " #" + times,
                "{\"block\": " + (block == null ? "null" : json(block))
                        + (touched.isEmpty() ? "" : ", \"touches\": " + touched) + ", " + keys);
    }

    private boolean admits(TraceWriter.Hit hit) {
        if (!(Math.abs(hit.distance()) <= Limits.COORDINATE)) {
            world.warn("a hit on " + Words.quote(hit.body())
                    + " is left out, since its distance is no number or is out of range");
            return false;
        }
        return knows(hit.body());
    }

    private static JsonObject json(TraceWriter.Hit hit) {
        return new JsonObject()
                .put("body", hit.body())
                .put("distance", known(Math.max(0, hit.distance())))
                .putUnlessNull("point", known(hit.point()))
                .putUnlessNull("normal", known(hit.normal()));
    }

    /** Takes a Double, a String or a Boolean, or null to forget the value. */
    public void value(String name, @Nullable Object value) {
        Object kept = value instanceof Double number && !Double.isFinite(number) ? null : value;
        if (!Objects.equals(kept == null ? values.remove(name) : values.put(name, kept), kept)) {
            draft.put(Part.VALUES, name, LineDraft.json(kept));
        }
    }

    public void note(String text, @Nullable Vec3 position, boolean bookmark) {
        draft.append(
                Part.NOTES,
                new JsonObject()
                        .put("text", text)
                        .putUnlessNull("position", known(position))
                        .putUnlessNull("bookmark", bookmark ? true : null)
                        .toString());
    }

    public void endTick() {
        events();
        String turned = gravity.equals(gravityBefore) ? "" : ",\"gravity\":" + LineDraft.json(gravity);
        String line = draft.take("\"tick\":" + tick + turned);
        lastWritten = tick;
        if (tick++ <= TraceFormat.LAST_TICK) {
            sink.write(line);
        }
        gravityBefore = gravity;
        timesAsked.clear();
        world.endTick();
    }

    public void skip(int ticks) {
        // The reader refuses a longer gap.
        tick = Math.min(tick + ticks, lastWritten + 1 + TraceFormat.LONGEST_GAP);
    }

    /** What was said after the last tick ended would otherwise be lost, and a note of a crash is the likeliest. */
    public void close() throws IOException {
        if (!draft.isEmpty() || !touching.isEmpty()) {
            if (touching.isEmpty()) {
                touchedBefore.forEach((pair, touch) -> touching.put(pair, new Touch(touch.a, touch.b, null)));
            }
            endTick();
        }
        sink.close();
    }

    private void events() {
        touching.values().removeIf(touch -> !world.has(touch.a) || !world.has(touch.b));
        touchedBefore.forEach((pair, touch) -> {
            if (!touching.containsKey(pair) || isRenewed(touch)) {
                draft.append(Part.EVENTS, event("exit", touch).toString());
            }
        });
        touching.forEach((pair, touch) -> {
            boolean stays = touchedBefore.containsKey(pair) && !isRenewed(touch);
            TraceWriter.Contact contact = touch.contact;
            if (stays && contact == null) {
                return;
            }
            JsonObject event = event(stays ? "stay" : "enter", touch);
            if (contact != null) {
                List<Vec3> points =
                        contact.points().stream().filter(TraceFormat::isInRange).toList();
                event.putUnlessNull("points", points.isEmpty() ? null : points)
                        .putUnlessNull("normal", known(contact.normal()))
                        .putUnlessNull("depth", known(contact.depth()))
                        .putUnlessNull("impulse", known(contact.impulse()));
            }
            draft.append(Part.EVENTS, event.toString());
        });
        touchedBefore = touching;
        touching = new LinkedHashMap<>();
    }

    /** Whether one of the two was removed in this tick. Another of its id may have come since. */
    private boolean isRenewed(Touch touch) {
        return draft.has(Part.REMOVE, touch.a) || draft.has(Part.REMOVE, touch.b);
    }

    private static JsonObject event(String kind, Touch touch) {
        return new JsonObject().put("kind", kind).put("a", touch.a).put("b", touch.b);
    }

    private boolean knows(String id) {
        boolean known = world.knows(id);
        if (!known) {
            world.warn("contacts and hits with " + Words.quote(id) + " are left out, since it was never added");
        }
        return known;
    }

    private static @Nullable Vec3 known(@Nullable Vec3 v) {
        return v != null && TraceFormat.isInRange(v) ? v : null;
    }

    private static @Nullable Double known(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
