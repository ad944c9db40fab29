package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The places found so far, by cell and height, and the links between them. Any thread may read it between waves. */
final class PlaceGraph {
    /** The sides, in cells, of the squares that a place may cover. */
    static final List<Integer> SPANS = List.of(4096, 512, 64, 8, 1);

    /** About a gigabyte. */
    static final int MOST_PLACES = 1_500_000;

    /** A jump or a ride counts as so many metres, so that a route has few of those. */
    private static final double HARD_LINK = 1000;

    private record Key(int column, int row, int span) {
        @Override
        public int hashCode() {
            return (column * 0x9e3779b1 + row) * 0x85ebca6b + span;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && column == key.column && row == key.row && span == key.span;
        }
    }

    /** How the fall from where the scene puts the character ends. */
    ManoeuvreOutcome arrival = ManoeuvreOutcome.STANDS;

    private final AuditLevel level;
    private final double sameHeight;
    private final List<ReachedPlace> places = new ArrayList<>();
    private final Map<Key, List<ReachedPlace>> cells = new HashMap<>();

    PlaceGraph(AuditLevel level) {
        this.level = level;
        sameHeight = Math.min(level.hero.radius(), level.crouched / 2);
    }

    /** In the order of finding, with the start first. */
    List<ReachedPlace> places() {
        return places;
    }

    boolean isFull() {
        return places.size() >= MOST_PLACES;
    }

    /** The place that covers a point, if there is one. */
    @Nullable
    ReachedPlace at(Vec3 point) {
        return at(level.column(point), level.row(point), level.height(point), sameHeight);
    }

    /** The place in a cell that is nearest to a height, and within a distance of it. */
    @Nullable
    ReachedPlace at(int column, int row, double height, double within) {
        ReachedPlace best = null;
        double least = within;
        for (int span : SPANS) {
            for (ReachedPlace place : cells.getOrDefault(new Key(column & -span, row & -span, span), List.of())) {
                double distance = Math.abs(level.height(place.position) - height);
                if (distance < least) {
                    best = place;
                    least = distance;
                }
            }
        }
        return best;
    }

    ReachedPlace add(ReachedPlace place) {
        place.index = places.size();
        places.add(place);
        cells.computeIfAbsent(new Key(place.column, place.row, place.span), key -> new ArrayList<>(1))
                .add(place);
        return place;
    }

    /** Enters links, and the places at their ends that are new, which it returns. */
    List<ReachedPlace> enter(List<PlaceLink> links) {
        int known = places.size();
        for (PlaceLink link : links) {
            ReachedPlace to = link.to();
            if (to == null) {
                link.from().links.add(link);
                continue;
            }
            ReachedPlace same = to.span == 1 ? at(to.position) : sameSquare(to);
            if (same == null && !isFull()) {
                link.from().links.add(link.leadingTo(add(to)));
            } else if (same != null && same != link.from() && !hasWalk(link.from(), same)) {
                link.from().links.add(link.leadingTo(same));
            }
        }
        return List.copyOf(places.subList(known, places.size()));
    }

    /** For each place, the last of the allowed links on its shortest route from the start, or null. Dijkstra's search. */
    @Nullable
    PlaceLink[] routes(ReachedPlace start, Predicate<PlaceLink> allowed) {
        record Arrival(ReachedPlace place, Vec3 at, double metres) {}
        @Nullable PlaceLink[] arrivals = new PlaceLink[places.size()];
        double[] least = new double[places.size()];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        least[start.index] = 0;
        PriorityQueue<Arrival> open = new PriorityQueue<>(Comparator.comparingDouble(Arrival::metres));
        open.add(new Arrival(start, start.position, 0));
        while (!open.isEmpty()) {
            Arrival arrival = open.remove();
            for (PlaceLink link :
                    arrival.metres > least[arrival.place.index] ? List.<PlaceLink>of() : arrival.place.links) {
                ReachedPlace to = link.to();
                double metres = arrival.metres
                        + arrival.at.distanceTo(link.end())
                        + (link.isJump() || link.loose() ? HARD_LINK : 0);
                if (to != null && metres < least[to.index] && allowed.test(link)) {
                    least[to.index] = metres;
                    arrivals[to.index] = link;
                    open.add(new Arrival(to, link.end(), metres));
                }
            }
        }
        return arrivals;
    }

    /** The links from the start of some routes to a place. */
    static List<PlaceLink> route(@Nullable PlaceLink[] routes, ReachedPlace to) {
        List<PlaceLink> route = new ArrayList<>();
        for (PlaceLink link = routes[to.index]; link != null; link = routes[link.from().index]) {
            route.add(link);
        }
        Collections.reverse(route);
        return route;
    }

    /** For each place, the links that end there. */
    List<List<PlaceLink>> incoming() {
        List<List<PlaceLink>> incoming = new ArrayList<>();
        places.forEach(place -> incoming.add(new ArrayList<>(4)));
        for (ReachedPlace place : places) {
            for (PlaceLink link : place.links) {
                if (link.to() != null) {
                    incoming.get(link.to().index).add(link);
                }
            }
        }
        return incoming;
    }

    private @Nullable ReachedPlace sameSquare(ReachedPlace square) {
        return cells.getOrDefault(new Key(square.column, square.row, square.span), List.of()).stream()
                .filter(other -> other.position.distanceTo(square.position) < sameHeight)
                .findFirst()
                .orElse(null);
    }

    private static boolean hasWalk(ReachedPlace from, ReachedPlace to) {
        return from.links.stream().anyMatch(link -> link.to() == to && !link.isJump());
    }
}
