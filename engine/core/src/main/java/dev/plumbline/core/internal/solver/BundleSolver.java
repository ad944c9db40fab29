package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.work.Preload;
import dev.plumbline.core.internal.work.Workers;

/** Takes bundles of small islands through the substeps that {@link Solver} describes. One for each thread. */
final class BundleSolver {
    private final WorldSettings settings;
    private final Pairs pairs;
    private final Islands islands;
    private final IslandSets sets;
    private final Preload preload = new Preload();
    private final SolverBodies bodies;
    private final ContactSolver contacts;

    BundleSolver(Dynamics dynamics, Pairs pairs, Islands islands, IslandSets sets) {
        Workers alone = new Workers();
        settings = dynamics.settings();
        this.pairs = pairs;
        this.islands = islands;
        this.sets = sets;
        bodies = new SolverBodies(dynamics, islands, sets, alone);
        contacts = new ContactSolver(dynamics, pairs, alone, islands, sets, bodies);
    }

    /** Returns how many contacts the bundle has. */
    int solve(int set) {
        int substeps = Substeps.usual(settings);
        preload(set);
        bodies.begin(set, substeps);
        int count = contacts.begin(set, settings.tickLength() / substeps);
        for (int i = 0; i < substeps; i++) {
            if (i > 0) {
                bodies.accelerate();
            }
            contacts.solve();
            bodies.advance();
            contacts.relax(i == substeps - 1);
        }
        contacts.bounce();
        bodies.finish();
        return count;
    }

    private void preload(int set) {
        double sum = 0;
        for (int i = 0; i < sets.contacts.size(set); i++) {
            sum += pairs.preload(sets.contacts.get(set, i));
        }
        for (int i = 0; i < sets.members.size(set); i++) {
            int member = sets.members.get(set, i);
            for (int k = islands.firstAnchors.get(member); k < islands.firstAnchors.get(member + 1); k++) {
                sum += pairs.preload(islands.anchors.get(k));
            }
        }
        preload.keep(sum);
    }
}
