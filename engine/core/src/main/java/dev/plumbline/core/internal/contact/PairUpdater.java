package dev.plumbline.core.internal.contact;

import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Phase;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.SteadyOrder;
import dev.plumbline.core.internal.work.PerWorker;
import dev.plumbline.core.internal.work.Preload;
import dev.plumbline.core.internal.work.Stopwatch;
import dev.plumbline.core.internal.work.Workers;

/**
 * Once everything has moved, brings the pairs of what moved up to date and raises their events. Threads measure the
 * pairs and describe the events; between the two, one thread hands out the rows that these need, in pair order.
 */
public final class PairUpdater {
    private static final int BLOCK = 32;

    /** With fewer pairs than this for each awake body, reading the whole table is quicker than following the bodies' lists. */
    private static final int SCAN_SHARE = 12;

    /** What measuring a pair found. The low bits are its event, if it has one. */
    private static final int ENTER = 1;

    private static final int STAY = 2;
    private static final int EXIT = 3;
    private static final int EVENT = 3;

    /** The pair's boxes have parted. */
    private static final int ENDED = 1 << 2;

    /** The pair's new manifolds wait in a worker's drafts. */
    private static final int DRAFTED = 1 << 3;

    /** The bodies have already bounced apart, so the event shows the contacts that did it. */
    private static final int BOUNCED = 1 << 4;

    /** No sleep would excuse this pair from its stays, so the next tick must come back to it. */
    private static final int LINGERS = 1 << 5;

    private static final int WORKER_SHIFT = 8;

    private final EventLog events;
    private final BroadPhase broad;
    private final Workers workers;
    private final Stopwatch watch;
    private final Bodies bodies;
    private final Motion motion;
    private final Pairs pairs;
    private final SteadyOrder visited = new SteadyOrder();
    private final IntList outcomes = new IntList();
    private final IntList drafts = new IntList();
    private final IntList rows = new IntList();

    private final IntList bounced = new IntList();
    private final PerWorker<NarrowPhase> narrow;
    private final PerWorker<Arrival> arrivals;
    private final PerWorker<Preload> preloads = new PerWorker<>(Preload::new);

    private final Workers.Job measuring = this::measure;
    private final Workers.Job describing = this::describe;

    public PairUpdater(
            Bodies bodies,
            Motion motion,
            Pairs pairs,
            BroadPhase broad,
            EventLog events,
            Workers workers,
            Stopwatch watch) {
        this.bodies = bodies;
        this.motion = motion;
        this.pairs = pairs;
        this.events = events;
        this.broad = broad;
        this.workers = workers;
        this.watch = watch;
        narrow = new PerWorker<>(() -> new NarrowPhase(bodies, pairs));
        arrivals = new PerWorker<>(() -> new Arrival(bodies, motion, pairs));
    }

    public void update() {
        if (SCAN_SHARE * motion.awake.size() > pairs.edges.table.size()) {
            visitByPair();
        } else {
            visitByBody();
        }
        visited.sort();
        int count = visited.size();
        watch.pairs = count;
        outcomes.resize(count);
        drafts.resize(count);
        rows.resize(count);

        workers.run(measuring, count, BLOCK);
        settle();
        watch.lap(Phase.NARROW_PHASE);

        workers.run(describing, count, 2 * BLOCK);
        for (int i = 0; i < bounced.size(); i++) {
            events.pinRow(rows.get(bounced.get(i)));
            narrow.get(0).adopt(visited.get(bounced.get(i)), Manifolds.NONE);
        }
        events.publish();
        pairs.approaches.clear();
        watch.lap(Phase.EVENTS);
    }

    /** A free row has no kind. */
    private void visitByPair() {
        for (int pair = 0; pair < pairs.edges.table.size(); pair++) {
            if (pairs.kind(pair) != Pairs.IGNORED && (isActive(pairs.edges.a(pair)) || isActive(pairs.edges.b(pair)))) {
                visited.add(pairs.key(pair), pair);
            }
        }
    }

    private boolean isActive(int body) {
        return motion.awake.contains(body) || motion.dirty.contains(body);
    }

    private void visitByBody() {
        for (int i = 0; i < motion.awake.size(); i++) {
            visit(motion.awake.get(i));
        }
        for (int i = 0; i < motion.dirty.size(); i++) {
            if (!motion.awake.contains(motion.dirty.get(i))) {
                visit(motion.dirty.get(i));
            }
        }
    }

    private void visit(int body) {
        for (int edge = pairs.edges.first(body); edge != Pairs.NONE; edge = pairs.edges.next(edge)) {
            visited.add(pairs.key(Edges.row(edge)), Edges.row(edge));
        }
    }

    private void measure(int from, int to, int worker) {
        NarrowPhase own = narrow.get(worker);
        for (int i = from; i < to; i++) {
            if ((i - from) % BLOCK == 0) {
                preload(i, Math.min(to, i + BLOCK), worker);
            }
            long mark = watch.mark();
            int pair = visited.get(i);
            outcomes.set(i, measure(pair, i, own) | (worker << WORKER_SHIFT));
            watch.charge(pairs.edges.a(pair), mark);
        }
    }

    private void preload(int from, int to, int worker) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += pairs.preloadForUpdate(visited.get(i));
        }
        preloads.get(worker).keep(sum);
    }

    private int measure(int pair, int index, NarrowPhase own) {
        boolean met = pairs.is(pair, Pairs.MET);
        boolean pushed = pairs.impulses.values[pair] > 0;
        boolean crossed = pairs.is(pair, Pairs.CROSSED);
        boolean clear = pairs.is(pair, Pairs.SWEPT_CLEAR);
        boolean swept = pairs.is(pair, Pairs.SWEPT) && !motion.has(pairs.edges.a(pair), Motion.TELEPORTED);
        pairs.forgetSweep(pair);
        if (!met && !pushed && !crossed) {
            if (!broad.boxesOverlap(pair)) {
                return ENDED;
            } else if (!pairs.hasContacts(pair) && (clear || own.isFar(pair))) {
                return 0;
            }
        }
        own.place(pair);
        if (pairs.kind(pair) != Pairs.BLOCKING) {
            pairs.set(pair, Pairs.CROSSED, false);
            return judge(pair, crossed || own.overlaps() || (pairs.kind(pair) == Pairs.SENSOR && own.isEnclosed()));
        }
        double within = met ? Tolerances.CONTACT_MARGIN : Tolerances.SLOP;
        if (!met && !pushed && own.staysApart()) {
            return 0;
        }
        boolean reuses = own.reuses(Tolerances.CONTACT_MARGIN);
        double gap = !reuses ? own.find(Tolerances.CONTACT_MARGIN, swept) : pushed ? 0 : own.keptGap();
        int outcome = judge(pair, pushed || gap <= within);
        if (outcome == 0) {
            pairs.closings.values[pair] = 0;
        }
        if (!reuses && own.fits()) {
            own.keep();
        } else if (!reuses) {
            drafts.set(index, own.draft());
            outcome |= pushed && gap == Double.POSITIVE_INFINITY ? BOUNCED : DRAFTED;
        }
        boolean idle = !pushed && gap > 0 && (outcome & DRAFTED) == 0 && pairs.manifoldCount(pair) == 1;
        pairs.clearances.values[pair] = idle ? gap : 0;
        return outcome;
    }

    private int judge(int pair, boolean meets) {
        boolean met = pairs.is(pair, Pairs.MET);
        pairs.set(pair, Pairs.MET, meets);
        if (!meets) {
            return met ? EXIT : 0;
        }
        boolean sleepless = bodies.type(pairs.edges.a(pair)) != Bodies.DYNAMIC
                && bodies.type(pairs.edges.b(pair)) != Bodies.DYNAMIC;
        return (met ? STAY : ENTER) | (sleepless ? LINGERS : 0);
    }

    /** Does all that adds or frees rows, which must happen in one order. */
    private void settle() {
        int firstRow = events.extend(0);
        int row = firstRow;
        bounced.clear();
        for (int i = 0; i < visited.size(); i++) {
            int outcome = outcomes.get(i);
            if ((outcome & (ENDED | DRAFTED | BOUNCED | LINGERS)) != 0) {
                settle(i, outcome);
            }
            if ((outcome & EVENT) != 0) {
                rows.set(i, row++);
            }
        }
        events.extend(row - firstRow);
        for (int worker = 0; worker < workers.threads(); worker++) {
            narrow.get(worker).discardDrafts();
        }
    }

    private void settle(int index, int outcome) {
        int pair = visited.get(index);
        if ((outcome & ENDED) != 0) {
            pairs.remove(pair);
        } else if ((outcome & DRAFTED) != 0) {
            narrow.get(outcome >> WORKER_SHIFT).adopt(pair, drafts.get(index));
        } else if ((outcome & BOUNCED) != 0) {
            bounced.add(index);
        }
        if ((outcome & LINGERS) != 0) {
            int a = pairs.edges.a(pair);
            motion.markDirty(bodies.type(a) == Bodies.KINEMATIC ? a : pairs.edges.b(pair), Motion.LINGERS);
        }
    }

    private void describe(int from, int to, int worker) {

        for (int i = from; i < to; i++) {
            int event = outcomes.get(i) & EVENT;
            int pair = visited.get(i);
            if (event == EXIT) {
                boolean teleported = motion.has(pairs.edges.a(pair), Motion.TELEPORTED)
                        || motion.has(pairs.edges.b(pair), Motion.TELEPORTED);
                events.setExit(rows.get(i), pair, teleported ? ExitCause.TELEPORTED : ExitCause.PARTED);
            } else if (event != 0) {
                events.setMeeting(rows.get(i), pair, event == ENTER);
                if (event == ENTER && pairs.kind(pair) == Pairs.BLOCKING) {
                    events.setArrival(rows.get(i), arrivals.get(worker).measure(pair));
                    pairs.closings.values[pair] = 0;
                }
                pairs.impulses.values[pair] = 0;
            }
        }
    }
}
