package dev.plumbline.scene.script;

import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.run.QueryRunner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The queries that behaviours have asked in a tick, with the world that each saw, so that they can be explained. */
final class QueryLog {
    /** It ends a script that asks in an endless loop. */
    private static final int MAX_IN_A_TICK = 100_000;

    private final Stage stage;
    private final List<Asked> asked = new ArrayList<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    private @Nullable List<Frame.BodyState> bodies;

    /** The query is in world space. The bodies are those that a frame would have listed at that moment. */
    record Asked(SceneQuery query, Frame.QueryResult result, List<Frame.BodyState> bodies) {}

    QueryLog(Stage stage) {
        this.stage = stage;
    }

    Frame.QueryResult ask(String behaviour, SceneQuery query) {
        if (asked.size() == MAX_IN_A_TICK) {
            throw new IllegalArgumentException("behaviours asked more than the limit of 100,000 queries in one tick");
        }
        SceneQuery named = query.withId(freshId(behaviour + "/" + query.id()));
        Frame.QueryResult result = stage.queryRunner().ask(named);
        SceneQuery placed = QueryRunner.inWorld(named, result);
        if (bodies == null) {
            bodies = stage.frames().bodies();
        }
        asked.add(new Asked(placed, result, bodies));
        return result;
    }

    private String freshId(String wanted) {
        String id;
        do {
            int count = repeats.merge(wanted, 1, Integer::sum);
            id = count == 1 ? wanted : wanted + " #" + count;
        } while (stage.scene().find(id) != null);
        return id;
    }

    void worldChanged() {
        bodies = null;
    }

    void describe(Frame.Builder frame) {
        var changed = new IdentityHashMap<List<Frame.BodyState>, List<Frame.BodyState>>();
        for (Asked one : asked) {
            List<Frame.BodyState> differing = changed.computeIfAbsent(
                    one.bodies,
                    seen -> List.copyOf(seen.stream().filter(this::differsNow).toList()));
            frame.query(one.result);
            frame.codeQuery(new CodeQuery(one.query, List.of(), List.of(), differing, List.of()));
        }
    }

    private boolean differsNow(Frame.BodyState then) {
        return !then.equals(stage.frames().body(then.id()));
    }

    List<Asked> save() {
        return List.copyOf(asked);
    }

    void restore(List<Asked> saved) {
        asked.clear();
        asked.addAll(saved);
        repeats.clear();
        bodies = null;
    }
}
