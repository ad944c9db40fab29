package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The ways across plains and along lanes, which the faces show to be free, so that the mover need not go them. */
final class Crossings {
    /** How far into the next tile a lane is followed, in cells. */
    private static final double ONWARDS = 0.3;

    private final SearchWorker worker;
    private final AuditLevel level;
    private final PlaceGraph graph;
    private final ReachedPlace from;
    private final List<PlaceLink> links = new ArrayList<>(4);

    private Crossings(SearchWorker worker, PlaceGraph graph, ReachedPlace from) {
        this.worker = worker;
        this.graph = graph;
        this.from = from;
        level = worker.level;
    }

    /** From a wide plain to each place along its borders, all of which lie in its margin. */
    static List<PlaceLink> of(SearchWorker worker, PlaceGraph graph, ReachedPlace from, Plain plain) {
        Crossings crossings = new Crossings(worker, graph, from);
        for (int side = 0; side < 4; side++) {
            crossings.followSide(plain, side);
        }
        crossings.leaveLanes(plain);
        return crossings.links;
    }

    /** From a lane to the places beyond its ends. */
    static List<PlaceLink> along(SearchWorker worker, PlaceGraph graph, ReachedPlace from, Lanes lanes) {
        List<PlaceLink> links = new ArrayList<>();
        Tile tile = Objects.requireNonNull(from.tile);
        for (int sign = -1; sign <= 1; sign += 2) {
            Vec3 direction = lanes.along().times(sign);
            double metres = tile.exit(from.onGrid, direction) + ONWARDS * tile.cell();
            Vec3 beyond =
                    from.onGrid.plus(direction.with(1, sign * lanes.slope()).times(metres));
            if (worker.putAlong(lanes, worker.level.toWorld(beyond))) {
                Vec3 end = worker.hero.position();
                links.add(PlaceLink.standing(
                        worker, from, new Manoeuvre(Manoeuvre.Kind.APPROACH, end), Arrivals.here(worker, graph), end));
            }
        }
        return links;
    }

    /** Goes along the cells just outside one side of the plain's square, past each place in one stride. */
    private void followSide(Plain plain, int side) {
        Tile tile = plain.tile();
        double cell = level.cell;
        int outside = side < 2 ? tile.span() : -1;
        Vec3 direction = side % 2 == 0 ? Vec3.Z : Vec3.X;
        Vec3 start = new Vec3(
                (tile.column() + (side % 2 == 0 ? outside : 0) + 0.5) * cell,
                from.onGrid.y(),
                (tile.row() + (side % 2 == 0 ? 0 : outside) + 0.5) * cell);
        double first = 0;
        double last = tile.span() - 1;
        Lanes lanes = tile.lanes();
        if (lanes != null) {
            double rate = lanes.offset(direction) * cell;
            double half = (tile.count() / 2.0 + 1) * cell;
            double away = tile.middleOffset() - lanes.offset(start);
            if (Math.abs(rate) > 1e-12) {
                first = Math.max(first, Math.ceil((away - Math.copySign(half, rate)) / rate));
                last = Math.min(last, Math.floor((away + Math.copySign(half, rate)) / rate));
            } else if (Math.abs(away) > half) {
                return;
            }
        }
        for (double along = first; along <= last; ) {
            Vec3 point = start.plus(direction.times(along * cell));
            Tile next = linkTo(plain, point).tile;
            along += next == null ? 1 : Math.max(1, Math.ceil(next.exit(point, direction) / cell));
        }
    }

    /** To the lane on either side of a plain of lanes. */
    private void leaveLanes(Plain plain) {
        Tile tile = plain.tile();
        for (int sign = -1; sign <= 1 && tile.lanes() != null; sign += 2) {
            double offset = tile.middleOffset() + sign * (tile.count() + 1) * level.cell / 2;
            Vec3 point = tile.closestOn(offset, level.gridStart, level.cell / 2);
            if (tile.contains(point, level.cell)) {
                linkTo(plain, point);
            }
        }
    }

    private ReachedPlace linkTo(Plain plain, Vec3 point) {
        ReachedPlace to = Arrivals.beside(worker, graph, plain, point);
        Vec3 end = to.tile == null ? to.position : plain.feet(worker, point);
        links.add(PlaceLink.standing(worker, from, new Manoeuvre(Manoeuvre.Kind.APPROACH, end), to, end));
        return to;
    }
}
