package dev.plumbline.core.internal.contact;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Pose;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.state.Table;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;

/**
 * The last tick's events, in pair order, and after them the exits that have come since and belong to the next. It grows
 * as it must, so that none is ever dropped.
 */
public final class EventLog {
    private static final EventKind[] KINDS = EventKind.values();
    private static final ExitCause[] CAUSES = ExitCause.values();

    private static final int KIND = 0;
    private static final int PAIR_KIND = 1;
    private static final int CAUSE = 2;
    private static final int POINT_COUNT = 3;
    private static final int INFO = 4;

    private static final int NORMAL = 0;
    private static final int DEPTH = 3;
    private static final int IMPULSE = 4;
    private static final int FIRST_POINT = 5;
    private static final int NUMBERS = 6;

    private final Bodies bodies;
    private final Pairs pairs;
    private final Table table;
    private final Refs<BodyId> idsA;
    private final Refs<BodyId> idsB;
    private final Longs keys;
    private final Ints info;
    private final Doubles numbers;
    /** The row of each event that has been published, in pair order. */
    private final Ints rows;

    private final Ints published;
    private final Table pointTable;
    private final Doubles points;

    private final KeyedList sorter = new KeyedList();
    private static final int ENTER = code(KINDS, EventKind.ENTER);
    private static final int STAY = code(KINDS, EventKind.STAY);
    private static final int EXIT = code(KINDS, EventKind.EXIT);

    public EventLog(State state, Bodies bodies, Pairs pairs) {
        this.bodies = bodies;
        this.pairs = pairs;
        table = state.table();
        idsA = table.refs();
        idsB = table.refs();
        keys = table.longs(1);
        info = table.ints(INFO);
        numbers = table.doubles(NUMBERS);
        rows = table.ints(1);
        published = state.singleRow().ints(1);
        pointTable = state.table();
        points = pointTable.doubles(3);
    }

    /** A log apart from the world's state, with a stay for each pair that is meeting. */
    public static EventLog ofMeetings(Bodies bodies, Pairs pairs) {
        EventLog log = new EventLog(new State(), bodies, pairs);
        log.listMeetings(log.writer(), pair -> true);
        return log;
    }

    /** Fills a log that is apart from the world's state with a stay for each wanted pair that is meeting. */
    void listMeetings(Writer writer, IntPredicate wanted) {
        beginTick();
        for (int pair = 0; pair < pairs.edges.table.size(); pair++) {
            if (pairs.is(pair, Pairs.MET) && wanted.test(pair)) {
                int firstPoint = pointTable.size();
                extend(1, Manifolds.MAX_POINTS * pairs.manifoldCount(pair));
                writer.setMeeting(rowCount() - 1, firstPoint, pair, false);
            }
        }
        publish();
    }

    /** Drops the last tick's events, and keeps the exits since. */
    public void beginTick() {
        int waiting = table.size() - size();
        for (int row = 0; row < waiting; row++) {
            int from = size() + row;
            idsA.set(row, idsA.get(from));
            idsB.set(row, idsB.get(from));
            keys.values[row] = keys.values[from];
            rows.values[row] = row;
            System.arraycopy(info.values, INFO * from, info.values, INFO * row, INFO);
            Arrays.fill(numbers.values, NUMBERS * row, NUMBERS * (row + 1), 0);
        }
        table.truncate(waiting);
        pointTable.truncate(0);
        published.values[0] = 0;
    }

    public void publish() {
        int count = table.size();
        published.values[0] = count;
        int inOrder = 1;
        while (inOrder < count && keys.values[inOrder - 1] <= keys.values[inOrder]) {
            inOrder++;
        }
        if (inOrder >= count) {
            return;
        }
        sorter.clear();
        for (int row = 0; row < count; row++) {
            sorter.add(keys.values[row], row);
        }
        sorter.sort();
        for (int i = 0; i < count; i++) {
            rows.values[i] = sorter.value(i);
        }
    }

    int rowCount() {
        return table.size();
    }

    /** Makes room for events and their points, all of which must then be set. */
    void extend(int events, int pointCount) {
        table.extend(events);
        pointTable.extend(pointCount);
    }

    void addExit(int pair, ExitCause cause) {
        table.extend(1);
        setExit(table.size() - 1, pair, cause);
    }

    void setExit(int row, int pair, ExitCause cause) {
        set(row, pair, EXIT);
        info.values[INFO * row + CAUSE] = code(CAUSES, cause);
    }

    Writer writer() {
        return new Writer();
    }

    /** Describes meetings. Each thread has its own. */
    final class Writer {
        private final Pose poseB = new Pose();
        private final Q4 unturnA = new Q4();
        private final V3 offset = new V3();
        private final V3 normal = new V3();
        private final V3 v = new V3();
        private double[] gaps = new double[4 * Manifolds.MAX_POINTS];

        /** Sets an enter or a stay, with the pair's contacts as they are now. */
        void setMeeting(int row, int firstPoint, int pair, boolean enter) {
            set(row, pair, enter ? ENTER : STAY);
            double[] values = numbers.values;
            values[NUMBERS * row + IMPULSE] = pairs.impulses.values[pair];
            values[NUMBERS * row + FIRST_POINT] = firstPoint;
            int room = Manifolds.MAX_POINTS * pairs.manifoldCount(pair);
            if (room == 0) {
                return;
            }
            if (gaps.length < room) {
                gaps = new double[2 * room];
            }
            Manifolds manifolds = pairs.manifolds;
            double[] stored = manifolds.data.values;
            bodies.pose(pairs.edges.b(pair), poseB);
            bodies.rotation(pairs.edges.a(pair), unturnA).invert();
            bodies.position(pairs.edges.a(pair), offset).sub(poseB.position);
            double least = Double.POSITIVE_INFINITY;
            for (int m = pairs.firstManifold(pair), next = 0; m != Manifolds.NONE; m = manifolds.next(m)) {
                double apart = poseB.rotate(normal.load(stored, Manifolds.at(m) + Manifolds.NORMAL))
                        .dot(offset);
                unturnA.rotate(v.set(normal));
                double before = least;
                for (int i = 0, count = manifolds.count(m); i < count; i++) {
                    gaps[next] = manifolds.gap(m, i, v, apart);
                    least = Math.min(least, gaps[next++]);
                }
                if (least < before) {
                    normal.scale(pairs.is(pair, Pairs.A_FIRST) ? -1 : 1).store(values, NUMBERS * row + NORMAL);
                }
            }
            values[NUMBERS * row + DEPTH] = Math.max(0, -least);
            // The others are kept only for the solver, which looks ahead.
            int count = setPoints(firstPoint, pair, Math.max(0, least) + Tolerances.SLOP);
            info.values[INFO * row + POINT_COUNT] = count;
            for (int at = 3 * (firstPoint + count); at < 3 * (firstPoint + room); at++) {
                points.values[at] = 0;
            }
        }

        private int setPoints(int first, int pair, double within) {
            Manifolds manifolds = pairs.manifolds;
            int count = 0;
            for (int m = pairs.firstManifold(pair), next = 0; m != Manifolds.NONE; m = manifolds.next(m)) {
                for (int i = 0; i < manifolds.count(m); i++) {
                    if (gaps[next++] <= within) {
                        poseB.toWorld(v.load(manifolds.data.values, Manifolds.point(m, i) + Manifolds.ON_B))
                                .store(points.values, 3 * (first + count++));
                    }
                }
            }
            return count;
        }
    }

    public int size() {
        return published.values[0];
    }

    /** Events are in the order of their keys, and those of one pair share one. */
    public long key(int event) {
        return keys.values[row(event)];
    }

    public BodyId a(int event) {
        return idsA.get(row(event));
    }

    public BodyId b(int event) {
        return idsB.get(row(event));
    }

    public EventKind kind(int event) {
        return KINDS[info.values[INFO * row(event) + KIND]];
    }

    public int pairKind(int event) {
        return info.values[INFO * row(event) + PAIR_KIND];
    }

    public ExitCause cause(int event) {
        return CAUSES[info.values[INFO * row(event) + CAUSE]];
    }

    public int pointCount(int event) {
        return info.values[INFO * row(event) + POINT_COUNT];
    }

    public V3 point(int event, int index, V3 out) {
        int first = (int) numbers.values[NUMBERS * row(event) + FIRST_POINT];
        return out.load(points.values, 3 * (first + Objects.checkIndex(index, pointCount(event))));
    }

    public V3 normal(int event, V3 out) {
        return out.load(numbers.values, NUMBERS * row(event) + NORMAL);
    }

    public double depth(int event) {
        return numbers.values[NUMBERS * row(event) + DEPTH];
    }

    public double impulse(int event) {
        return numbers.values[NUMBERS * row(event) + IMPULSE];
    }

    private int row(int event) {
        return rows.values[Objects.checkIndex(event, size())];
    }

    /** Writes every value of a row. */
    private void set(int row, int pair, int kind) {
        boolean asStored = pairs.is(pair, Pairs.A_FIRST);
        idsA.set(row, bodies.ids.get(asStored ? pairs.edges.a(pair) : pairs.edges.b(pair)));
        idsB.set(row, bodies.ids.get(asStored ? pairs.edges.b(pair) : pairs.edges.a(pair)));
        keys.values[row] = pairs.key(pair);
        rows.values[row] = row;
        int[] ints = info.values;
        ints[INFO * row + KIND] = kind;
        ints[INFO * row + PAIR_KIND] = pairs.kind(pair);
        ints[INFO * row + CAUSE] = 0;
        ints[INFO * row + POINT_COUNT] = 0;
        for (int i = 0; i < NUMBERS; i++) {
            numbers.values[NUMBERS * row + i] = 0;
        }
    }

    private static <E extends Enum<E>> int code(E[] all, E value) {
        return Arrays.binarySearch(all, value);
    }
}
