package dev.plumbline.debug.explore;

import dev.plumbline.core.CharacterState;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Somewhere that the character has stood: in one cell of the grid, anywhere along one lane, or anywhere on a wide plain. */
final class ReachedPlace {
    /** The eight directions, in cells: first those along the grid. */
    private static final int[] COLUMNS = {1, 0, -1, 0, 1, -1, -1, 1};

    private static final int[] ROWS = {0, 1, 0, -1, 1, 1, -1, -1};

    static final int DIRECTIONS = COLUMNS.length;

    /** Where pressing on in one of its directions ends. */
    record Stop(int index, Vec3 position) {}

    final Vec3 position;

    /** Its position in the grid's coordinates. */
    final Vec3 onGrid;

    /** What it covers, or null for a cell. */
    final @Nullable Tile tile;

    /** The plain that it is on, which may be a single cell. */
    final @Nullable Plain plain;

    /** Whether it was found with what moves or can be pushed out of the way. */
    final boolean loose;

    /** What it stands on, if known. */
    final AuditLevel.@Nullable Solid ground;

    /** The character as it got here, where a position alone does not give that: on an edge, or in a crevice. */
    final @Nullable CharacterState state;

    final List<PlaceLink> links = new ArrayList<>(4);
    int index;

    /** Another place in the same cell or tile, at another height. */
    @Nullable
    ReachedPlace stacked;

    /** A bit for each of the eight directions in which something stopped it. */
    int walls;

    /** A bit for each direction in which it stepped from the middle of this cell to that of the next, on the ground. */
    int freeSteps;

    /** Where it was stopped head on, or nearly so. */
    List<Stop> stops = List.of();

    /** Whether it can stand up here. */
    boolean tall = true;

    /** The jumps from its brinks and at its walls that have not been made. */
    List<BlindJump> untried = List.of();

    private final AuditLevel level;

    ReachedPlace(SearchWorker worker, Vec3 position, Survey.Site site, int ground, @Nullable CharacterState state) {
        level = worker.level;
        this.position = position;
        this.ground = ground < 0 ? null : level.solids.get(ground);
        this.state = state;
        onGrid = level.toGrid(position);
        tile = site.tile();
        plain = site.plain();
        loose = worker.isLoose();
    }

    /** One of the eight directions of the grid. */
    static Vec3 direction(AuditLevel level, int index) {
        return level.east
                .times(COLUMNS[index])
                .plus(level.south.times(ROWS[index]))
                .normalized();
    }

    /** Whether it is a cell in whose very middle the character stands at rest. */
    boolean isCentral() {
        return tile == null && state == null && middle().distanceTo(onGrid) < 1e-3;
    }

    /** Whether it is in the same cell or lane as another, at any height. */
    boolean isIn(ReachedPlace other) {
        return Objects.equals(tile, other.tile)
                && (tile != null
                        || level.apart(level.toWorld(middle()), level.toWorld(other.middle())) < level.cell / 2);
    }

    /** Whether it is a wide plain, from which no real move is made. */
    boolean isOpen() {
        return plain != null && plain.isWide();
    }

    /** The ruling of its lane, if it is one. */
    @Nullable
    Lanes lanes() {
        return tile == null || plain != null ? null : tile.lanes();
    }

    /** One of its eight directions. In a lane the first goes across, and the second along. */
    Vec3 direction(int index) {
        return lanes() == null
                ? direction(level, index)
                : level.frame.rotate(offset(index)).normalized();
    }

    /** The middle of the cell or lane that is next to it in one of its directions, at its own height on the grid. */
    Vec3 neighbour(int index) {
        return middle().plus(offset(index).times(level.cell));
    }

    /** The middle of its cell or lane, on the grid. */
    Vec3 middle() {
        Lanes lanes = lanes();
        return tile == null || lanes == null
                ? middleOfCell(level, onGrid)
                : onGrid.plus(lanes.across().times(tile.middleOffset() - lanes.offset(onGrid)));
    }

    static Vec3 middleOfCell(AuditLevel level, Vec3 onGrid) {
        return new Vec3(
                (Math.floor(onGrid.x() / level.cell) + 0.5) * level.cell,
                onGrid.y(),
                (Math.floor(onGrid.z() / level.cell) + 0.5) * level.cell);
    }

    private Vec3 offset(int index) {
        Lanes lanes = lanes();
        return lanes == null
                ? new Vec3(COLUMNS[index], 0, ROWS[index])
                : lanes.across().times(COLUMNS[index]).plus(lanes.along().times(ROWS[index]));
    }

    /** In square metres. */
    double area() {
        return tile == null ? level.cell * level.cell : tile.area();
    }

    /** The side of its cell or square, or about the length of its lanes, in metres. */
    double length() {
        return tile == null ? level.cell : area() / (tile.width() * level.cell);
    }

    /** Its point that is nearest to another, seen from above. On uneven ground the height is a guess. */
    Vec3 closest(Vec3 point) {
        if (tile == null) {
            return position;
        }
        Vec3 target = level.toGrid(point);
        if (plain != null) {
            return level.toWorld(plain.near(level, tile.closest(target)));
        }
        Lanes lanes = Objects.requireNonNull(tile.lanes());
        Vec3 there = tile.closestOn(lanes.offset(onGrid), target, 0);
        return level.toWorld(
                there.with(1, onGrid.y() + lanes.slope() * there.minus(onGrid).dot(lanes.along())));
    }

    /** A point near it, and if it is a lane, the like points at that lane's ends. */
    List<Vec3> alongItsLane(Vec3 point) {
        if (lanes() == null) {
            return List.of(point);
        }
        Vec3 far = direction(1).times(level.span());
        Vec3 aside = point.minus(position);
        return List.of(
                point,
                closest(position.plus(far)).plus(aside),
                closest(position.minus(far)).plus(aside));
    }
}
