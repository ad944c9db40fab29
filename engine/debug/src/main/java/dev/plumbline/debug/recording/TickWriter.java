package dev.plumbline.debug.recording;

import dev.plumbline.core.Ground;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.RuleChanges;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns the parts of a tick into rows, for {@link TickReader}. Kinds may come in any order. Bodies' and joints'
 * definitions go in by number, and are handed out once each.
 */
public final class TickWriter {
    /** A ground is stored as its place here, or as the place after the last if it is unknown. */
    static final List<Ground> GROUNDS = List.of(Ground.values());

    final Numbering<Body> bodies = new Numbering<>();
    final Numbering<Joint> joints = new Numbering<>();

    public final JournalRows journal = new JournalRows(this);

    /** The game's own number for the tick that is being collected. Unless it is set, it counts on from the one before. */
    public int gameTick;

    private @Nullable CodeQuery lastAsked;

    /** Those of the tick that is being collected. */
    Rows rows;

    TickWriter(Rows first) {
        rows = first;
    }

    void begin(Rows next) {
        rows = next;
        lastAsked = null;
    }

    /** Says that the tick is from a trace. It comes before the tick's other parts. */
    public void traced(String engine) {
        rows.row(RowKind.TRACED).about(engine);
    }

    public void body(Frame.BodyState state) {
        body(RowKind.BODY, state);
    }

    public void frame(Frame frame) {
        if (frame.traceEngine() != null) {
            traced(frame.traceEngine());
        }
        frame.bodies().values().forEach(this::body);
        frame.events().forEach(this::event);
        frame.removedBodies().forEach(this::removedBody);
        frame.addedBodies().values().forEach(this::addedBody);
        frame.loadedGroups().forEach(this::loadedGroup);
        frame.characters().values().forEach(this::character);
        frame.queries().values().forEach(this::result);
        frame.codeQueries().values().forEach(this::codeQuery);
        frame.moves().forEach(this::move);
        frame.exemptions().forEach(this::exemption);
        frame.warnings().forEach(this::warning);
        frame.joints().values().forEach(this::joint);
        frame.removedJoints().forEach(this::removedJoint);
        frame.breaks().forEach(this::jointBreak);
        rules(frame.ruleChanges());
        journal.frame(frame);
        gameTick = frame.gameTick();
    }

    public void rules(RuleChanges rules) {
        Settings settings = rules.settings();
        if (settings != null) {
            rows.row(RowKind.SETTINGS)
                    .vector(settings.gravity())
                    .flag(settings.sleep())
                    .number(settings.sleepSpeed())
                    .number(settings.bounceSpeed());
        }
        if (rules.matrix() != null) {
            matrix(rows.row(RowKind.MATRIX), rules.matrix());
        }
        if (rules.joints() != null) {
            rows.row(RowKind.JOINTS).list(rules.joints(), joint -> rows.whole(joints.of(joint)));
        }
    }

    private static void matrix(Rows row, FilterMatrix matrix) {
        row.list(matrix.entries(), entry -> row.text(entry.a()).text(entry.b()).choice(entry.response()));
    }

    public void joint(Frame.JointState state) {
        rows.row(RowKind.JOINT_STATE)
                .about(state.id())
                .optional(state.position(), rows::number)
                .number(state.force())
                .number(state.torque())
                .flag(state.broken());
    }

    public void removedJoint(String id) {
        rows.row(RowKind.REMOVED_JOINT).about(id);
    }

    public void jointBreak(String id) {
        rows.row(RowKind.BREAK).about(id);
    }

    public void removedBody(String id) {
        rows.row(RowKind.REMOVED_BODY).about(id);
    }

    public void addedBody(Body body) {
        rows.row(RowKind.ADDED_BODY).about(bodies.of(body));
    }

    public void loadedGroup(String id) {
        rows.row(RowKind.LOADED_GROUP).about(id);
    }

    public void move(Frame.BlockedMove move) {
        rows.row(RowKind.MOVE)
                .about(move.body())
                .text(move.blockedBy())
                .number(move.fraction())
                .vector(move.point())
                .vector(move.normal());
    }

    public void exemption(Frame.Exemption pair) {
        rows.row(RowKind.EXEMPTION)
                .about(pair.a())
                .about(pair.b())
                .flag(pair.byFilter())
                .flag(pair.filters().contains(pair.a()))
                .flag(pair.filters().contains(pair.b()));
    }

    public void warning(String text) {
        rows.row(RowKind.WARNING).about(text);
    }

    private void body(RowKind kind, Frame.BodyState state) {
        rows.row(kind)
                .about(state.id())
                .vector(state.position())
                .quat(state.rotation())
                .vector(state.velocity())
                .vector(state.angularVelocity())
                .flag(state.asleep())
                .choice(state.type())
                .text(state.layer())
                .names(state.mask());
    }

    public void character(Frame.CharacterState state) {
        rows.row(RowKind.CHARACTER)
                .about(state.id())
                .vector(state.position())
                .quat(state.rotation())
                .vector(state.velocity())
                .number(state.height())
                .whole(state.ground() == null ? GROUNDS.size() : GROUNDS.indexOf(state.ground()))
                .optional(state.groundBody(), rows::text)
                .list(
                        state.casts(),
                        cast -> rows.choice(cast.purpose())
                                .vector(cast.from())
                                .vector(cast.to())
                                .optional(cast.hit(), this::hit))
                .list(
                        state.decisions(),
                        decision -> rows.text(decision.reason())
                                .text(decision.text())
                                .optional(decision.body(), rows::text)
                                .whole(decision.castsBefore()));
        rows.row(RowKind.CHARACTER_FILTER).about(state.id()).text(state.layer()).names(state.mask());
    }

    /** The points go late, so that one more or less leaves the other values beside their earlier ones. */
    public void event(Frame.Event event) {
        rows.row(RowKind.EVENT)
                .about(event.a())
                .about(event.b())
                .choice(event.kind())
                .choice(event.meeting())
                .vector(event.normal())
                .number(event.depth())
                .number(event.impulse())
                .optional(event.cause(), rows::choice)
                .list(event.points(), rows::vector);
        Frame.Arrival arrival = event.arrival();
        if (arrival != null) {
            arrival(arrival.speed(), arrival.childA(), arrival.childB(), arrival.triangle());
        }
    }

    /** Ends the row of a contact's enter. Older files end it after the points. */
    void arrival(double speed, int childA, int childB, int triangle) {
        rows.number(speed).whole(childA + 1L).whole(childB + 1L).whole(triangle + 1L);
    }

    public void result(Frame.QueryResult result) {
        rows.row(RowKind.QUERY)
                .about(result.id())
                .vector(result.origin())
                .vector(result.direction())
                .quat(result.rotation())
                .optional(result.block(), this::hit)
                .list(result.touches(), this::hit)
                .flag(result.overflow());
    }

    private void hit(Frame.QueryHit hit) {
        rows.text(hit.body())
                .whole(hit.child() + 1L)
                .whole(hit.triangle() + 1L)
                .vector(hit.point())
                .vector(hit.normal())
                .number(hit.distance())
                .number(hit.fraction())
                .flag(hit.startedInside())
                .number(hit.depth());
    }

    /** Queries in a row mostly see the same world, which is then stored once. */
    public void codeQuery(CodeQuery asked) {
        boolean sameWorld = lastAsked != null
                && Objects.equals(lastAsked.added(), asked.added())
                && Objects.equals(lastAsked.changed(), asked.changed())
                && Objects.equals(lastAsked.gone(), asked.gone());
        if (!sameWorld) {
            asked.added().forEach(body -> rows.row(RowKind.SEEN_ADDED).about(bodies.of(body)));
            asked.changed().forEach(state -> body(RowKind.SEEN_CHANGED, state));
            asked.gone().forEach(id -> rows.row(RowKind.SEEN_GONE).about(id));
        }
        SceneQuery query = asked.query();
        rows.row(RowKind.CODE_QUERY)
                .flag(sameWorld)
                .about(query.id())
                .choice(query.type())
                .vector(query.origin())
                .vector(query.direction())
                .number(query.distance())
                .optional(query.shape(), shape -> rows.text(SceneFiles.shapeToJson(shape)))
                .list(Arrays.stream(query.rotation().numbers()).boxed().toList(), rows::number)
                .optional(query.attach(), rows::text)
                .optional(query.layer(), rows::text)
                .names(query.mask())
                .list(query.ignore(), rows::text)
                .list(query.touch(), rows::text)
                .choice(query.sensors())
                .whole(query.maxTouches())
                .list(asked.verdicts(), verdict -> rows.text(verdict.body()).choice(verdict.response()));
        lastAsked = asked;
    }

    public void game(GameState game) {
        matrix(rows.row(RowKind.GAME).vector(game.gravity()), game.matrix());
        game.joints().forEach(joint -> rows.row(RowKind.JOINT).about(joints.of(joint)));
        if (!game.calls().equals(CallList.NONE)) {
            CallRows.write(game.calls(), rows.row(RowKind.CALLS));
        }
        if (game.setup() != null) {
            CallRows.write(game.setup(), rows.row(RowKind.SETUP));
        }
        if (!game.lastCalls().equals(CallList.NONE)) {
            CallRows.write(game.lastCalls(), rows.row(RowKind.LAST_CALLS));
        }
    }
}
