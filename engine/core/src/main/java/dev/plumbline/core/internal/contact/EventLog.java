package dev.plumbline.core.internal.contact;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.state.Table;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The last tick's events, in pair order, and after them the exits that have come since and belong to the next. It grows
 * as it must, so that none is ever dropped. Few events are ever asked for their points, so those are measured when they
 * are read. Whatever is about to move a body or end a pair first pins them, which stores them as they are.
 */
public final class EventLog {
    private static final EventKind[] KINDS = EventKind.values();
    private static final ExitCause[] CAUSES = ExitCause.values();
    private static final int ENTER = code(KINDS, EventKind.ENTER);
    private static final int STAY = code(KINDS, EventKind.STAY);
    private static final int EXIT = code(KINDS, EventKind.EXIT);

    private static final int KIND = 0;
    private static final int PAIR_KIND = 1;
    private static final int CAUSE = 2;

    /** One more than its pair, or 0 if it has no points, or the complement of where they are pinned. */
    private static final int SOURCE = 3;

    /** The children of the two bodies, and then the triangle. */
    private static final int PARTS = 4;

    private static final int INFO = 7;

    private final Bodies bodies;
    private final Pairs pairs;
    private final Table table;
    private final Refs<BodyId> idsA;
    private final Refs<BodyId> idsB;
    private final Longs keys;
    private final Ints info;
    private final Doubles impulses;
    private final Doubles speeds;

    /** The row of each event that has been published, in pair order. */
    private final Ints rows;

    private final Ints published;
    private final Table pinTable;
    private final Doubles pinned;
    private final KeyedList sorter = new KeyedList();
    private final ContactSummary pinning = new ContactSummary();

    /** Reading changes no state, so any number of threads may read. */
    @SuppressWarnings("ThreadLocalUsage") // A reading holds nothing of this log, so it keeps no world alive.
    private final ThreadLocal<Reading> readings = ThreadLocal.withInitial(Reading::new);

    private long edition = 1;

    /** An exit that has come since the last tick. */
    public record Exit(BodyId a, BodyId b, int pairKind, ExitCause cause) {}

    /** The event that a thread read last. */
    private static final class Reading {
        final ContactSummary footprint = new ContactSummary();
        long edition;
        int event;
    }

    public EventLog(State state, Bodies bodies, Pairs pairs) {
        this.bodies = bodies;
        this.pairs = pairs;
        table = state.table();
        idsA = table.refs();
        idsB = table.refs();
        keys = table.longs(1);
        info = table.ints(INFO);
        impulses = table.doubles(1);
        speeds = table.doubles(1);
        rows = table.ints(1);
        published = state.singleRow().ints(1);
        pinTable = state.table();
        pinned = pinTable.doubles(1);
    }

    /** A log apart from the world's state, with a stay for each pair that is meeting. */
    public static EventLog ofMeetings(Bodies bodies, Pairs pairs) {
        EventLog log = new EventLog(new State(), bodies, pairs);
        log.listMeetings(pair -> true);
        return log;
    }

    /** Fills a log that is apart from the world's state with a stay for each wanted pair that is meeting. */
    void listMeetings(IntPredicate wanted) {
        beginTick();
        for (int pair = 0; pair < pairs.edges.table.size(); pair++) {
            if (pairs.is(pair, Pairs.MET) && wanted.test(pair)) {
                int row = extend(1);
                setMeeting(row, pair, false);
                pinRow(row);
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
            impulses.values[row] = 0;
            speeds.values[row] = 0;
        }
        table.truncate(waiting);
        pinTable.truncate(0);
        published.values[0] = 0;
        forgetReadings();
    }

    /** To be called when the events have been replaced, as by a restore. */
    public void forgetReadings() {
        edition++;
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
        sort(count);
        if (joinTurnedPairs()) {
            sort(count);
        }
    }

    /**
     * A body that becomes a sensor, or stops being one, may swap places in its pairs. The old pair's exit then takes the
     * new pair's key, so that it comes before that one's enter. Says whether any did.
     */
    private boolean joinTurnedPairs() {
        boolean joined = false;
        // Backwards, since the search needs the events before this one still in order.
        for (int event = size() - 1; event > 0; event--) {
            long turned = Long.rotateLeft(key(event), Integer.SIZE);
            if (info.values[INFO * row(event) + KIND] == EXIT
                    && turned < key(event)
                    && key(firstFrom(turned, event)) == turned) {
                keys.values[row(event)] = turned;
                joined = true;
            }
        }
        return joined;
    }

    /** The first event before {@code end} whose key is at least this, or else {@code end}. */
    private int firstFrom(long key, int end) {
        int first = 0;
        for (int last = end; first < last; ) {
            int middle = (first + last) >>> 1;
            if (key(middle) < key) {
                first = middle + 1;
            } else {
                last = middle;
            }
        }
        return first;
    }

    private void sort(int count) {
        sorter.clear();
        for (int row = 0; row < count; row++) {
            sorter.add(keys.values[row], row);
        }
        sorter.sort();
        for (int i = 0; i < count; i++) {
            rows.values[i] = sorter.value(i);
        }
    }

    /** Adds rows, all of which must then be set, and returns the first. */
    int extend(int events) {
        table.extend(events);
        return table.size() - events;
    }

    void addExit(int pair, ExitCause cause) {
        pinPair(pair);
        setExit(extend(1), pair, cause);
    }

    public List<Exit> waitingExits() {
        return IntStream.range(size(), table.size())
                .mapToObj(row -> new Exit(
                        idsA.get(row),
                        idsB.get(row),
                        info.values[INFO * row + PAIR_KIND],
                        CAUSES[info.values[INFO * row + CAUSE]]))
                .toList();
    }

    /** Adds one to a world that is being loaded. Its bodies may be gone. */
    public void addExit(Exit exit, long key) {
        int row = extend(1);
        set(row, exit.a(), exit.b(), key, EXIT, exit.pairKind());
        setCause(row, exit.cause());
    }

    /** Whether the events of a state from outside can be read. It may also throw if they cannot. */
    public boolean isSound() {
        BitSet usedPairs = pairs.edges.table.usedRows();
        for (int row = 0; row < table.size(); row++) {
            int source = info.values[INFO * row + SOURCE];
            boolean fits = source >= 0
                    ? source == 0 || (row < size() && usedPairs.get(source - 1))
                    : ContactSummary.fits(pinned.values, ~source, pinTable.size());
            if (!fits
                    || (row < size()
                            ? rows.values[row] < 0 || rows.values[row] >= size()
                            : info.values[INFO * row + KIND] != EXIT)
                    || KINDS[info.values[INFO * row + KIND]] == null
                    || CAUSES[info.values[INFO * row + CAUSE]] == null
                    || idsA.get(row).equals(idsB.get(row))) {
                return false;
            }
        }
        return size() >= 0 && size() <= table.size();
    }

    void setExit(int row, int pair, ExitCause cause) {
        set(row, pair, EXIT);
        setCause(row, cause);
    }

    private void setCause(int row, ExitCause cause) {
        info.values[INFO * row + CAUSE] = code(CAUSES, cause);
        info.values[INFO * row + SOURCE] = 0;
        impulses.values[row] = 0;
    }

    void setMeeting(int row, int pair, boolean enter) {
        set(row, pair, enter ? ENTER : STAY);
        info.values[INFO * row + CAUSE] = 0;
        info.values[INFO * row + SOURCE] = pairs.hasContacts(pair) ? pair + 1 : 0;
        impulses.values[row] = pairs.impulses.values[pair];
    }

    void setArrival(int row, Arrival arrival) {
        speeds.values[row] = arrival.speed;
        info.values[INFO * row + PARTS] = arrival.firstChild;
        info.values[INFO * row + PARTS + 1] = arrival.secondChild;
        info.values[INFO * row + PARTS + 2] = arrival.triangle;
    }

    /** Pins the published events of a body. */
    public void pin(int body) {
        for (int edge = pairs.edges.first(body); edge != Pairs.NONE && size() > 0; edge = pairs.edges.next(edge)) {
            if (pairs.is(Edges.row(edge), Pairs.MET)) {
                pinPair(Edges.row(edge));
            }
        }
    }

    private void pinPair(int pair) {
        long key = pairs.key(pair);
        for (int event = firstFrom(key, size()); event < size() && key(event) == key; event++) {
            pinRow(row(event));
        }
    }

    void pinRow(int row) {
        int source = info.values[INFO * row + SOURCE];
        if (source > 0) {
            int at = pinTable.size();
            pinTable.extend(pinning.measure(bodies, pairs, source - 1).size());
            pinning.store(pinned.values, at);
            info.values[INFO * row + SOURCE] = ~at;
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
        return read(event).count;
    }

    public V3 point(int event, int index, V3 out) {
        ContactSummary footprint = read(event);
        return out.load(footprint.points, 3 * Objects.checkIndex(index, footprint.count));
    }

    public V3 normal(int event, V3 out) {
        return out.set(read(event).normal);
    }

    public double depth(int event) {
        return read(event).depth;
    }

    public double impulse(int event) {
        return impulses.values[row(event)];
    }

    public double speed(int event) {
        return speeds.values[row(event)];
    }

    /** The child of the first body if {@code which} is 0, that of the second if 1, and the triangle if 2. */
    public int part(int event, int which) {
        return info.values[INFO * row(event) + PARTS + which];
    }

    private ContactSummary read(int event) {
        Reading reading = readings.get();
        if (reading.edition != edition || reading.event != event) {
            int source = info.values[INFO * row(event) + SOURCE];
            if (source > 0) {
                reading.footprint.measure(bodies, pairs, source - 1);
            } else if (source < 0) {
                reading.footprint.load(pinned.values, ~source);
            } else {
                reading.footprint.clear();
            }
            reading.edition = edition;
            reading.event = event;
        }
        return reading.footprint;
    }

    private int row(int event) {
        return rows.values[Objects.checkIndex(event, size())];
    }

    private void set(int row, int pair, int kind) {
        boolean asStored = pairs.is(pair, Pairs.A_FIRST);
        BodyId a = bodies.ids.get(asStored ? pairs.edges.a(pair) : pairs.edges.b(pair));
        BodyId b = bodies.ids.get(asStored ? pairs.edges.b(pair) : pairs.edges.a(pair));
        set(row, a, b, pairs.key(pair), kind, pairs.kind(pair));
    }

    private void set(int row, BodyId a, BodyId b, long key, int kind, int pairKind) {
        idsA.set(row, a);
        idsB.set(row, b);
        keys.values[row] = key;
        rows.values[row] = row;
        info.values[INFO * row + KIND] = kind;
        info.values[INFO * row + PAIR_KIND] = pairKind;
        speeds.values[row] = 0;
        for (int i = PARTS; i < INFO; i++) {
            info.values[INFO * row + i] = -1;
        }
    }

    private static <E extends Enum<E>> int code(E[] all, E value) {
        return Arrays.binarySearch(all, value);
    }
}
