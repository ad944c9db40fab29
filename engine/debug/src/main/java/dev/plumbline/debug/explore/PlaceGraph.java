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

    /** About a gigabyte. */
    static final int MOST_PLACES = 1_500_000;

    /** Ground that is too tight to stand on counts as reached from a place within so many cells. */
    static final double BESIDE = 1.7;

    /** A jump or a ride counts as so many metres, so that a route has few of those. */
    private static final double HARD_LINK = 1000;

    /** Cells are stored in squares of 2 to this power, so that neighbours lie together in memory. */
    private static final int BLOCK_BITS = 3;

    private static final int BLOCK = 1 << BLOCK_BITS;

    /** A block of cells, or with a span, a tile. Its hash spreads neighbours, which a record's own does not. */
    private record Key(int column, int row, int span, int lane) {
        @Override
        public int hashCode() {
            return (column * 0x9e3779b1 + row) * 0x85ebca6b + span + lane * 0x2c1b3c6d;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && column == key.column
                    && row == key.row
                    && span == key.span
                    && lane == key.lane;
        }
    }

    /** How the fall from where the scene puts the character ends. */
    ManoeuvreOutcome arrival = ManoeuvreOutcome.STANDS;

    /** Where that fall ends. */
    Vec3 start = Vec3.ZERO;

    final Survey survey;

    /** Two points of a cell whose heights differ by less than this, in metres, are one place. */
    final double sameHeight;

    private final AuditLevel level;
    private final List<ReachedPlace> places = new ArrayList<>();
    private final Map<Key, @Nullable ReachedPlace[]> blocks = new HashMap<>();
    private @Nullable List<List<PlaceLink>> incoming;

    PlaceGraph(AuditLevel level, Survey survey) {
        this.survey = survey;
        this.level = level;
        sameHeight = Math.min(level.hero.radius(), level.crouched / 2);
    }

    /** In the order of finding, with the start first. */
    List<ReachedPlace> places() {
        return places;
    }

    boolean has(ReachedPlace place) {
        return place.index < places.size() && places.get(place.index) == place;
    }

    boolean isFull() {
        return places.size() >= MOST_PLACES;
    }

    /** The place that covers a point, if there is one. */
    @Nullable
    ReachedPlace at(Vec3 point) {
        return onGrid(level.toGrid(point));
    }

    @Nullable
    ReachedPlace onGrid(Vec3 point) {
        return find(survey.at(point, sameHeight), point, sameHeight);
    }

    /**
     * The place that covers a point, or else one within so many cells of it. Beside a wall, or at an edge, the character has its
     * middle in the next cell.
     */
    @Nullable
    ReachedPlace atOrBeside(Vec3 point, double cells) {
        ReachedPlace place = at(point);
        double within = level.hero.stepHeight() + level.hero.radius() / 2;
        for (int i = 0; i < 9 && place == null; i++) {
            ReachedPlace beside =
                    at(level.column(point) + i % 3 - 1, level.row(point) + i / 3 - 1, level.height(point), within);
            place = beside != null && level.apart(beside.closest(point), point) < cells * level.cell ? beside : null;
        }
        return place;
    }

    /** The place in a cell that is nearest to a height, and within a distance of it. */
    @Nullable
    ReachedPlace at(int column, int row, double height, double within) {
        Vec3 point = new Vec3((column + 0.5) * level.cell, height, (row + 0.5) * level.cell);
        return find(survey.at(point, within), point, within);
    }

    /** The same at a point of the grid whose site is known. */
    @Nullable
    ReachedPlace find(Survey.Site site, Vec3 point, double within) {
        return find(site.tile(), site.plain(), point, within);
    }

    @SuppressWarnings("ReferenceEquality") // The survey makes each plain once.
    private @Nullable ReachedPlace find(@Nullable Tile tile, @Nullable Plain plain, Vec3 point, double within) {
        Lanes lanes = tile == null ? null : tile.lanes();
        ReachedPlace best = null;
        double least = within;
        int column = level.cellAt(point.x());
        int row = level.cellAt(point.z());
        @Nullable ReachedPlace[] block = blocks.get(key(tile, column, row));
        for (ReachedPlace place = block == null ? null : block[slot(tile, column, row)];
                place != null;
                place = place.stacked) {
            if (plain != null && plain == place.plain) {
                return place;
            }
            double distance = Math.abs(
                    lanes == null ? place.onGrid.y() - point.y() : lanes.level(place.onGrid) - lanes.level(point));
            if (distance < least && !place.isOpen() && (plain == null || !plain.isWide())) {
                best = place;
                least = distance;
            }
        }
        return best;
    }

    private static int slot(@Nullable Tile tile, int column, int row) {
        return tile == null ? (row & (BLOCK - 1)) * BLOCK + (column & (BLOCK - 1)) : 0;
    }

    private static Key key(@Nullable Tile tile, int column, int row) {
        return tile == null
                ? new Key(column >> BLOCK_BITS, row >> BLOCK_BITS, 0, 0)
                : new Key(tile.column(), tile.row(), tile.span(), tile.first());
    }

    ReachedPlace add(ReachedPlace place) {
        place.index = places.size();
        places.add(place);
        int column = level.cellAt(place.onGrid.x());
        int row = level.cellAt(place.onGrid.z());
        @Nullable
        ReachedPlace[] block = blocks.computeIfAbsent(
                key(place.tile, column, row), key -> new ReachedPlace[key.span == 0 ? BLOCK * BLOCK : 1]);
        place.stacked = block[slot(place.tile, column, row)];
        block[slot(place.tile, column, row)] = place;
        return place;
    }

    /** Enters links, and the places at their ends that are new, which it returns. */
    List<ReachedPlace> enter(List<PlaceLink> links) {
        int known = places.size();
        incoming = null;
        for (PlaceLink link : links) {
            ReachedPlace to = link.to();
            if (to == null) {
                link.from().links.add(link);
                continue;
            }
            ReachedPlace same = has(to) ? to : find(to.tile, to.plain, to.onGrid, sameHeight);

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
    PlaceLink[] routes(Predicate<PlaceLink> allowed) {
        record Arrival(ReachedPlace place, Vec3 at, double metres) {}
        @Nullable PlaceLink[] arrivals = new PlaceLink[places.size()];
        double[] least = new double[places.size()];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        ReachedPlace first = places.get(0);
        least[0] = 0;
        PriorityQueue<Arrival> open = new PriorityQueue<>(Comparator.comparingDouble(Arrival::metres));
        open.add(new Arrival(first, start, 0));
        while (!open.isEmpty()) {
            Arrival arrival = open.remove();
            for (PlaceLink link :
                    arrival.metres > least[arrival.place.index] ? List.<PlaceLink>of() : arrival.place.links) {
                ReachedPlace to = link.to();
                if (to == null || least[to.index] <= arrival.metres) {
                    continue;
                }
                Vec3 end = link.endFrom(arrival.at);
                double metres =
                        arrival.metres + arrival.at.distanceTo(end) + (link.isJump() || link.loose() ? HARD_LINK : 0);
                if (metres < least[to.index] && allowed.test(link)) {
                    least[to.index] = metres;
                    arrivals[to.index] = link;
                    open.add(new Arrival(to, end, metres));
                }
            }
        }
        return arrivals;
    }

    /** For each place, whether the allowed links lead to it from the start. */
    boolean[] reached(Predicate<PlaceLink> allowed) {
        boolean[] reached = new boolean[places.size()];
        List<ReachedPlace> open = new ArrayList<>(places.subList(0, Math.min(1, places.size())));
        open.forEach(first -> reached[first.index] = true);
        for (int i = 0; i < open.size(); i++) {
            for (PlaceLink link : open.get(i).links) {
                ReachedPlace to = link.to();
                if (to != null && !reached[to.index] && allowed.test(link)) {
                    reached[to.index] = true;
                    open.add(to);
                }
            }
        }
        return reached;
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
        if (incoming != null) {
            return incoming;
        }
        incoming = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            incoming.add(new ArrayList<>(6));
        }
        for (ReachedPlace place : places) {
            for (PlaceLink link : place.links) {
                if (link.to() != null) {
                    incoming.get(link.to().index).add(link);
                }
            }
        }
        return incoming;
    }

    private static boolean hasWalk(ReachedPlace from, ReachedPlace to) {
        // The links of a wide plain are many, and each leads to another place.
        for (int i = 0; i < from.links.size() && !from.isOpen(); i++) {
            if (from.links.get(i).to() == to && !from.links.get(i).isJump()) {
                return true;
            }
        }
        return false;
    }
}
