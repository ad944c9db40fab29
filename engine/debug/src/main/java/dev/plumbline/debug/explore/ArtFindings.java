package dev.plumbline.debug.explore;

import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.explore.ArtProbe.Kind;
import dev.plumbline.debug.explore.ArtProbe.Reading;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the worst places that the character gets to at which the art and the collision disagree. */
final class ArtFindings {
    /** The most findings of a kind. The last stands for all the rest. */
    private static final int MOST = 5;

    private final AuditLevel level;
    private final LevelArt art;

    /** The colliders that the character meets and that no art stands for. */
    private final Set<String> bare;

    private final boolean greyBox;
    private final List<Reading> worstFirst;

    private ArtFindings(AuditLevel level, WorkerPool pool, PlaceGraph graph) {
        this.level = level;
        LevelArt placed = new LevelArt(level);
        art = placed;
        Map<List<Object>, Reading> worst = new LinkedHashMap<>();
        for (Reading reading : pool.gather(graph.places(), (worker, place) -> ArtProbe.at(placed, worker, place))) {
            worst.merge(
                    List.of(reading.kind(), reading.body()),
                    reading,
                    (old, fresh) -> millimetres(fresh) > millimetres(old) ? fresh : old);
        }
        List<String> met = worst.values().stream()
                .filter(ArtFindings::isOfCollider)
                .map(Reading::body)
                .distinct()
                .toList();
        worstFirst = worst.values().stream()
                .filter(reading -> reading.metres() > 0)
                .sorted(Comparator.comparingLong(reading -> -millimetres(reading)))
                .toList();
        List<String> doubted = worstFirst.stream()
                .filter(ArtFindings::isOfCollider)
                .map(Reading::body)
                .distinct()
                .toList();
        bare = Set.copyOf(
                pool.<String, String>gather(doubted, (worker, id) -> placed.covers(id) ? List.of() : List.of(id)));
        greyBox = 2 * bare.stream().filter(id -> !isTerrain(id)).count()
                > met.stream().filter(id -> !isTerrain(id)).count();
    }

    static List<Finding> find(AuditLevel level, WorkerPool pool, PlaceGraph graph) {
        return level.scene.bodies().stream().allMatch(body -> body.art() == null)
                ? List.of()
                : new ArtFindings(level, pool, graph).list();
    }

    /** Rounding noise must not decide which place is the worst. */
    private static long millimetres(Reading reading) {
        return Math.round(1000 * reading.metres());
    }

    private static boolean isOfCollider(Reading reading) {
        return reading.kind() == Kind.INVISIBLE_WALL || reading.kind() == Kind.FLOATING_FEET;
    }

    /** Terrain needs no art, because a game draws it from its heights. */
    private boolean isTerrain(String id) {
        return Shapes.expand(level.scene, level.scene.bodies().require(id).shape()) instanceof ShapeDef.HeightField;
    }

    private List<Finding> list() {
        Map<List<Object>, List<Reading>> alike = new LinkedHashMap<>();
        Map<List<Object>, List<List<Object>>> ofKind = new HashMap<>();
        for (Reading reading : worstFirst) {
            boolean isBare = bare.contains(reading.body());
            if (isBare && (greyBox || isTerrain(reading.body()))) {
                continue;
            }
            // An accepted place is never folded with another, which it would hide.
            List<Object> kind =
                    List.of(reading.kind(), isBare, finding(List.of(reading)).isAcceptedIn(level.scene));
            List<Object> key = isBare ? kind : List.of(kind, art.likeness(reading.body()));
            List<List<Object>> keys = ofKind.computeIfAbsent(kind, first -> new ArrayList<>());
            if (!keys.contains(key) && keys.size() < MOST) {
                keys.add(key);
            }
            alike.computeIfAbsent(keys.contains(key) ? key : keys.get(MOST - 1), first -> new ArrayList<>())
                    .add(reading);
        }
        return Stream.concat(
                        alike.values().stream().map(this::finding),
                        art.unread.entrySet().stream().map(entry -> unchecked(entry.getKey(), entry.getValue())))
                .toList();
    }

    private Finding finding(List<Reading> group) {
        Reading worst = group.get(0);
        List<Reading> others = group.subList(1, group.size());
        String more = others.isEmpty()
                ? ""
                : ". The same, or less, at "
                        + Words.some(others.stream().map(Reading::body).toList(), 3);
        Finding finding = Finding.of(
                        Words.of(worst.kind()).replace(' ', '-'),
                        text(worst) + more,
                        worst.at(),
                        List.of(worst.body(), level.hero.id()))
                .withAlsoAt(others.stream().map(Reading::at).toList());
        Object model = art.likeness(worst.body());
        Set<String> copies = group.stream()
                .map(Reading::body)
                .filter(id -> art.likeness(id).equals(model))
                .collect(Collectors.toSet());
        return isOfCollider(worst) || level.scene.bodies().require(worst.body()).parent() != null
                ? finding
                : finding.withFix("Mark as decoration", scene -> decorated(scene, copies));
    }

    private static Scene decorated(Scene scene, Set<String> ids) {
        return scene.withBodies(scene.bodies()
                .map(body -> body.reference() && ids.contains(body.id()) ? body.withDecoration(true) : body));
    }

    private String text(Reading reading) {
        String hero = Words.name(level.hero.id());
        String body = Words.name(reading.body()) + (bare.contains(reading.body()) ? ", which has no art" : "");
        String measure = (reading.metres() >= ArtProbe.FAR ? "over " : "") + Words.length(reading.metres());
        return switch (reading.kind()) {
            case INVISIBLE_WALL -> hero + " is stopped by " + body + ", " + measure + " from the nearest art";
            case WALK_THROUGH -> hero + " can walk through " + body + ", " + measure + " from the nearest collider";
            case FLOATING_FEET -> hero + " floats " + measure + " from the art, standing on " + body;
            case SINKING_FEET -> hero + " sinks " + measure + " into " + body;
        };
    }

    private static Finding unchecked(String cause, List<Body> bodies) {
        List<String> ids = bodies.stream().map(Body::id).toList();
        String text =
                "the collision was not compared with " + Words.some(ids, 3) + ", whose model cannot be read: " + cause;
        return Finding.of("unchecked-art", text, bodies.get(0).startPosition(), List.of(ids.get(0)));
    }
}
