package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.work.PerWorker;
import dev.plumbline.core.internal.work.Workers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The passes over the contacts, stage by stage. */
final class ContactSolver {
    /** A contact's frequency, as a share of the substeps' own. Against what cannot move it is twice that. */
    static final double STIFFNESS = 0.125;

    private static final double DAMPING_RATIO = 10;
    private static final int BLOCK = 32;

    private final Bodies bodies;
    private final WorldSettings settings;
    private final Pairs pairs;
    private final Workers workers;

    private final Islands islands;
    private final SolverBodies solved;
    private final Stages stages;
    private final ShockSolver shocks;
    private final Softness free = new Softness();
    private final Softness anchored = new Softness();
    /** The constraints that are built at once lie side by side. After them, each deferred contact has one in reserve. */
    private ContactConstraint[] contacts = new ContactConstraint[0];

    private ContactExtras[] extras = new ContactExtras[0];
    private DeferredContact[] deferred = new DeferredContact[0];
    private int firstReserve;
    private double substep;
    private double elapsed;
    private boolean last;

    /** Whether any contact has restitution. Any thread may set it. */
    private boolean bouncy;

    private int stage;

    private final PerWorker<ContactBuilder> builders;
    private final PerWorker<GhostContacts> ghosts;

    private final PerWorker<V3> scratch = new PerWorker<>(V3::new);
    private final Workers.Job building = this::build;
    private final Workers.Job solving = this::solve;
    private final Workers.Job relaxing = this::relax;
    private final Workers.Job bouncing = this::bounce;

    ContactSolver(
            Dynamics dynamics, Pairs pairs, Workers workers, Islands islands, IslandSets sets, SolverBodies solved) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        this.pairs = pairs;
        this.workers = workers;

        this.islands = islands;
        this.solved = solved;
        stages = new Stages(pairs, islands, sets);
        shocks = new ShockSolver(workers, islands);
        builders = new PerWorker<>(() -> new ContactBuilder(dynamics, pairs, solved));
        ghosts = new PerWorker<>(() -> new GhostContacts(bodies, dynamics.motion(), pairs));
    }

    /** Takes up the contacts of one set of islands, applies the forces that last held them, and returns their count. */
    int begin(int set, double newSubstep) {
        substep = newSubstep;
        elapsed = 0;
        bouncy = false;
        free.set(STIFFNESS / substep, DAMPING_RATIO, substep);
        anchored.set(2 * STIFFNESS / substep, DAMPING_RATIO, substep);
        stages.plan(set, bodies.table.size());
        firstReserve = stages.contactCount();
        int count = firstReserve + stages.deferredCount();

        if (contacts.length < count) {
            contacts = new ContactConstraint[count + count / 2];
            extras = new ContactExtras[contacts.length];
            Arrays.setAll(extras, i -> new ContactExtras());
            Arrays.setAll(contacts, i -> new ContactConstraint(solved.fixed, extras[0]));
            deferred = new DeferredContact[contacts.length];
            Arrays.setAll(deferred, i -> new DeferredContact(solved.fixed));
        }
        run(building);
        shocks.clear();
        if (IslandSets.hasExtraSubsteps(set)) {
            listForShocks();
        }
        return count;
    }

    private void listForShocks() {
        for (int unit = 0; unit < stages.subjects.size(); unit++) {
            for (int i = stages.firstContacts.get(unit); i < stages.firstContacts.get(unit + 1); i++) {
                if (contacts[i].count > 0) {
                    shocks.add(islands.root(pairs.edges, contacts[i].pair), i);
                }
            }
            for (int i = stages.firstDeferred.get(unit); i < stages.firstDeferred.get(unit + 1); i++) {
                contacts[firstReserve + i].count = 0;
                shocks.add(islands.root(pairs.edges, deferred[i].pair), firstReserve + i);
            }
        }
        shocks.begin(contacts, 1 / substep);
    }

    void solve() {
        run(solving);
        shocks.settle(free, anchored);
    }

    /** The last substep's forces are kept for the next tick. */
    void relax(boolean lastSubstep) {
        elapsed += substep;
        last = lastSubstep;
        shocks.relax(elapsed);
        run(relaxing);
    }

    /** This pass comes last, and its impulses are not kept for warm starting. */
    void bounce() {
        if (bouncy) {
            run(bouncing);
        }
    }

    private void run(Workers.Job job) {
        for (int next = 0; next <= Stages.ANCHORED; next = stages.after(next)) {
            int units = stages.firstUnits[next + 1] - stages.firstUnits[next];
            if (units > 0) {
                stage = next;
                workers.run(job, units, next == Stages.CROWDED ? units : BLOCK);
            }
        }
    }

    private int firstContact(int unit) {
        return stages.firstContacts.get(stages.firstUnits[stage] + unit);
    }

    private int firstDeferred(int unit) {
        return stages.firstDeferred.get(stages.firstUnits[stage] + unit);
    }

    private void build(int from, int to, int worker) {
        ContactBuilder builder = builders.get(worker);
        for (int unit = from; unit < to; unit++) {
            int subject = stages.subjects.get(stages.firstUnits[stage] + unit);
            int next = firstContact(unit);
            if (stage != Stages.ANCHORED) {
                if (firstContact(unit + 1) == next) {
                    deferred[firstDeferred(unit)].begin(subject, pairs, solved, scratch.get(worker));
                } else {
                    build(builder, subject, next, null);
                }
                continue;
            }
            GhostContacts found =
                    firstContact(unit + 1) - next > 1 ? ghosts.get(worker).find(islands, subject) : null;
            for (int i = islands.firstAnchors.get(subject); i < islands.firstAnchors.get(subject + 1); i++) {
                next = build(builder, islands.anchors.get(i), next, found);
            }
        }
    }

    /** Fills the contacts from {@code first} on with a pair's manifolds, and returns the next. */
    private int build(ContactBuilder builder, int pair, int first, @Nullable GhostContacts found) {

        int next = first;
        for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = pairs.manifolds.next(m)) {
            ContactConstraint contact = contacts[next++];
            if (found != null && found.isGhost(m)) {
                contact.count = 0;
                continue;
            }
            builder.build(contact, extras[next - 1], pair, m, substep);

            contact.warmStart();
            if (contact.restitution > 0 && !bouncy) {
                bouncy = true;
            }
        }
        return next;
    }

    private void solve(int from, int to, int worker) {
        Softness soft = stage == Stages.ANCHORED ? anchored : free;
        double rate = 1 / substep;
        for (int i = firstContact(from), end = firstContact(to); i < end; i++) {
            if (contacts[i].count > 0) {
                contacts[i].solve(soft, rate);
            }
        }
        for (int i = firstDeferred(from), end = firstDeferred(to); i < end; i++) {
            if (deferred[i].engaged || deferred[i].mayClose(substep)) {
                engage(i, worker).solve(soft, rate);
            }
        }
    }

    private void relax(int from, int to, int worker) {
        double rate = 1 / substep;
        for (int i = firstContact(from), end = firstContact(to); i < end; i++) {
            if (contacts[i].count > 0) {
                relax(contacts[i], rate, worker);
            }
        }
        for (int i = firstDeferred(from), end = firstDeferred(to); i < end; i++) {
            if (deferred[i].engaged || deferred[i].mayHaveClosed()) {
                relax(engage(i, worker), rate, worker);
            }
        }
    }

    private void relax(ContactConstraint contact, double rate, int worker) {
        if (contact.rolls) {
            contact.resistRolling(scratch.get(worker));
        }
        contact.relax(rate, elapsed);
        if (last) {
            ContactBuilder.store(contact, pairs, rate);
        }
    }

    /** A deferred contact's constraint, which is built the first time. */
    private ContactConstraint engage(int index, int worker) {
        ContactConstraint contact = contacts[firstReserve + index];
        if (!deferred[index].engaged) {
            deferred[index].engaged = true;
            build(builders.get(worker), deferred[index].pair, firstReserve + index, null);
            contact.measure(elapsed);
        }
        return contact;
    }

    private void bounce(int from, int to, int worker) {
        for (int i = firstContact(from), end = firstContact(to); i < end; i++) {
            bounce(contacts[i], worker);
        }
        for (int i = firstDeferred(from), end = firstDeferred(to); i < end; i++) {
            if (deferred[i].engaged) {
                bounce(contacts[firstReserve + i], worker);
            }
        }
    }

    private void bounce(ContactConstraint contact, int worker) {
        if (contact.count > 0 && contact.restitution > 0) {
            pairs.impulses.values[contact.pair] += contact.bounce(settings.bounceSpeed(), scratch.get(worker));
        }
    }
}
