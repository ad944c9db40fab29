package dev.plumbline.debug.explore;

import dev.plumbline.core.Hits;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.scene.AcceptedFinding;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the character leaves the level. In a level with walls that is each gap in them. On open ground it is the
 * rim, once, and each hole.
 */
final class Escapes {
    private static final int MOST_PROOFS = 6;

    /** An acceptance this many metres from where the character jumps out is of that escape. */
    private static final double ACCEPTED_WITHIN = 5;

    /** A link that leads out, and where on its way it does. */
    private record Exit(PlaceLink link, Vec3 position) {
        List<Vec3> points() {
            return link.from().alongItsLane(position);
        }
    }

    /**
     * One way out.
     *
     * @param exits the best first
     * @param ways all links that are part of it, wherever a finding of it may once have been marked
     */
    private record Opening(List<Exit> exits, List<PlaceLink> ways) {}

    private final AuditLevel level;
    private final WorkerPool pool;
    private final PlaceGraph graph;

    private final List<PlaceLink> falls;

    /** The ground beyond the walls, or null if the level has none or no fall. */
    private final @Nullable Outside walled;

    /** The ground that has a wide view of nothing, or null if there is no fall. */
    private final @Nullable Outside exposed;

    Escapes(AuditLevel level, WorkerPool pool, PlaceGraph graph) {
        this.level = level;
        this.pool = pool;
        this.graph = graph;
        falls = graph.places().stream()
                .flatMap(place -> place.links.stream())
                .filter(link -> link.outcome() == ManoeuvreOutcome.FALLS_FOR_EVER)
                .sorted(Comparator.comparing(PlaceLink::isJump))
                .toList();
        exposed = falls.isEmpty() ? null : Outside.byHorizon(level, graph, pool, falls);
        if (exposed == null || isWalled(pool, exposed)) {
            walled = exposed;
        } else {
            Outside wide = Outside.byWidth(level, graph, falls);
            walled = isWalled(pool, wide) ? wide : null;
        }
    }

    /** The places within the level's walls, if there is a way out. From them, a jump to known ground may be another. */
    List<ReachedPlace> inside() {
        return walled == null ? List.of() : walled.inside;
    }

    List<Finding> find() {
        if (graph.arrival == ManoeuvreOutcome.FALLS_FOR_EVER) {
            Witness witness = new Witnesses(level).prove(List.of());
            String text = Words.name(level.hero.id()) + " starts with nothing under it, and falls for ever";
            return List.of(finding(text, level.hero.position(), List.of(), witness));
        }
        if (exposed == null) {
            return List.of();
        } else if (walled == null) {
            Outside none = Outside.none(level, graph);
            return pool.gather(
                    rimAndHoles(falls, exposed.exits),
                    (worker, opening) -> List.of(describe(worker, opening, none, true)));
        }
        Outside outside = walled;
        List<Exit> exits = pool.gather(
                outside.exits,
                (worker, link) -> List.of(new Exit(link, walled == exposed ? crossing(worker, link) : link.end())));
        List<Opening> gaps = Clusters.of(exits, Exit::points, this::reach).stream()
                .map(gap -> new Opening(Clusters.fromMiddle(onFoot(gap), Exit::position), links(gap)))
                .toList();
        return pool.gather(gaps, (worker, gap) -> List.of(describe(worker, gap, outside, false)));
    }

    private static boolean isWalled(WorkerPool pool, Outside outside) {
        return outside.isWalled()
                && !pool.gather(List.of(outside), (worker, each) -> List.of(each.isOneOfManyBuildings(worker)))
                        .get(0);
    }

    /** The rim is one opening, however long and broken it is. {@code inland} are the ways towards it from between buildings. */
    private List<Opening> rimAndHoles(List<PlaceLink> falls, List<PlaceLink> inland) {
        List<List<Exit>> edges = Clusters.of(
                        falls.stream()
                                .map(link -> new Exit(link, link.from().position))
                                .toList(),
                        Exit::points,
                        this::reach)
                .stream()
                // A jump across a hole may end beyond the rim, and must not join the two.
                .flatMap(edge -> Clusters.of(onFoot(edge), Exit::points, this::reach).stream())
                .map(this::nearestFirst)
                .toList();
        List<Boolean> holes = pool.gather(
                edges, (worker, edge) -> List.of(isHole(worker, edge.get(0).link())));
        List<Opening> openings = new ArrayList<>();
        List<Exit> rim = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            if (holes.get(i)) {
                openings.add(new Opening(edges.get(i), links(edges.get(i))));
            } else {
                rim.addAll(edges.get(i));
            }
        }
        if (!rim.isEmpty()) {
            List<PlaceLink> ways = new ArrayList<>(links(rim));
            inland.stream().filter(link -> link.to() != null).forEach(ways::add);
            openings.add(0, new Opening(nearestFirst(onFoot(rim)), ways));
        }
        return openings;
    }

    private List<Exit> nearestFirst(List<Exit> exits) {
        Vec3 start = level.hero.position();
        return exits.stream()
                .sorted(Comparator.comparingDouble(exit -> exit.position().distanceTo(start)))
                .toList();
    }

    private static List<Exit> onFoot(List<Exit> exits) {
        List<Exit> walks = exits.stream().filter(exit -> !exit.link().isJump()).toList();
        return walks.isEmpty() ? exits : walks;
    }

    private static List<PlaceLink> links(List<Exit> exits) {
        return exits.stream().map(Exit::link).toList();
    }

    /** Whether the level lies on every side of where a fall ends, seen from above. */
    private boolean isHole(SearchWorker worker, PlaceLink fall) {
        Vec3 end = level.above(
                level.level(endOf(worker, fall)), level.extent.centre().y());
        Query curtain = Query.overlap(Shape.box(level.span(), level.span(), 0.01));
        return IntStream.range(0, ReachedPlace.DIRECTIONS).allMatch(i -> {
            Quat turn = Quat.aboutAxis(level.up, 45 * i).times(level.frame);
            return worker.world.any(
                    curtain.rotation(turn).from(end.plus(turn.rotate(Vec3.X).times(level.span() / 2))), worker.hits);
        });
    }

    /** Makes a manoeuvre again, and says where it ends. */
    private static Vec3 endOf(SearchWorker worker, PlaceLink link) {
        worker.setLoose(link.loose());
        worker.goTo(link.from());
        worker.driver.perform(link.manoeuvre());
        return worker.hero.position();
    }

    private double reach(Exit exit) {
        return exit.link().isJump() ? 5 * level.cell : (exit.link().from().isOpen() ? 8 : 2.5) * level.cell;
    }

    /** Where a manoeuvre last passes from enclosed to exposed, or if it never is enclosed, leaves the ground. */
    private Vec3 crossing(SearchWorker worker, PlaceLink link) {
        if (link.isCrossing() || link.manoeuvre().kind() == Manoeuvre.Kind.RIDE) {
            return link.manoeuvre().aim();
        }
        endOf(worker, link);
        List<Vec3> trail = worker.driver.trail;
        // Below where it set out, it has been out for a while: down a shaft, or beside the foot of a wall.
        double lowest = level.height(link.from().position) - level.hero.stepHeight() - 0.2;
        int last = trail.size() - 1;
        while (last > 0 && level.height(trail.get(last)) < lowest) {
            last--;
        }
        for (int i = last; i >= 0; i -= 2) {
            if (!Outside.isExposed(worker, trail.get(i))) {
                return trail.get(i);
            }
        }
        return worker.driver.brink == null ? link.from().position : worker.driver.brink;
    }

    private Finding describe(SearchWorker worker, Opening opening, Outside outside, boolean atBrink) {
        List<Exit> exits = opening.exits();
        Witnesses witnesses = new Witnesses(level);
        Exit shown = exits.get(0);
        Witness witness = null;
        for (int i = 0; i < Math.min(MOST_PROOFS, exits.size()) && witness == null; i++) {
            // On open ground, an exit from far along the rim would make a poor finding.
            int among = atBrink ? Math.min(exits.size(), 10 * MOST_PROOFS * MOST_PROOFS) : exits.size();
            Exit exit = exits.get(among <= MOST_PROOFS ? i : i * i * among / (MOST_PROOFS * MOST_PROOFS));
            witness = witnesses.prove(RouteSmoothing.of(worker, graph, outside.routeBy(exit.link())));
            shown = witness == null ? shown : exit;
        }
        List<PlaceLink> route = outside.routeBy(shown.link());
        Vec3 end = endOf(worker, route.get(route.size() - 1));
        Vec3 position = atBrink ? Objects.requireNonNullElse(worker.driver.brink, shown.position()) : shown.position();
        List<String> beside = beside(worker, position);
        String where = beside.isEmpty()
                ? ""
                : " by " + String.join(" and ", beside.stream().map(Words::name).toList());
        String text =
                Words.name(level.hero.id()) + " can " + (route.stream().anyMatch(PlaceLink::isJump) ? "jump" : "walk")
                        + " out of the level" + where + ", and fall for ever" + missedKillZone(position, end);
        return finding(text, position, beside, witness).withAlsoAt(acceptedPlaces(opening));
    }

    /** Names the nearest kill zone that is low enough to have caught a fall, and says by how much it is too small. */
    private String missedKillZone(Vec3 left, Vec3 end) {
        Vec3 at = level.frame.inverse().rotate(end);
        return level.scene.bodies().stream()
                .filter(body -> body.killZone() && !body.reference())
                .map(body -> Map.entry(body.id(), level.bounds(level.start(body, AuditLevel.FIXED))))
                .filter(zone -> zone.getValue().min().y() < level.height(left))
                .map(zone -> Map.entry(
                        zone.getKey(),
                        at.zip(zone.getValue().min(), Math::max)
                                .zip(zone.getValue().max(), Math::min)
                                .minus(at)
                                .with(1, 0)
                                .length()))
                .min(Map.Entry.comparingByValue())
                .map(zone -> "; the kill zone " + Words.name(zone.getKey()) + " is too small to catch it"
                        + (zone.getValue() > 0 ? ", by " + Words.length(zone.getValue()) : ""))
                .orElse("");
    }

    /** The places along an opening at which the scene accepts an escape. They stay accepted, wherever it is now marked. */
    private List<Vec3> acceptedPlaces(Opening opening) {
        return level.scene.accepted().stream()
                .filter(accepted -> accepted.kind().endsWith("escape"))
                .map(AcceptedFinding::position)
                .filter(place -> opening.ways().stream()
                        .anyMatch(link -> Math.min(
                                        link.from().closest(place).distanceTo(place),
                                        link.end().distanceTo(place))
                                <= (link.isJump() ? ACCEPTED_WITHIN : 3 * level.cell)))
                .toList();
    }

    /** The two bodies nearest to an opening: walls if there are any, or else what it leaves. */
    private List<String> beside(SearchWorker worker, Vec3 feet) {
        double radius = level.hero.radius();
        Hits hits = new Hits();
        for (double lift : new double[] {3 * radius + 0.05, 0}) {
            Query near = Query.overlap(Shape.sphere(3 * radius))
                    .from(level.above(feet, lift))
                    .measureDepth(true);
            worker.world.query(near, hits);
            List<Map.Entry<String, Double>> found = new ArrayList<>();
            for (int i = 0; i < hits.touchCount(); i++) {
                found.add(Map.entry(hits.touch(i).body().name(), -hits.touch(i).depth()));
            }
            if (!found.isEmpty()) {
                return found.stream()
                        .sorted(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .distinct()
                        .limit(2)
                        .toList();
            }
        }
        return List.of();
    }

    private Finding finding(String text, Vec3 position, List<String> beside, @Nullable Witness witness) {
        List<String> ids =
                Stream.concat(beside.stream(), Stream.of(level.hero.id())).toList();
        if (witness == null) {
            String doubt =
                    ", unless what moves in the scene prevents it: no inputs were found that do it in the scene's own run";
            return Finding.of("possible-escape", text + doubt, position, ids);
        }
        return Finding.of("escape", text, position, ids).withWitness(witness);
    }
}
