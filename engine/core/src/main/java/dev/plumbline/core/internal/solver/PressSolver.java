package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Impulses;
import dev.plumbline.core.internal.body.Presses;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.IntList;
import java.util.Arrays;

/**
 * Solves the pushes and weights of movers. A press keeps no force from one substep to the next: the warm start of the
 * contacts and joints behind its body pushes back with that force, and so asks for it again.
 */
final class PressSolver {
    private final Presses presses;
    private final Impulses impulses;
    private final SolverBodies bodies;
    private final IntList active = new IntList();
    private final V3 lever = new V3();
    private final V3 spin = new V3();
    private final V3 v = new V3();
    /** For each active press, the sum of its forces in the substeps so far. */
    private double[] sums = new double[0];

    private double substep;
    private int substeps;

    PressSolver(Dynamics dynamics, SolverBodies bodies) {
        presses = dynamics.presses();
        impulses = dynamics.impulses();
        this.bodies = bodies;
    }

    void begin(Islands islands, int substepLevel, double newSubstep) {
        substep = newSubstep;
        substeps = 0;
        active.clear();
        for (int i = 0; i < presses.size(); i++) {
            if (islands.hasSubstepLevel(presses.get(i).body, substepLevel)) {
                active.add(i);
            }
        }
        if (sums.length < active.size()) {
            sums = new double[2 * active.size()];
        }
        Arrays.fill(sums, 0, active.size(), 0);
    }

    /** Call it once in each substep, after the warm start. */
    void solve() {
        substeps++;
        for (int i = 0; i < active.size(); i++) {
            Presses.Press press = presses.get(active.get(i));
            SolverBody body = bodies.of(press.body);
            lever.setCross(lever.setDifference(press.point, impulses.pivot(press.body, v)), press.direction);
            body.spinFrom(spin.set(lever));
            double lag = press.speed
                    + press.acceleration * substeps * substep
                    - body.velocity(v).dot(press.direction)
                    - body.spin(v).dot(lever);
            double needed = lag / (body.inverseMass + spin.dot(lever)) / substep;
            press.force = needed > 0 ? Math.min(presses.forceLeft(active.get(i)), needed) : 0;
            if (press.weighs && press.mostForce == press.givenForce && press.givenForce > 0) {
                // Ground that is knocked upwards must lift the mover's mass too, or it would bounce for ever.
                double inverseMass = press.acceleration / press.givenForce;
                double closing = lag - sums[i] * substep * inverseMass;
                press.force =
                        Math.max(press.force, closing / (body.inverseMass + spin.dot(lever) + inverseMass) / substep);
            }
            double impulse = press.force * substep;
            body.pull(v.set(press.direction).scale(impulse * body.inverseMass), spin.scale(impulse));
            sums[i] += press.force;
        }
    }

    void finish() {
        for (int i = 0; i < active.size(); i++) {
            presses.get(active.get(i)).force = sums[i] / substeps;
        }
    }
}
