package dev.plumbline.debug.trace;

import dev.plumbline.core.Pose;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.debug.recording.TickWriter;
import dev.plumbline.debug.why.Stage;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.json.TraceLine;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The queries of a trace, with the game's own answers. One belongs only to the tick whose line has it. */
final class TracedQueries {
    private final TracedWorld world;

    /** By id, each as it was last asked. */
    private final Map<String, SceneQuery> latest = new HashMap<>();

    TracedQueries(TracedWorld world, Scene first) {
        this.world = world;
        first.queries().forEach(query -> latest.put(query.id(), query));
    }

    void write(TraceLine line, Faults faults, RecordingWriter writer) throws SceneException {
        List<SceneQuery> fresh = new ArrayList<>();
        for (Map.Entry<String, TraceLine.Asked> entry : line.queries.entrySet()) {
            String id = entry.getKey();
            String place = "queries." + Words.name(id);
            TraceLine.Asked asked = entry.getValue();
            SceneQuery before = latest.get(id);
            if (before == null && !asked.whole()) {
                throw faults.at(place + ".type", "is required, but missing");
            }
            SceneQuery given = asked.keys()
                    .applyTo(before == null || asked.whole() ? SceneQuery.of(id, SceneQuery.Type.RAY) : before);
            SceneQuery alone = given.withAttach(null).withIgnore(List.of());
            if (!given.equals(before)) {
                faults.requireNone(place, world.declared.problems(alone, given.shape(), none -> null));
                latest.put(id, given);
            }
            if (before == null) {
                world.count(place, faults);
                fresh.add(alone);
            }
            if (!asked.answered() && given.type() != SceneQuery.Type.OVERLAP) {
                faults.warn(
                        "a cast with no \"block\" is shown as having hit nothing; give the game's hit, or null for a miss");
            }
            write(inWorld(given, place, faults), asked, place, faults, writer.tick);
        }
        if (!fresh.isEmpty()) {
            writer.gain(Scene.empty().withQueries(Items.of(fresh)));
        }
    }

    private SceneQuery inWorld(SceneQuery query, String place, Faults faults) throws SceneException {
        for (String id : query.ignore()) {
            world.known(id, place + ".ignore", faults);
        }
        if (query.attach() == null) {
            return query;
        }
        TracedThing carrier = world.known(query.attach(), place + ".attach", faults);
        return Stage.carried(query, new Pose(carrier.position, carrier.rotation));
    }

    private void write(SceneQuery query, TraceLine.Asked asked, String place, Faults faults, TickWriter tick)
            throws SceneException {
        Frame.QueryHit block = asked.block();
        if (block != null && query.type() == SceneQuery.Type.OVERLAP) {
            throw faults.at(place + ".block", "an overlap has only touches");
        }
        List<Frame.QueryHit> touches = new ArrayList<>();
        for (Frame.QueryHit touch : asked.touches()) {
            touches.add(hit(touch, query, place + ".touches[" + touches.size() + "]", faults));
        }
        touches.sort(Comparator.comparingDouble(Frame.QueryHit::distance));
        tick.codeQuery(new CodeQuery(
                query.withMaxTouches(Math.max(query.maxTouches(), touches.size())),
                List.of(),
                List.of(),
                List.of(),
                List.of()));
        tick.result(new Frame.QueryResult(
                query.id(),
                query.origin(),
                query.direction().normalized(),
                query.rotation().quat(),
                block == null ? null : hit(block, query, place + ".block", faults),
                touches,
                asked.overflow()));
    }

    private Frame.QueryHit hit(Frame.QueryHit hit, SceneQuery query, String place, Faults faults)
            throws SceneException {
        world.known(hit.body(), place + ".body", faults);
        boolean overlap = query.type() == SceneQuery.Type.OVERLAP;
        if (!overlap && Double.isNaN(hit.distance())) {
            throw faults.at(place + ".distance", "is required, but missing");
        }
        double distance = overlap ? 0 : hit.distance();
        double fraction = overlap || query.distance() == 0 ? 0 : distance / query.distance();
        return new Frame.QueryHit(
                hit.body(),
                hit.child(),
                hit.triangle(),
                hit.point(),
                hit.normal(),
                distance,
                Double.isNaN(hit.fraction()) ? fraction : hit.fraction(),
                hit.startedInside(),
                hit.depth());
    }
}
