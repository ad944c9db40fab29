package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.CharacterFields;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.QueryFields;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the parts of a trace's line that a scene file does not have: states, events, hits, values and notes. */
final class TracedParts {
    /** No later line changes these. */
    private static final List<String> FIXED = Keys.of("id parent reference decoration art");

    private static final List<String> BODY = keys("position rotation velocity angularVelocity asleep", BodyFields.BODY);
    private static final List<String> CHARACTER =
            Keys.of("position rotation velocity height ground groundBody layer mask");
    private static final List<String> QUERY = keys("block touches overflow", QueryFields.QUERY);
    private static final List<String> JOINT = Keys.of("position force torque broken");
    private static final List<String> EVENT =
            Keys.of("kind a b points normal depth impulse speed childA childB triangle cause");
    private static final List<String> HIT =
            Keys.of("body distance point normal fraction startedInside depth child triangle");
    private static final List<String> NOTE = Keys.of("text position bookmark");

    private final JsonIn in;

    TracedParts(JsonIn in) {
        this.in = in;
    }

    /** The keys of nearly every line come first, where they are found soonest. */
    private static List<String> keys(String own, Table<?> table) {
        return Stream.concat(Keys.of(own).stream(), table.keys().stream().filter(key -> !FIXED.contains(key)))
                .distinct()
                .toList();
    }

    TraceLine.State<Body> body() throws IOException {
        return state(BODY, BodyFields.BODY);
    }

    TraceLine.State<SceneCharacter> character() throws IOException {
        return state(CHARACTER, CharacterFields.CHARACTER);
    }

    private <T> TraceLine.State<T> state(List<String> known, Table<T> table) throws IOException {
        TraceLine.State<T> state = new TraceLine.State<>();
        Keys keys = new Keys(in, known);
        while (keys.next()) {
            switch (keys.name()) {
                case "position" -> state.position = vector();
                case "rotation" -> state.rotation = rotation();
                case "velocity" -> state.velocity = vectorOrUnknown();
                case "angularVelocity" -> state.angularVelocity = vectorOrUnknown();
                case "asleep" -> state.asleep = in.optional(in::flag);
                case "height" -> state.height = height();
                case "ground" -> {
                    state.setsGround = true;
                    state.ground = in.optional(() -> in.choice(Ground.AIR));
                }
                case "groundBody" -> {
                    state.setsGroundBody = true;
                    state.groundBody = in.optional(in::text);
                }
                default -> {
                    state.definition = state.definition == null ? new TraceLine.Changes<>() : state.definition;
                    change(table.field(keys.name()), state.definition);
                }
            }
        }
        return state;
    }

    private <T> void change(Field<T, ?> field, TraceLine.Changes<T> changes) throws IOException {
        if (field.isOptional() && in.atNull()) {
            changes.add(field, null);
        } else {
            Object value = FieldReader.value(in, field.type());
            if (value != null) {
                changes.add(field, value);
            }
        }
    }

    TraceLine.JointChange joint() throws IOException {
        Double position = null;
        Double force = null;
        Double torque = null;
        Boolean broken = null;
        Keys keys = new Keys(in, JOINT);
        while (keys.next()) {
            switch (keys.name()) {
                case "position" -> position = numberOrUnknown();
                case "force" -> force = numberOrUnknown();
                case "torque" -> torque = numberOrUnknown();
                default -> broken = in.optional(in::flag);
            }
        }
        return new TraceLine.JointChange(position, force, torque, broken);
    }

    TraceLine.Event event() throws IOException {
        EventKind kind = EventKind.STAY;
        String a = "";
        String b = "";
        List<Vec3> points = List.of();
        Vec3 normal = TraceLine.UNKNOWN;
        double depth = Double.NaN;
        double impulse = Double.NaN;
        double speed = Double.NaN;
        int childA = -1;
        int childB = -1;
        int triangle = -1;
        ExitCause cause = null;
        Keys keys = new Keys(in, EVENT);
        while (keys.next()) {
            switch (keys.name()) {
                case "kind" -> kind = in.choice(kind);
                case "a" -> a = in.text();
                case "b" -> b = in.text();
                case "points" -> points = in.atNull() ? List.of() : in.list(this::vector);
                case "normal" -> normal = vectorOrUnknown();
                case "depth" -> depth = numberOrUnknown();
                case "impulse" -> impulse = numberOrUnknown();
                case "speed" -> speed = numberOrUnknown();
                case "childA" -> childA = part();
                case "childB" -> childB = part();
                case "triangle" -> triangle = part();
                default -> cause = in.optional(() -> in.choice(ExitCause.PARTED));
            }
        }
        keys.require("kind", "a", "b");
        boolean arrives = !Double.isNaN(speed) || childA >= 0 || childB >= 0 || triangle >= 0;
        return new TraceLine.Event(
                kind,
                a,
                b,
                points,
                normal,
                depth,
                impulse,
                cause,
                arrives ? new Frame.Arrival(speed, childA, childB, triangle) : null);
    }

    TraceLine.Asked query() throws IOException {
        TraceLine.Changes<SceneQuery> changes = new TraceLine.Changes<>();
        Frame.QueryHit block = null;
        List<Frame.QueryHit> touches = List.of();
        boolean overflow = false;
        Keys keys = new Keys(in, QUERY);
        while (keys.next()) {
            switch (keys.name()) {
                case "block" -> block = in.optional(this::hit);
                case "touches" -> touches = in.atNull() ? List.of() : in.list(this::hit);
                case "overflow" -> overflow = !in.atNull() && in.flag();
                default -> change(QueryFields.QUERY.field(keys.name()), changes);
            }
        }
        if (keys.has("type") && !in.report.isUnread(in.place().key("type"))) {
            ItemReader.queryKeys(
                    keys, changes.applyTo(QueryFields.QUERY.blank()).type());
        }
        return new TraceLine.Asked(
                changes, keys.has("type"), keys.has("block") || keys.has("touches"), block, touches, overflow);
    }

    private Frame.QueryHit hit() throws IOException {
        String body = "";
        Vec3 point = TraceLine.UNKNOWN;
        Vec3 normal = TraceLine.UNKNOWN;
        double distance = Double.NaN;
        double fraction = Double.NaN;
        double depth = Double.NaN;
        boolean inside = false;
        int child = -1;
        int triangle = -1;
        Keys keys = new Keys(in, HIT);
        while (keys.next()) {
            switch (keys.name()) {
                case "body" -> body = in.text();
                case "distance" -> distance = numberOrUnknown();
                case "point" -> point = vectorOrUnknown();
                case "normal" -> normal = vectorOrUnknown();
                case "fraction" -> fraction = numberOrUnknown();
                case "startedInside" -> inside = !in.atNull() && in.flag();
                case "depth" -> depth = numberOrUnknown();
                case "child" -> child = part();
                default -> triangle = part();
            }
        }
        keys.require("body");
        if (distance < 0 || distance > Limits.COORDINATE) {
            keys.refuse("distance", "must be from 0 to 1e9, but is " + JsonText.number(distance));
        }
        return new Frame.QueryHit(body, child, triangle, point, normal, distance, fraction, inside, inside ? depth : 0);
    }

    Optional<GameValue> value() throws IOException {
        if (in.parser.currentToken().isNumeric()) {
            return Optional.of(new GameValue.Numeric(numberOrUnknown()));
        } else if (in.parser.currentToken().isBoolean()) {
            return Optional.of(new GameValue.Truth(in.flag()));
        } else if (in.at(JsonToken.VALUE_STRING)) {
            return Optional.of(new GameValue.Text(in.text()));
        } else if (!in.atNull()) {
            in.mismatch("a number, a text, true, false or null");
        }
        return Optional.empty();
    }

    Note note() throws IOException {
        String text = "";
        Vec3 position = null;
        boolean bookmark = false;
        Keys keys = new Keys(in, NOTE);
        while (keys.next()) {
            switch (keys.name()) {
                case "text" -> text = in.text();
                case "position" -> position = in.optional(this::vector);
                default -> bookmark = !in.atNull() && in.flag();
            }
        }
        keys.require("text");
        return new Note(text, position, bookmark);
    }

    Vec3 vector() throws IOException {
        Vec3 v = in.vector();
        if (!(v.abs().maxComponent() <= Limits.COORDINATE)) {
            in.report.add(in.place(), "each number must be finite and within 1e9, but it is " + Words.vector(v));
        }
        return v;
    }

    private Vec3 vectorOrUnknown() throws IOException {
        return in.atNull() ? TraceLine.UNKNOWN : vector();
    }

    private Quat rotation() throws IOException {
        double[] v = in.numbers(3, 4, "a list of 3 angles or the 4 numbers of a quaternion");
        double most = 0;
        for (double part : v) {
            most = Math.max(most, Math.abs(part));
        }
        if (!(most <= Limits.COORDINATE) || (v.length == 4 && most < 1e-9)) {
            in.report.add(in.place(), "each number must be finite and within 1e9, and a quaternion must not be zero");
            return Quat.IDENTITY;
        }
        return (v.length == 3 ? Rotation.ofAngles(v[0], v[1], v[2]) : Rotation.of(new Quat(v[0], v[1], v[2], v[3])))
                .quat();
    }

    private double numberOrUnknown() throws IOException {
        if (in.atNull()) {
            return Double.NaN;
        }
        double value = in.number();
        if (!Double.isFinite(value)) {
            in.report.add(in.place(), "must be a finite number, or null if it is unknown, but is " + value);
            return Double.NaN;
        }
        return value;
    }

    private double height() throws IOException {
        double value = in.number();
        if (!(value > 0 && value <= Limits.COORDINATE)) {
            in.report.add(in.place(), "must be more than 0 and within 1e9, but is " + Words.number(value));
        }
        return value;
    }

    /** A child or a triangle. Engines say -1 for none. */
    private int part() throws IOException {
        return in.atNull() ? -1 : Math.max(-1, Math.min(in.whole(), Integer.MAX_VALUE - 2));
    }
}
