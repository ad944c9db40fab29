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
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.binary.Damage;
import dev.plumbline.scene.json.SceneReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a tick from the rows that {@link TickWriter} made of it. */
final class TickReader {
    private static final RowKind[] KINDS = RowKind.values();
    private static final BodyType[] TYPES = BodyType.values();

    private final List<Body> bodies;
    private final List<Joint> joints;
    private final List<Body> seenAdded = new ArrayList<>();
    private final List<Frame.BodyState> seenChanged = new ArrayList<>();
    private final List<String> seenGone = new ArrayList<>();
    private @Nullable CodeQuery lastAsked;

    /** Takes the definitions by their numbers. */
    TickReader(List<Body> bodies, List<Joint> joints) {
        this.bodies = bodies;
        this.joints = joints;
    }

    Frame frame(int tick, long hash, List<Row> rows) throws Damage {
        Frame.Builder frame = Frame.builder(tick, hash);
        for (Row row : rows) {
            Row.In in = new Row.In(row);
            switch (in.choice(KINDS)) {
                case BODY -> frame.body(body(in));
                case REMOVED_BODY -> frame.removedBody(in.text());
                case ADDED_BODY -> frame.addedBody(in.among(bodies));
                case LOADED_GROUP -> frame.loadedGroup(in.text());
                case CHARACTER -> frame.character(character(in));
                case EVENT -> frame.event(event(in));
                case QUERY -> frame.query(result(in));
                case CODE_QUERY -> frame.codeQuery(codeQuery(in));
                case MOVE ->
                    frame.move(new Frame.BlockedMove(in.text(), in.text(), in.number(), in.vector(), in.vector()));
                case WARNING -> frame.warning(in.text());
                case SEEN_ADDED -> seenAdded.add(in.among(bodies));
                case SEEN_CHANGED -> seenChanged.add(body(in));
                case SEEN_GONE -> seenGone.add(in.text());
                case GAME, JOINT, CHARACTER_FILTER, ACTIONS -> {}
            }
        }
        return frame.build();
    }

    Tick.Game game(List<Row> rows) throws Damage {
        Vec3 gravity = Vec3.ZERO;
        FilterMatrix matrix = FilterMatrix.ALL_BLOCK;
        List<Joint> alive = new ArrayList<>();
        List<Action.Change> filters = new ArrayList<>();
        List<Action.Effect> actions = List.of();
        for (Row row : rows) {
            Row.In in = new Row.In(row);
            switch (in.choice(KINDS)) {
                case GAME -> {
                    gravity = in.vector();
                    matrix = FilterMatrix.of(
                            in.list(() -> new FilterMatrix.Entry(in.text(), in.text(), in.choice(Response.values()))));
                }
                case JOINT -> alive.add(in.among(joints));
                case CHARACTER_FILTER ->
                    filters.add(new Action.Change(in.text(), null, null, null, in.text(), in.names()));
                case ACTIONS -> actions = actions(in.text());
                default -> {}
            }
        }
        return new Tick.Game(gravity, matrix, alive, filters, actions);
    }

    private static List<Action.Effect> actions(String json) throws Damage {
        try {
            return SceneReader.parseFragment(json, "its actions").actions().stream()
                    .map(Action::effect)
                    .toList();
        } catch (SceneException e) {
            throw new Damage(String.valueOf(e.getMessage()));
        }
    }

    private static Frame.BodyState body(Row.In in) throws Damage {
        return new Frame.BodyState(
                in.text(),
                in.vector(),
                in.quat(),
                in.vector(),
                in.vector(),
                in.flag(),
                in.choice(TYPES),
                in.text(),
                in.names());
    }

    private static Frame.CharacterState character(Row.In in) throws Damage {
        return new Frame.CharacterState(
                in.text(),
                in.vector(),
                in.quat(),
                in.vector(),
                in.number(),
                in.choice(Ground.values()),
                in.optional(in::text),
                in.list(() -> new Frame.Cast(
                        in.choice(CastPurpose.values()), in.vector(), in.vector(), in.optional(() -> hit(in)))),
                in.list(() ->
                        new Frame.Decision(in.text(), in.text(), in.optional(in::text), in.below(Integer.MAX_VALUE))));
    }

    private static Frame.Event event(Row.In in) throws Damage {
        return new Frame.Event(
                in.choice(EventKind.values()),
                in.text(),
                in.text(),
                in.choice(Frame.Meeting.values()),
                in.list(in::vector),
                in.vector(),
                in.number(),
                in.number(),
                in.optional(() -> in.choice(ExitCause.values())));
    }

    private static Frame.QueryResult result(Row.In in) throws Damage {
        return new Frame.QueryResult(
                in.text(),
                in.vector(),
                in.vector(),
                in.quat(),
                in.optional(() -> hit(in)),
                in.list(() -> hit(in)),
                in.flag());
    }

    private static Frame.QueryHit hit(Row.In in) throws Damage {
        return new Frame.QueryHit(
                in.text(),
                in.below(Integer.MAX_VALUE) - 1,
                in.below(Integer.MAX_VALUE) - 1,
                in.vector(),
                in.vector(),
                in.number(),
                in.number(),
                in.flag(),
                in.number());
    }

    private CodeQuery codeQuery(Row.In in) throws Damage {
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

    private static SceneQuery query(Row.In in) throws Damage {
        return SceneQuery.of(in.text(), in.choice(SceneQuery.Type.values()))
                .withOrigin(in.vector())
                .withDirection(in.vector())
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

    private static ShapeDef shape(String json) throws Damage {
        try {
            return SceneFiles.parseShape(json);
        } catch (SceneException e) {
            throw new Damage(String.valueOf(e.getMessage()));
        }
    }
}
