package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the places that the character can enter and never leave. */
final class Pits {
    private Pits() {}

    /** A closed region with a marker in it is where the level is meant to end. */
    static List<Finding> find(AuditLevel level, PlaceGraph graph, List<List<ReachedPlace>> regions) {
        List<Finding> findings = new ArrayList<>();

        List<List<PlaceLink>> incoming = regions.isEmpty() ? List.of() : graph.incoming();
        for (List<ReachedPlace> pit : regions) {
            if (level.scene.markers().stream().anyMatch(marker -> holds(level, pit, marker.position()))) {
                continue;
            }
            Set<ReachedPlace> inside = new HashSet<>(pit);
            double depth = pit.stream()
                    .flatMap(place -> incoming.get(place.index).stream())
                    .filter(link -> !inside.contains(link.from()))
                    .mapToDouble(link -> level.height(link.from().position))
                    .min()
                    .orElseThrow();
            ReachedPlace middle =
                    Clusters.fromMiddle(pit, place -> place.position).get(0);
            depth -= level.height(middle.position);
            String text = Words.name(level.hero.id()) + " can get into a pit and never leave it"
                    + (depth > level.apex
                            ? ": it is " + Words.length(depth) + " deep, and a jump rises " + Words.length(level.apex)
                            : "");
            List<String> ids = Stream.concat(
                            Stream.ofNullable(middle.ground)
                                    .map(ground -> ground.body().id()),
                            Stream.of(level.hero.id()))
                    .toList();
            findings.add(Finding.of("pit", text, middle.position, ids));
        }
        return findings;
    }

    /**
     * The sets of places that all lead to each other and to nothing else, not even a fall or a kill zone, apart from that
     * of the start and the largest, which are the level itself.
     */
    static List<List<ReachedPlace>> closedRegions(PlaceGraph graph) {
        List<List<ReachedPlace>> regions = regions(graph);
        List<ReachedPlace> largest =
                regions.stream().max(Comparator.comparingDouble(Pits::area)).orElse(List.of());
        List<List<ReachedPlace>> closed = new ArrayList<>();
        for (List<ReachedPlace> region : regions) {
            Set<ReachedPlace> inside = new HashSet<>(region);
            boolean leads = region.stream()
                    .flatMap(place -> place.links.stream())
                    .anyMatch(link -> link.outcome() != ManoeuvreOutcome.ADRIFT && !inside.contains(link.to()));
            if (!leads
                    && !inside.contains(largest.get(0))
                    && !inside.contains(graph.places().get(0))
                    && !graph.isFull()) {
                closed.add(region);
            }
        }
        return closed;
    }

    /** The strongly connected components, by Kosaraju's two searches. */
    private static List<List<ReachedPlace>> regions(PlaceGraph graph) {
        List<ReachedPlace> finished = new ArrayList<>();
        int[] nextLinks = new int[graph.places().size()];
        boolean[] seen = new boolean[nextLinks.length];
        Deque<ReachedPlace> stack =
                new ArrayDeque<>(graph.places().stream().limit(1).toList());
        while (!stack.isEmpty()) {
            ReachedPlace place = stack.peek();
            seen[place.index] = true;
            if (nextLinks[place.index] == place.links.size()) {
                finished.add(stack.pop());
                continue;
            }
            ReachedPlace to = place.links.get(nextLinks[place.index]++).to();
            if (to != null && !seen[to.index]) {
                stack.push(to);
            }
        }
        Collections.reverse(finished);
        List<List<PlaceLink>> incoming = graph.incoming();
        List<List<ReachedPlace>> regions = new ArrayList<>();
        for (ReachedPlace root : finished) {
            List<ReachedPlace> region = new ArrayList<>();
            claim(root, seen, region);
            for (int i = 0; i < region.size(); i++) {
                incoming.get(region.get(i).index).forEach(link -> claim(link.from(), seen, region));
            }
            if (!region.isEmpty()) {
                regions.add(region);
            }
        }
        return regions;
    }

    private static void claim(ReachedPlace place, boolean[] unclaimed, List<ReachedPlace> region) {
        if (unclaimed[place.index]) {
            unclaimed[place.index] = false;
            region.add(place);
        }
    }

    private static double area(List<ReachedPlace> region) {
        return region.stream().mapToDouble(ReachedPlace::area).sum();
    }

    private static boolean holds(AuditLevel level, List<ReachedPlace> region, Vec3 point) {
        return region.stream().anyMatch(place -> {
            Vec3 near = place.closest(point);
            double rise = level.height(point) - level.height(near);
            return rise > -level.cell && rise < level.hero.height() && level.apart(point, near) < level.cell;
        });
    }
}
