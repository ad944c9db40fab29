package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.work.Workers;

/**
 * Carries an impact through an island within its substep. One pass hands a heavy body's momentum to the ground only as fast
 * as the light body under it can take it, and warm starting then acts as a spring, which throws the heavy body back up.
 * So in the islands that have extra substeps, passes are repeated while they still change a speed by much.
 *
 * <p>Each pass is followed by a step along the direction that the passes have been taking, which cuts hundreds of them to
 * tens. See Silcowitz-Hansen, Niebe and Erleben, "A nonsmooth nonlinear conjugate gradient method for interactive contact
 * force problems" (2010).
 */
final class ShockSolver {
    /** In m/s: a pass that changes a speed by more than the first starts the repeats, and one under the second ends them. */
    private static final double SHOCK = 0.1;

    private static final double SETTLED = 0.005;
    private static final int MAX_PASSES = 128;
    private static final int BLOCK = 16;

    /** The most contacts that are solved again for one island in a tick, which takes some milliseconds. */
    private static final int BUDGET = 150_000;

    /** Past this many bodies the budget falls with their square, since a heap that is stirred would use it up in every tick. */
    private static final double FEW = 64;

    private final Workers workers;
    private final Islands islands;
    private final Workers.Job settling = this::settle;
    private final Workers.Job relaxing = this::relax;
    private final KeyedList byIsland = new KeyedList();

    /** Where each island starts in that list, and then the count of all. */
    private final IntList firsts = new IntList();

    private final IntList budgets = new IntList();

    /** For each island, 1 from a shock until one pass is enough again. */
    private final IntList struck = new IntList();

    private ContactConstraint[] contacts = new ContactConstraint[0];

    /** For each point: its impulse before a pass, or what the pass added, and the direction of the steps. */
    private double[] changes = new double[0];

    private double[] directions = new double[0];
    private Softness free = Softness.RIGID;
    private Softness anchored = Softness.RIGID;
    private double rate;
    private double elapsed;

    ShockSolver(Workers workers, Islands islands) {
        this.islands = islands;
        this.workers = workers;
    }

    void clear() {
        byIsland.clear();
        budgets.clear();
    }

    /** Contacts are added in the order in which they are to be solved. One with no points is passed over while it has none. */
    void add(int island, int contact) {
        byIsland.add(((long) island << Integer.SIZE) + byIsland.size(), contact);
    }

    void begin(ContactConstraint[] all, double substepRate) {
        contacts = all;
        rate = substepRate;
        byIsland.sort();
        firsts.clear();
        for (int i = 0; i < byIsland.size(); i++) {
            if (i == 0 || byIsland.key(i) >> Integer.SIZE != byIsland.key(i - 1) >> Integer.SIZE) {
                firsts.add(i);
                double share = Math.min(1, FEW / islands.size((int) (byIsland.key(i) >> Integer.SIZE)));
                budgets.add((int) (BUDGET * share * share));
            }
        }
        firsts.add(byIsland.size());
        struck.fill(budgets.size(), 0);
        if (changes.length < Manifolds.MAX_POINTS * byIsland.size()) {
            changes = new double[2 * Manifolds.MAX_POINTS * byIsland.size()];
            directions = new double[changes.length];
        }
    }

    /** Follows the pass that corrects errors, which has left each contact's {@link ContactConstraint#jolt}. */
    void settle(Softness ofFree, Softness ofAnchored) {
        if (budgets.size() > 0) {
            free = ofFree;
            anchored = ofAnchored;
            workers.run(settling, budgets.size(), BLOCK);
        }
    }

    /** Comes before the pass that relaxes, and takes back the speed of correction in the islands that have had a shock. */
    void relax(double newElapsed) {
        if (budgets.size() > 0) {
            free = anchored = Softness.RIGID;
            elapsed = newElapsed;
            workers.run(relaxing, budgets.size(), BLOCK);
        }
    }

    private void settle(int from, int to, int worker) {
        for (int island = from; island < to; island++) {
            boolean shocked = greatestJolt(firsts.get(island), firsts.get(island + 1)) > SHOCK;
            struck.set(island, shocked ? 1 : struck.get(island));
            if (struck.get(island) != 0) {
                repeat(island);
            }
        }
    }

    private void relax(int from, int to, int worker) {
        for (int island = from; island < to; island++) {
            if (struck.get(island) != 0 && budgets.get(island) > 0) {
                for (int i = firsts.get(island); i < firsts.get(island + 1); i++) {
                    if (contacts[byIsland.value(i)].count > 0) {
                        contacts[byIsland.value(i)].measure(elapsed);
                    }
                }
                struck.set(island, repeat(island) > 1 ? 1 : 0);
            }
        }
    }

    private int repeat(int island) {
        int count = firsts.get(island + 1) - firsts.get(island);
        int most = Math.min(MAX_PASSES, budgets.get(island) / count);
        int passes = repeat(firsts.get(island), firsts.get(island + 1), most);
        budgets.set(island, most == 0 ? 0 : budgets.get(island) - passes * count);
        return passes;
    }

    /** Returns how many passes it took. It ends on a pass, since a step may leave an impulse negative. */
    private int repeat(int first, int end, int passes) {
        double last = 0;
        for (int done = 1; done <= passes; done++) {
            double size = pass(first, end);
            if (done == passes || greatestJolt(first, end) < SETTLED) {
                return done;
            }
            step(first, end, size < last ? size / last : 0);
            last = size;
        }
        return 0;
    }

    /** Returns the squared size of what it changed, as an energy. */
    private double pass(int first, int end) {
        double size = 0;
        for (int i = first; i < end; i++) {
            ContactConstraint contact = contacts[byIsland.value(i)];
            int at = Manifolds.MAX_POINTS * i;
            for (int k = 0; k < contact.count; k++) {
                changes[at + k] = contact.points[k].impulse;
            }
            if (contact.count > 0) {
                contact.solve(contact.anchored ? anchored : free, rate);
            }
            for (int k = 0; k < contact.count; k++) {
                changes[at + k] = contact.points[k].impulse - changes[at + k];
                size += changes[at + k] * changes[at + k] * contact.k00;
            }
        }
        return size;
    }

    private void step(int first, int end, double length) {
        for (int i = first; i < end; i++) {
            ContactConstraint contact = contacts[byIsland.value(i)];
            int at = Manifolds.MAX_POINTS * i;
            for (int k = 0; k < contact.count; k++) {
                boolean goesOn = length > 0 && contact.points[k].impulse > 0;
                directions[at + k] = goesOn ? length * directions[at + k] : 0;
            }
            if (contact.count > 0 && length > 0) {
                contact.addImpulses(directions, at);
            }
            for (int k = 0; k < contact.count; k++) {
                directions[at + k] += changes[at + k];
            }
        }
    }

    private double greatestJolt(int first, int end) {
        double most = 0;
        for (int i = first; i < end; i++) {
            ContactConstraint contact = contacts[byIsland.value(i)];
            if (contact.count > 0 && contact.jolt > most) {
                most = contact.jolt;
            }
        }
        return most;
    }
}
