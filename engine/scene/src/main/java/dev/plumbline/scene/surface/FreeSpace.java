package dev.plumbline.scene.surface;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a ball that fits at some place could have come there. It floods an octree of the ball's possible centres
 * from that place, largest cells first, until it gets out or runs out of cells. Cells are made only when a flood comes
 * to them, so a large level costs no more than the places that are asked about.
 *
 * <p>Doubt counts as open. A slit as wide as the ball always lets it through, and one under three quarters of that never.
 */
final class FreeSpace {
    /** A closed space of this many cubic metres is a room that somebody may be put in, and not a hollow to fill. */
    private static final double ROOM = 12;

    /** With this many cells, which take about 100 MB, all that is still unknown counts as open. */
    private static final int MAX_CELLS = 1_500_000;

    private enum State {
        MIXED,
        BLOCKED,
        FREE,
        FLOODING,
        OPEN,
        SEALED
    }

    /** A cube. Its corner and size are in the smallest cells. */
    private static final class Cell {
        final int x;
        final int y;
        final int z;
        final int size;
        final @Nullable Cell parent;
        State state = State.MIXED;
        float clearance;

        @Nullable
        Cell @Nullable [] children;

        Cell(int x, int y, int z, int size, @Nullable Cell parent) {
            this.parent = parent;
            this.x = x;
            this.y = y;
            this.z = z;
            this.size = size;
        }

        boolean spans(int axis, int at) {
            int start = axis == 0 ? x : axis == 1 ? y : z;
            return at >= start && at < start + size;
        }
    }

    private final Surface walls;
    private final Predicate<Vec3> isAir;
    private final double pitch;
    private final double needed;
    private final Bounds bounds;
    private final Vec3 origin;
    private final Cell root;
    private final List<Vec3> rooms = new ArrayList<>();
    private int cells;

    /** {@code isAir} tells a room from the inside of a solid. */
    FreeSpace(Surface walls, double radius, Predicate<Vec3> isAir) {
        this.walls = walls;
        this.isAir = isAir;
        bounds = walls.bounds();
        pitch = Math.max(radius / 2, bounds.size().maxComponent() / (1 << 28));
        needed = 1.5 * pitch;
        origin = bounds.min().map(value -> value - 4 * pitch);
        root = new Cell(0, 0, 0, 2 * Integer.highestOneBit((int) (bounds.size().maxComponent() / pitch) + 8), null);
    }

    /** A point in each space that counts as open though no way out of it was found. */
    List<Vec3> rooms() {
        return rooms;
    }

    /** Lets the ball start here too. */
    void open(Vec3 centre) {
        if (bounds.contains(centre)) {
            for (Cell cell : around(centre)) {
                cell.state = State.OPEN;
            }
            rooms.add(centre);
        }
    }

    /** The ball must fit at the centre. */
    boolean isOpen(Vec3 centre) {
        if (!bounds.contains(centre) || cells > MAX_CELLS) {
            return true;
        }
        List<Cell> near = around(centre);
        for (Cell cell : near) {
            if (cell.state == State.OPEN) {
                return true;
            }
        }
        for (Cell cell : near) {
            if (cell.state == State.FREE && flood(cell)) {
                return true;
            }
        }
        return false;
    }

    /** The free ones among the eight cells whose middles surround a point. No wall is between them and the point. */
    private List<Cell> around(Vec3 point) {
        Vec3 at = point.minus(origin).map(value -> value / pitch - 0.5);
        List<Cell> found = new ArrayList<>();
        int[] low = {(int) at.x(), (int) at.y(), (int) at.z()};
        collect(root, low, new int[] {low[0] + 2, low[1] + 2, low[2] + 2}, found);
        return found;
    }

    private boolean flood(Cell start) {
        PriorityQueue<Cell> queue = new PriorityQueue<>(Comparator.comparingDouble(cell -> -cell.clearance));
        List<Cell> flooded = new ArrayList<>(List.of(start));
        start.state = State.FLOODING;
        queue.add(start);
        Cell widest = start;
        double volume = 0;
        boolean open = false;
        List<Cell> next = new ArrayList<>();
        while (!open && !queue.isEmpty()) {
            Cell cell = queue.remove();
            widest = cell.clearance > widest.clearance ? cell : widest;
            double side = cell.size * pitch;
            boolean wasSmall = volume < ROOM;
            volume += side * side * side;
            open = !bounds.contains(middle(cell)) || cells > MAX_CELLS;
            if (!open && wasSmall && volume >= ROOM && isAir.test(middle(widest))) {
                rooms.add(middle(widest));
                open = true;
            }
            next.clear();
            for (int face = 0; face < 6 && !open; face++) {
                touching(cell, face, next);
            }
            for (Cell neighbour : next) {
                open |= neighbour.state == State.OPEN;
                if (neighbour.state == State.FREE) {
                    neighbour.state = State.FLOODING;
                    flooded.add(neighbour);
                    queue.add(neighbour);
                }
            }
        }
        for (Cell cell : flooded) {
            cell.state = open ? State.OPEN : State.SEALED;
        }
        return open;
    }

    private void touching(Cell cell, int face, List<Cell> found) {
        int[] low = {cell.x, cell.y, cell.z};
        int[] high = {cell.x + cell.size, cell.y + cell.size, cell.z + cell.size};
        int axis = face / 2;
        low[axis] = face % 2 == 0 ? low[axis] - 1 : high[axis];
        high[axis] = low[axis] + 1;
        // The neighbours are mostly a level or two away, and the root is many.
        Cell around = cell;
        while (around.parent != null && !around.spans(axis, low[axis])) {
            around = around.parent;
        }
        collect(around, low, high, found);
    }

    /** Finds the free cells in a box, making them as needed. */
    private void collect(Cell cell, int[] low, int[] high, List<Cell> found) {
        if (cell.state != State.MIXED) {
            if (cell.state != State.BLOCKED) {
                found.add(cell);
            }
            return;
        }
        @Nullable Cell[] children = cell.children;
        if (children == null) {
            children = new Cell[8];
            cell.children = children;
        }
        int half = cell.size / 2;
        int met = halves(cell.x, half, low[0], high[0], 0b01010101)
                & halves(cell.y, half, low[1], high[1], 0b00110011)
                & halves(cell.z, half, low[2], high[2], 0b00001111);
        for (; met != 0; met &= met - 1) {
            int i = Integer.numberOfTrailingZeros(met);
            Cell child = children[i];
            if (child == null) {
                child = measured(new Cell(
                        cell.x + (i & 1) * half, cell.y + (i >> 1 & 1) * half, cell.z + (i >> 2) * half, half, cell));
                children[i] = child;
            }
            collect(child, low, high, found);
        }
    }

    /** A bit for each child that meets a range along one axis, given the bits of those in the lower half. */
    private static int halves(int start, int half, int low, int high, int lower) {
        return (start < high && start + half > low ? lower : 0)
                | (start + half < high && start + 2 * half > low ? 0xFF ^ lower : 0);
    }

    private Cell measured(Cell cell) {
        cells++;
        // How far the middles of the smallest cells in it are from its own.
        double spread = (cell.size - 1) * pitch * Math.sqrt(3) / 2;
        double clearance = walls.nearest(middle(cell), needed - spread).distance();
        cell.clearance = (float) clearance;
        if (clearance - spread >= needed) {
            cell.state = State.FREE;
        } else if (clearance + spread < needed) {
            cell.state = State.BLOCKED;
        }
        return cell;
    }

    private Vec3 middle(Cell cell) {
        double half = cell.size / 2.0;
        return origin.plus(new Vec3(cell.x + half, cell.y + half, cell.z + half).times(pitch));
    }
}
