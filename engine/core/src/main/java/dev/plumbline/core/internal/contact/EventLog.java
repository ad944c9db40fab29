package dev.plumbline.core.internal.contact;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Pose;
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
    private final Pose poseB = new Pose();
    private final V3 v = new V3();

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
        NarrowPhase placer = new NarrowPhase(bodies, pairs);
        for (int pair = 0; pair < pairs.edges.table.size(); pair++) {
            if (pairs.is(pair, Pairs.MET)) {
                log.addMeeting(pair, EventKind.STAY, placer.place(pair).aInB);
            }
        }
        log.publish();
        return log;
    }

    /** Drops the last tick's events, and keeps the exits since. */
    public void beginTick() {
        int waiting = table.size() - size();
        for (int row = 0; row < waiting; row++) {
            int from = size() + row;
            idsA.set(row, idsA.get(from));
            idsB.set(row, idsB.get(from));
            keys.values[row] = keys.values[from];
            System.arraycopy(info.values, INFO * from, info.values, INFO * row, INFO);
            Arrays.fill(numbers.values, NUMBERS * row, NUMBERS * (row + 1), 0);
        }
        table.truncate(waiting);
        pointTable.truncate(0);
        published.values[0] = 0;
    }

    public void publish() {
        sorter.clear();
        for (int row = 0; row < table.size(); row++) {
            sorter.add(keys.values[row], row);
        }
        sorter.sort();
        for (int i = 0; i < table.size(); i++) {
            rows.values[i] = sorter.value(i);
        }
        published.values[0] = table.size();
    }

    void addExit(int pair, ExitCause cause) {
        int row = add(pair, EventKind.EXIT);
        info.values[INFO * row + CAUSE] = code(CAUSES, cause);
    }

    /** Adds an enter or a stay, with the pair's contacts as they are when A is at {@code aInB}. */
    void addMeeting(int pair, EventKind kind, Pose aInB) {
        int row = add(pair, kind);
        Manifolds manifolds = pairs.manifolds;
        double[] values = numbers.values;
        values[NUMBERS * row + IMPULSE] = pairs.impulses.values[pair];
        values[NUMBERS * row + FIRST_POINT] = pointTable.size();
        bodies.pose(pairs.edges.b(pair), poseB);
        double least = Double.POSITIVE_INFINITY;
        for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = manifolds.next(m)) {
            double gap = manifolds.gap(m, aInB);
            if (gap < least) {
                least = gap;
                poseB.rotate(v.load(manifolds.data.values, Manifolds.at(m) + Manifolds.NORMAL));
                v.scale(isReportedFirst(pair) ? -1 : 1).store(values, NUMBERS * row + NORMAL);
                values[NUMBERS * row + DEPTH] = Math.max(0, -gap);
            }
        }
        for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = manifolds.next(m)) {
            for (int i = 0; i < manifolds.count(m); i++) {
                // The others are kept only for the solver, which looks ahead.
                if (manifolds.gap(m, i, aInB) <= Math.max(0, least) + Tolerances.SLOP) {
                    int point = pointTable.add();
                    poseB.toWorld(v.load(manifolds.data.values, Manifolds.point(m, i) + Manifolds.ON_B));
                    v.store(points.values, 3 * point);
                    info.values[INFO * row + POINT_COUNT]++;
                }
            }
        }
    }

    public int size() {
        return published.values[0];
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

    private int add(int pair, EventKind kind) {
        boolean asStored = isReportedFirst(pair);
        int a = asStored ? pairs.edges.a(pair) : pairs.edges.b(pair);
        int b = asStored ? pairs.edges.b(pair) : pairs.edges.a(pair);
        int row = table.add();
        idsA.set(row, bodies.ids.get(a));
        idsB.set(row, bodies.ids.get(b));
        keys.values[row] = (bodies.order(a) << Integer.SIZE) + bodies.order(b);
        info.values[INFO * row + KIND] = code(KINDS, kind);
        info.values[INFO * row + PAIR_KIND] = pairs.kind(pair);
        return row;
    }

    /** Whether the pair's A is the event's: the sensor, or else the one added first. */
    private boolean isReportedFirst(int pair) {
        int a = pairs.edges.a(pair);
        return pairs.kind(pair) == Pairs.SENSOR
                ? bodies.is(a, Bodies.SENSOR)
                : bodies.order(a) < bodies.order(pairs.edges.b(pair));
    }

    private static <E extends Enum<E>> int code(E[] all, E value) {
        return Arrays.binarySearch(all, value);
    }
}
