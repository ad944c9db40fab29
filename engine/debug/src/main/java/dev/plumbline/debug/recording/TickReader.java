package dev.plumbline.debug.recording;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.RuleChanges;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.binary.Damage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a tick from the rows that {@link TickWriter} made of it. */
final class TickReader {
    private static final RowKind[] KINDS = RowKind.values();
    private static final BodyType[] TYPES = BodyType.values();
    private static final EventKind[] EVENT_KINDS = EventKind.values();
    private static final Frame.Meeting[] MEETINGS = Frame.Meeting.values();

    private final Numbered<Body> bodies;
    private final Numbered<Joint> joints;
    private final List<String> texts;
    private final Map<String, ShapeDef> shapes = new HashMap<>();
    private final List<Body> seenAdded = new ArrayList<>();
    private final List<Frame.BodyState> seenChanged = new ArrayList<>();
    private final List<String> seenGone = new ArrayList<>();
    private @Nullable CodeQuery lastAsked;

    /** Takes the definitions and texts by their numbers. */
    TickReader(Numbered<Body> bodies, Numbered<Joint> joints, List<String> texts) {
        this.texts = texts;
        this.bodies = bodies;
        this.joints = joints;
    }

    Frame frame(Scene scene, int tick, int gameTick, long hash, List<long[]> rows) throws Damage {
        Map<String, Filter> filters = new HashMap<>();
        List<Row> characters = new ArrayList<>();
        Frame.Builder frame = Frame.builder(tick, hash).gameTick(gameTick);
        Settings settings = null;
        FilterMatrix matrix = null;
        List<Joint> alive = null;
        boolean traced = false;
        for (long[] row : rows) {
            Row in = new Row(row, texts);
            in.traced = traced;
            switch (in.choice(KINDS)) {
                case TRACED -> {
                    traced = true;
                    frame.traceEngine(in.text());
                }
                case BODY -> frame.body(body(in));
                case REMOVED_BODY -> frame.removedBody(in.text());
                case ADDED_BODY -> frame.addedBody(in.among(bodies));
                case LOADED_GROUP -> frame.loadedGroup(in.text());
                case CHARACTER -> characters.add(in);
                case CHARACTER_FILTER -> filters.put(in.text(), new Filter(in.text(), in.names()));
                case EVENT -> frame.event(event(in));
                case QUERY -> frame.query(result(in));
                case CODE_QUERY -> frame.codeQuery(codeQuery(in));
                case MOVE ->
                    frame.move(new Frame.BlockedMove(in.text(), in.text(), in.number(), in.vector(), in.vector()));
                case EXEMPTION -> frame.exemption(exemption(in));
                case WARNING -> frame.warning(in.text());
                case JOINT_STATE ->
                    frame.joint(new Frame.JointState(
                            in.text(), in.optional(in::number), in.number(), in.number(), in.flag()));
                case REMOVED_JOINT -> frame.removedJoint(in.text());
                case SETTINGS ->
                    settings = scene.settings()
                            .withGravity(in.vector())
                            .withSleep(in.flag())
                            .withSleepSpeed(in.number())
                            .withBounceSpeed(in.number());
                case MATRIX -> matrix = matrix(in);
                case JOINTS -> alive = in.list(() -> in.among(joints));
                case BREAK -> frame.jointBreak(in.text());
                case VALUE -> frame.value(in.text(), JournalRows.value(in));
                case NOTE -> frame.note(JournalRows.note(in));
                case LINE -> frame.drawing(JournalRows.line(in));
                case OUTLINE -> frame.drawing(JournalRows.outline(in, () -> shape(in.text())));
                case TIMINGS -> frame.timings(JournalRows.timings(in));
                case CONFIRMED -> frame.confirmedTick((int) in.whole());
                case SEEN_ADDED -> seenAdded.add(in.among(bodies));
                case SEEN_CHANGED -> seenChanged.add(body(in));
                case SEEN_GONE -> seenGone.add(in.text());
                case GAME -> {
                    settings = Objects.requireNonNullElse(settings, scene.settings())
                            .withGravity(in.vector());
                    matrix = matrix(in);
                    // A game's joints are in the rows that follow.
                    alive = new ArrayList<>();
                }
                case JOINT ->
                    Objects.requireNonNullElse(alive, new ArrayList<Joint>()).add(in.among(joints));
                case ACTIONS, CALLS, SETUP, LAST_CALLS -> {}
            }
        }
        frame.ruleChanges(new RuleChanges(settings, matrix, alive));
        for (Row in : characters) {
            String id = in.text();
            frame.character(character(id, in, filters.computeIfAbsent(id, unstored -> scheduled(scene, id, tick))));
        }
        return frame.build();
    }

    /** A character's layer and mask, which have a row of their own. */
    private record Filter(String layer, @Nullable List<String> mask) {}

    /** Release 0.1 stored no filter for a scene's characters, so it is worked out from the scene's set actions. */
    private static Filter scheduled(Scene scene, String id, int tick) {
        SceneCharacter character = Objects.requireNonNullElse(scene.characters().find(id), SceneCharacter.of(id));
        Filter filter = new Filter(character.layer(), character.mask());
        List<Action> sets = scene.actions().stream()
                .filter(action -> action.effect() instanceof Action.Change set
                        && set.target().equals(id)
                        && action.tick() <= tick)
                .sorted(Comparator.comparingInt(action -> Math.min(action.until(), tick)))
                .toList();
        for (Action action : sets) {
            Action.Change set = (Action.Change) action.effect();
            filter = new Filter(
                    set.layer() == null ? filter.layer : set.layer(), set.mask() == null ? filter.mask : set.mask());
        }
        return filter;
    }

    GameState game(List<long[]> rows) throws Damage {
        Vec3 gravity = Vec3.ZERO;
        FilterMatrix matrix = FilterMatrix.ALL_BLOCK;
        List<Joint> alive = new ArrayList<>();
        CallList calls = CallList.NONE;
        CallList setup = null;
        CallList lastCalls = CallList.NONE;
        for (long[] row : rows) {
            Row in = new Row(row, texts);
            switch (in.choice(KINDS)) {
                case GAME -> {
                    gravity = in.vector();
                    matrix = matrix(in);
                }
                case JOINT -> alive.add(in.among(joints));
                case ACTIONS -> calls = CallRows.parse(in.text());
                case CALLS -> calls = CallRows.read(in);
                case SETUP -> setup = CallRows.read(in);
                case LAST_CALLS -> lastCalls = CallRows.read(in);
                default -> {}
            }
        }
        return new GameState(gravity, matrix, alive, calls, setup, lastCalls);
    }

    private static FilterMatrix matrix(Row in) throws Damage {
        return FilterMatrix.of(
                in.list(() -> new FilterMatrix.Entry(in.text(), in.text(), in.choice(Response.values()))));
    }

    private static Frame.BodyState body(Row in) throws Damage {
        return new Frame.BodyState(
                in.text(),
                in.place(),
                in.quat(),
                in.vector(),
                in.vector(),
                in.flag(),
                in.choice(TYPES),
                in.text(),
                in.names());
    }

    private static Frame.CharacterState character(String id, Row in, Filter filter) throws Damage {
        return new Frame.CharacterState(
                id,
                in.place(),
                in.quat(),
                in.vector(),
                in.number(),
                ground(in),
                in.optional(in::text),
                in.list(() -> new Frame.Cast(
                        in.choice(CastPurpose.values()), in.vector(), in.vector(), in.optional(() -> hit(in)))),
                in.list(() ->
                        new Frame.Decision(in.text(), in.text(), in.optional(in::text), in.below(Integer.MAX_VALUE))),
                filter.layer,
                filter.mask);
    }

    private static @Nullable Ground ground(Row in) throws Damage {
        int known = TickWriter.GROUNDS.size();
        int place = in.below(in.traced ? known + 1 : known);
        return place == known ? null : TickWriter.GROUNDS.get(place);
    }

    private static Frame.Event event(Row in) throws Damage {
        String a = in.text();
        String b = in.text();
        EventKind kind = in.choice(EVENT_KINDS);
        Frame.Meeting meeting = in.choice(MEETINGS);
        Vec3 normal = in.vector();
        double depth = in.number();
        double impulse = in.number();
        ExitCause cause = in.optional(() -> in.choice(ExitCause.values()));
        List<Vec3> points = in.list(in::vector);
        Frame.Arrival arrival = in.hasMore() ? new Frame.Arrival(in.number(), part(in), part(in), part(in)) : null;
        return new Frame.Event(kind, a, b, meeting, points, normal, depth, impulse, cause, arrival);
    }

    private static Frame.Exemption exemption(Row in) throws Damage {
        List<String> pair = List.of(in.text(), in.text());
        boolean byFilter = in.flag();
        List<String> filters = new ArrayList<>();
        for (String id : pair) {
            if (in.hasMore() && in.flag()) {
                filters.add(id);
            }
        }
        return new Frame.Exemption(pair.get(0), pair.get(1), byFilter, filters);
    }

    /** A child or a triangle, or -1. */
    private static int part(Row in) throws Damage {
        return in.below(Integer.MAX_VALUE) - 1;
    }

    private static Frame.QueryResult result(Row in) throws Damage {
        return new Frame.QueryResult(
                in.text(),
                in.place(),
                in.place(),
                in.quat(),
                in.optional(() -> hit(in)),
                in.list(() -> hit(in)),
                in.flag());
    }

    private static Frame.QueryHit hit(Row in) throws Damage {
        return new Frame.QueryHit(
                in.text(),
                part(in),
                part(in),
                in.vector(),
                in.vector(),
                in.number(),
                in.number(),
                in.flag(),
                in.number());
    }

    private CodeQuery codeQuery(Row in) throws Damage {
        CodeQuery sameWorld = in.flag() ? lastAsked : null;
        SceneQuery query = query(in);
        List<CodeQuery.Verdict> verdicts =
                in.list(() -> new CodeQuery.Verdict(in.text(), in.choice(Response.values())));
        CodeQuery asked = sameWorld == null
                ? new CodeQuery(query, verdicts, seenAdded, seenChanged, seenGone)
                : new CodeQuery(query, verdicts, sameWorld.added(), sameWorld.changed(), sameWorld.gone());
        seenAdded.clear();
        seenChanged.clear();
        seenGone.clear();
        lastAsked = asked;
        return asked;
    }

    private SceneQuery query(Row in) throws Damage {
        return SceneQuery.of(in.text(), in.choice(SceneQuery.Type.values()))
                .withOrigin(in.place())
                .withDirection(in.place())
                .withDistance(in.number())
                .withShape(in.optional(() -> shape(in.text())))
                .withRotation(rotation(in.list(in::number)))
                .withAttach(in.optional(in::text))
                .withLayer(in.optional(in::text))
                .withMask(in.names())
                .withIgnore(in.list(in::text))
                .withTouch(in.list(in::text))
                .withSensors(in.choice(Response.values()))
                .withMaxTouches((int) in.whole());
    }

    private static Rotation rotation(List<Double> n) throws Damage {
        return switch (n.size()) {
            case 3 -> Rotation.ofAngles(n.get(0), n.get(1), n.get(2));
            case 4 -> Rotation.of(new Quat(n.get(0), n.get(1), n.get(2), n.get(3)));
            default -> throw new Damage("a rotation has " + n.size() + " numbers");
        };
    }

    private ShapeDef shape(String json) throws Damage {
        try {
            ShapeDef shape = shapes.get(json);
            if (shape == null) {
                shape = SceneFiles.parseShape(json);
                shapes.put(json, shape);
            }
            return shape;
        } catch (SceneException e) {
            throw new Damage(String.valueOf(e.getMessage()));
        }
    }
}
