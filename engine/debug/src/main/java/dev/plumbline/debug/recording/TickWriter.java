package dev.plumbline.debug.recording;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.SceneQuery;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns ticks into rows. Bodies' and joints' definitions go in by number, and are handed out once each. */
final class TickWriter {
    final Numbering<Body> bodies = new Numbering<>();
    final Numbering<Joint> joints = new Numbering<>();
    private List<Row> rows = new ArrayList<>();

    /** Gives each definition the next number when it is first seen. */
    static final class Numbering<T extends Item> {
        private record Known<T>(T item, int number) {}

        private final Map<String, Known<T>> known = new HashMap<>();
        private final List<T> fresh = new ArrayList<>();
        private int count;

        int of(T item) {
            Known<T> found = known.get(item.id());
            if (found == null || !found.item.equals(item)) {
                found = new Known<>(item, count++);
                known.put(item.id(), found);
                fresh.add(item);
            }
            return found.number;
        }

        /** Those that have got their numbers since the last call. */
        Items<T> takeFresh() {
            Items<T> taken = Items.of(fresh);
            fresh.clear();
            return taken;
        }
    }

    List<Row> rows(Tick tick) {
        rows = new ArrayList<>(rows.size() + 8);
        Frame frame = tick.frame();
        frame.bodies().values().forEach(state -> body(RowKind.BODY, state));
        frame.removedBodies().forEach(id -> add(new Row.Out(RowKind.REMOVED_BODY).text(id)));
        frame.addedBodies().values().forEach(body -> definition(RowKind.ADDED_BODY, body));
        frame.loadedGroups().forEach(id -> add(new Row.Out(RowKind.LOADED_GROUP).text(id)));
        frame.characters().values().forEach(this::character);
        frame.events().forEach(this::event);
        frame.queries().values().forEach(this::result);
        codeQueries(frame.codeQueries().values());
        for (Frame.BlockedMove move : frame.moves()) {
            add(new Row.Out(RowKind.MOVE)
                    .text(move.body())
                    .text(move.blockedBy())
                    .number(move.fraction())
                    .vector(move.point())
                    .vector(move.normal()));
        }
        frame.warnings().forEach(text -> add(new Row.Out(RowKind.WARNING).text(text)));
        if (tick.game() != null) {
            game(tick.game());
        }
        return rows;
    }

    private void add(Row.Out out) {
        rows.add(out.row());
    }

    private void definition(RowKind kind, Body body) {
        add(new Row.Out(kind).text(body.id()).whole(bodies.of(body)));
    }

    private void body(RowKind kind, Frame.BodyState state) {
        add(new Row.Out(kind)
                .text(state.id())
                .vector(state.position())
                .quat(state.rotation())
                .vector(state.velocity())
                .vector(state.angularVelocity())
                .flag(state.asleep())
                .choice(state.type())
                .text(state.layer())
                .names(state.mask()));
    }

    private void character(Frame.CharacterState state) {
        Row.Out out = new Row.Out(RowKind.CHARACTER);
        add(out.text(state.id())
                .vector(state.position())
                .quat(state.rotation())
                .vector(state.velocity())
                .number(state.height())
                .choice(state.ground())
                .optional(state.groundBody(), out::text)
                .list(
                        state.casts(),
                        cast -> out.choice(cast.purpose())
                                .vector(cast.from())
                                .vector(cast.to())
                                .optional(cast.hit(), hit -> hit(out, hit)))
                .list(
                        state.decisions(),
                        decision -> out.text(decision.reason())
                                .text(decision.text())
                                .optional(decision.body(), out::text)
                                .whole(decision.castsBefore())));
    }

    private void event(Frame.Event event) {
        Row.Out out = new Row.Out(RowKind.EVENT);
        add(out.choice(event.kind())
                .text(event.a())
                .text(event.b())
                .choice(event.meeting())
                .list(event.points(), out::vector)
                .vector(event.normal())
                .number(event.depth())
                .number(event.impulse())
                .optional(event.cause(), out::choice));
    }

    private void result(Frame.QueryResult result) {
        Row.Out out = new Row.Out(RowKind.QUERY);
        add(out.text(result.id())
                .vector(result.origin())
                .vector(result.direction())
                .quat(result.rotation())
                .optional(result.block(), hit -> hit(out, hit))
                .list(result.touches(), hit -> hit(out, hit))
                .flag(result.overflow()));
    }

    private static void hit(Row.Out out, Frame.QueryHit hit) {
        out.text(hit.body())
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
    private void codeQueries(Collection<CodeQuery> all) {
        CodeQuery before = null;
        for (CodeQuery asked : all) {
            boolean sameWorld = before != null
                    && before.added().equals(asked.added())
                    && before.changed().equals(asked.changed())
                    && before.gone().equals(asked.gone());
            if (!sameWorld) {
                asked.added().forEach(body -> definition(RowKind.SEEN_ADDED, body));
                asked.changed().forEach(state -> body(RowKind.SEEN_CHANGED, state));
                asked.gone().forEach(id -> add(new Row.Out(RowKind.SEEN_GONE).text(id)));
            }
            Row.Out out = new Row.Out(RowKind.CODE_QUERY).flag(sameWorld);
            query(out, asked.query());
            add(out.list(asked.verdicts(), verdict -> out.text(verdict.body()).choice(verdict.response())));
            before = asked;
        }
    }

    private static void query(Row.Out out, SceneQuery query) {
        out.text(query.id())
                .choice(query.type())
                .vector(query.origin())
                .vector(query.direction())
                .number(query.distance())
                .optional(query.shape(), shape -> out.text(SceneFiles.shapeToJson(shape)))
                .list(Arrays.stream(query.rotation().numbers()).boxed().toList(), out::number)
                .optional(query.attach(), out::text)
                .optional(query.layer(), out::text)
                .names(query.mask())
                .list(query.ignore(), out::text)
                .list(query.touch(), out::text)
                .choice(query.sensors())
                .whole(query.maxTouches());
    }

    private void game(Tick.Game game) {
        Row.Out out = new Row.Out(RowKind.GAME);
        add(out.vector(game.gravity())
                .list(
                        game.matrix().entries(),
                        entry -> out.text(entry.a()).text(entry.b()).choice(entry.response())));
        game.joints()
                .forEach(
                        joint -> add(new Row.Out(RowKind.JOINT).text(joint.id()).whole(joints.of(joint))));
        for (Action.Change filter : game.characterFilters()) {
            add(new Row.Out(RowKind.CHARACTER_FILTER)
                    .text(filter.target())
                    .text(Objects.requireNonNull(filter.layer()))
                    .names(filter.mask()));
        }
        if (!game.actions().isEmpty()) {
            List<Action> actions =
                    game.actions().stream().map(effect -> Action.at(1, effect)).toList();
            add(new Row.Out(RowKind.ACTIONS)
                    .text(SceneFiles.toJson(Scene.empty().withActions(actions))));
        }
    }
}
