package dev.plumbline.core.internal.contact;

import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.work.PerWorker;
import dev.plumbline.core.internal.work.Workers;

/** Finds the pairs of the bodies that have moved or changed, and ends those that the filter no longer allows. */
public final class BroadPhase {
    private final Bodies bodies;
    private final Motion motion;
    private final Pairs pairs;
    private final PairFilter filter;
    private final EventLog events;
    private final Workers workers;
    private final PerWorker<PairSearch> searches;
    private final Workers.Job searching = this::search;
    private final IntList moved = new IntList();

    /** For each that moved: the worker that searched, and where its finds start and end in that one's list. */
    private final IntList finds = new IntList();

    private final Aabb box = new Aabb();

    private static final int BLOCK = 16;

    public BroadPhase(Bodies bodies, Motion motion, Pairs pairs, PairFilter filter, EventLog events, Workers workers) {
        this.bodies = bodies;
        this.motion = motion;
        this.pairs = pairs;
        this.filter = filter;
        this.events = events;
        this.workers = workers;
        searches = new PerWorker<>(() -> new PairSearch(bodies, pairs, filter));
    }

    /** Finds the new pairs of all that have left their boxes during the tick. */
    public void update() {
        moved.clear();
        for (int i = 0; i < motion.dirty.size(); i++) {
            int body = motion.dirty.get(i);
            if (motion.has(body, Motion.SEARCH)) {
                endFiltered(body);
                moved.add(body);
            }
        }
        for (int worker = 0; worker < workers.threads(); worker++) {
            searches.get(worker).found.clear();
        }
        finds.resize(3 * moved.size());
        workers.run(searching, moved.size(), BLOCK);
        for (int i = 0; i < moved.size(); i++) {
            int body = moved.get(i);
            IntList found = searches.get(finds.get(3 * i)).found;
            motion.unflag(body, Motion.SEARCH);
            for (int k = finds.get(3 * i + 1); k < finds.get(3 * i + 2); k++) {
                // A body later in the list has found this pair too, and adds it then.
                if (!motion.has(found.get(k), Motion.SEARCH)) {
                    pairs.add(body, found.get(k), filter.kind(body, found.get(k)));
                }
            }
        }
    }

    private void search(int from, int to, int worker) {
        PairSearch search = searches.get(worker);
        for (int i = from; i < to; i++) {
            finds.set(3 * i, worker);
            finds.set(3 * i + 1, search.found.size());
            search.run(moved.get(i));
            finds.set(3 * i + 2, search.found.size());
        }
    }

    /** Ends a body's pairs that the filter no longer gives, and adds those that its box now has. */
    public void refresh(int body) {
        refresh(body, box.load(bodies.boxes.values, 6 * body));
    }

    /** The same, for whatever is within {@code reach}. */
    public void refresh(int body, Aabb reach) {
        motion.unflag(body, Motion.SEARCH);
        endFiltered(body);
        PairSearch search = searches.get(0);
        search.found.clear();
        search.run(body, reach);
        for (int i = 0; i < search.found.size(); i++) {
            pairs.add(body, search.found.get(i), filter.kind(body, search.found.get(i)));
        }
    }

    private void endFiltered(int body) {
        for (int edge = pairs.edges.first(body); edge != Pairs.NONE && motion.has(body, Motion.DISTURBED); ) {
            int next = pairs.edges.next(edge);
            if (filter.kind(body, pairs.edges.other(edge)) != pairs.kind(Edges.row(edge))) {
                end(Edges.row(edge), ExitCause.FILTERED);
            }
            edge = next;
        }
    }

    public boolean boxesOverlap(int pair) {
        double[] boxes = bodies.boxes.values;
        int a = 6 * pairs.edges.a(pair);
        int b = 6 * pairs.edges.b(pair);
        for (int i = 0; i < 3; i++) {
            if (boxes[a + i] > boxes[b + 3 + i] || boxes[b + i] > boxes[a + 3 + i]) {
                return false;
            }
        }
        return true;
    }

    /** Ends all of a body's pairs, as it leaves the world. */
    public void endAll(int body, ExitCause cause) {
        while (pairs.edges.first(body) != Pairs.NONE) {
            end(Edges.row(pairs.edges.first(body)), cause);
        }
    }

    /** Ends a pair, with its exit if it has had an enter. */
    public void end(int pair, ExitCause cause) {
        if (pairs.is(pair, Pairs.MET)) {
            events.addExit(pair, cause);
        }
        if (pairs.hasContacts(pair)) {
            motion.wake(pairs.edges.a(pair));
            motion.wake(pairs.edges.b(pair));
        }
        pairs.remove(pair);
    }
}
