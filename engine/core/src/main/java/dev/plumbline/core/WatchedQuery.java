package dev.plumbline.core;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.query.Probe;
import dev.plumbline.core.internal.query.QueryFilter;
import dev.plumbline.core.internal.query.QueryRunner;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.core.internal.tap.Form;
import dev.plumbline.core.internal.tap.Watcher;
import java.util.Map;
import java.util.TreeMap;

/** Asks a named query, and tells a watcher all about it. The caller's answer and callback are as they would have been. */
final class WatchedQuery {
    private WatchedQuery() {}

    static boolean ask(Bodies bodies, Query query, Hits hits, QueryRunner.Goal goal, Watcher watcher) {
        Map<BodyId, Response> verdicts = new TreeMap<>();
        HitCallback callback = query.callback;
        Query noting = callback == null
                ? query
                : query.withCallback((hit, proposed) -> {
                    Response verdict = callback.respond(hit, proposed);
                    verdicts.put(hit.body(), verdict);
                    return verdict;
                });
        boolean blocked = hits.fill(bodies, noting, goal);
        Hits answer = hits;
        if (goal == QueryRunner.Goal.ANY && blocked) {
            // It does not say what blocked it. Finding out must not run the game's callback again.
            answer = new Hits();
            HitCallback remembered = (hit, proposed) -> verdicts.getOrDefault(hit.body(), Response.IGNORE);
            answer.fill(bodies, callback == null ? query : query.withCallback(remembered), QueryRunner.Goal.NEAREST);
        }
        Probe probe = query.probe;
        QueryFilter filter = query.filter;
        watcher.asked(
                new Facts.Asked(
                        query.name,
                        probe.shape == null ? null : new Form(probe.shape),
                        probe.overlap,
                        probe.pose.position.toVec3(),
                        probe.shape == null ? Quat.IDENTITY : query.turn.toQuat(),
                        probe.direction.toVec3(),
                        probe.distance,
                        filter.layer,
                        filter.mask,
                        filter.touchLayers,
                        filter.sensors,
                        filter.ignoredBodies(),
                        goal == QueryRunner.Goal.ALL ? hits.maxTouches() : 0,
                        verdicts,
                        goal != QueryRunner.Goal.ALL,
                        probe.measured),
                answer);
        return blocked;
    }
}
