package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.state.Doubles;

/**
 * How hard each body has lately been pressed against another dynamic one, for its thickness. A soft contact sinks by its
 * force times the two inverse masses, over the square of its frequency. A strain is that product over the thickness, in
 * 1/s², so it does not depend on the substeps, and tells how many are needed.
 */
final class Strains {
    /** Less than this needs no help at any tick rate, and is not kept. */
    static final double SLIGHT = 500;

    /** The share of its thickness by which a body may sink into another, by that estimate. The truth is about half. */
    private static final double ALLOWED = 0.05;

    /** What a tick leaves of a strain that has ended. */
    private static final double FADING = 0.8;

    private final Doubles strains;

    Strains(Bodies bodies) {
        strains = bodies.table.doubles(1);
    }

    double of(int body) {
        return strains.values[body];
    }

    /** A strain holds until its load halves, since each change of substeps jolts a stack. Any thread may call it. */
    void keep(int body, double measured) {
        double before = strains.values[body];
        if (before > 0 || measured > 0) {
            double held = Math.max(measured, Math.max(Math.min(before, 2 * measured), FADING * before));
            strains.values[body] = held < SLIGHT ? 0 : held;
        }
    }

    /** The most that contacts bear at so many substeps a second. */
    static double borne(double substepRate) {
        double frequency = 2 * Math.PI * ContactSolver.STIFFNESS * substepRate;
        return ALLOWED * frequency * frequency;
    }
}
