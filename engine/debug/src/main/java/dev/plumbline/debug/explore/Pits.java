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
        return regions.stream()
                .filter(region -> !graph.isFull() && region.get(0).index != 0 && region.get(0) != largest.get(0))
                .filter(Pits::isClosed)
                .toList();
    }

    private static boolean isClosed(List<ReachedPlace> region) {
        Set<ReachedPlace> inside = new HashSet<>(region);
        return region.stream()
                .flatMap(place -> place.links.stream())
                .allMatch(link -> link.outcome() == ManoeuvreOutcome.ADRIFT || inside.contains(link.to()));
    }

    /** The strongly connected components, by Tarjan's search. Each begins with the place at which that entered it. */
    private static List<List<ReachedPlace>> regions(PlaceGraph graph) {
        int count = graph.places().size();
        int[] nextLinks = new int[count];
        // For each place, its own position in `open`, and the least that it leads to, counted from 1.
        int[] own = new int[count];
        int[] least = new int[count];
        List<ReachedPlace> open = new ArrayList<>();
        List<List<ReachedPlace>> regions = new ArrayList<>();
        Deque<ReachedPlace> path = new ArrayDeque<>(graph.places().subList(0, Math.min(1, count)));
        while (!path.isEmpty()) {
            ReachedPlace place = path.element();
            int at = place.index;
            if (own[at] == 0) {
                open.add(place);
                own[at] = open.size();
                least[at] = own[at];
            }
            if (nextLinks[at] < place.links.size()) {
                ReachedPlace to = place.links.get(nextLinks[at]).to();
                if (to != null && own[to.index] == 0) {
                    path.push(to);
                } else {
                    least[at] = to == null ? least[at] : Math.min(least[at], least[to.index]);
                    nextLinks[at]++;
                }
                continue;
            }
            path.pop();
            if (least[at] == own[at]) {
                List<ReachedPlace> region = open.subList(own[at] - 1, open.size());
                region.forEach(member -> least[member.index] = Integer.MAX_VALUE);
                regions.add(List.copyOf(region));
                region.clear();
            }
        }
        // A region is finished only after all that it leads to.
        Collections.reverse(regions);
        return regions;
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
