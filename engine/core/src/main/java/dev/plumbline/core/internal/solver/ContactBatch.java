package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.V3;

/**
 * Takes contacts that share no body through a pass side by side. One for each thread.
 *
 * <p>One contact is a long chain of steps that each wait for the last, which leaves most of a processor idle. A batch takes
 * each step for all its contacts before the next, so that the processor overlaps them. The bits are the same.
 */
final class ContactBatch {
    /** Enough contacts to fill the wait of each step. Many more would push their bodies out of the nearest cache. */
    private static final int SIZE = 8;

    private final Pairs pairs;
    private final int[] waiting = new int[SIZE];
    private final V3 scratch = new V3();
    private int count;

    private ContactConstraint[] contacts = new ContactConstraint[0];
    private Softness soft = Softness.RIGID;
    private double rate;
    private double elapsed;
    private boolean relaxing;
    private boolean storing;

    ContactBatch(Pairs pairs) {
        this.pairs = pairs;
    }

    /** The rate is that of the substeps. */
    void beginSolve(ContactConstraint[] all, Softness softness, double substepRate) {
        contacts = all;
        soft = softness;
        rate = substepRate;
        relaxing = false;
    }

    /** The last substep's forces are kept for the next tick. */
    void beginRelax(ContactConstraint[] all, double substepRate, double seconds, boolean lastSubstep) {
        contacts = all;
        rate = substepRate;
        elapsed = seconds;
        storing = lastSubstep;
        relaxing = true;
    }

    /** A contact of a colour shares no body with another pair's, and may wait. Any other is solved at once. */
    void add(int index, boolean coloured) {
        ContactConstraint contact = contacts[index];
        if (contact.count == 0) {
            return;
        }
        if (relaxing && contact.rolls) {
            contact.resistRolling(scratch);
        }
        if (coloured && !contact.sharesBodies) {
            waiting[count++] = index;
            if (count == SIZE) {
                flush();
            }
        } else if (relaxing) {
            contact.relax(rate, elapsed);
            store(contact);
        } else {
            contact.solve(soft, rate);
        }
    }

    /** Solves the contacts that wait. */
    void flush() {
        if (relaxing) {
            relax();
        } else {
            solve();
        }
        count = 0;
    }

    private void solve() {
        for (int i = 0; i < count; i++) {
            contacts[waiting[i]].readBodies();
        }
        for (int point = 0; point < Manifolds.MAX_POINTS; point++) {
            for (int i = 0; i < count; i++) {
                ContactConstraint contact = contacts[waiting[i]];
                if (point < contact.count) {
                    contact.solvePoint(contact.points[point], soft, rate);
                }
            }
        }
        for (int i = 0; i < count; i++) {
            contacts[waiting[i]].endSolve();
        }
    }

    private void relax() {
        for (int i = 0; i < count; i++) {
            contacts[waiting[i]].measure(elapsed);
            contacts[waiting[i]].readBodies();
        }
        for (int point = 0; point < Manifolds.MAX_POINTS; point++) {
            for (int i = 0; i < count; i++) {
                ContactConstraint contact = contacts[waiting[i]];
                if (point < contact.count) {
                    contact.relaxPoint(contact.points[point], rate, true);
                }
            }
        }
        for (int i = 0; i < count; i++) {
            contacts[waiting[i]].endRelax();
            store(contacts[waiting[i]]);
        }
    }

    private void store(ContactConstraint contact) {
        if (storing) {
            ContactBuilder.store(contact, pairs, rate);
        }
    }
}
