package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.state.IntList;
import java.util.Arrays;

/**
 * The order in which contacts are solved, which is the same on any number of threads. The pairs of dynamic bodies are
 * coloured so that no two of a colour share a body, and each colour is a stage whose units may run at once. In the last
 * stage, a unit is all of one body's contacts with what cannot move, which so have the last word.
 */
final class Stages {
    /** The stage of the pairs that found no colour. It runs on one thread. */
    static final int CROWDED = Long.SIZE;

    static final int ANCHORED = CROWDED + 1;

    /** The first unit of each stage, and then the count of all. */
    final int[] firstUnits = new int[ANCHORED + 2];

    /** The first contact of each unit, and then the count of all. */
    final IntList firstContacts = new IntList();

    /** The same for watches. A unit that has one has no contact. */
    final IntList firstWatches = new IntList();

    /** For each unit, its pair, or in the last stage its body's place among the islands' members. */
    final IntList subjects = new IntList();

    private final Pairs pairs;
    private final Islands islands;
    private final IntList colours = new IntList();
    private final int[] next = new int[ANCHORED];
    private long[] taken = new long[0];

    Stages(Pairs pairs, Islands islands) {
        this.pairs = pairs;
        this.islands = islands;
    }

    int contactCount() {
        return firstContacts.get(firstContacts.size() - 1);
    }

    int watchCount() {
        return firstWatches.get(firstWatches.size() - 1);
    }

    void plan(int effort, int bodyLimit) {
        colour(effort, bodyLimit);
        for (int stage = 0; stage < ANCHORED; stage++) {
            firstUnits[stage + 1] = firstUnits[stage] + next[stage];
            next[stage] = firstUnits[stage];
        }
        subjects.fill(firstUnits[ANCHORED], 0);
        firstContacts.fill(firstUnits[ANCHORED] + 1, 0);
        firstWatches.fill(firstUnits[ANCHORED] + 1, 0);
        for (int i = 0; i < colours.size(); i++) {
            if (colours.get(i) >= 0) {
                int unit = next[colours.get(i)]++;
                int pair = islands.contacts.get(i);
                // With no branch, since about half are watched.
                int watched = (int) (-Double.doubleToRawLongBits(pairs.clearances.values[pair]) >>> 63);
                subjects.set(unit, pair);
                firstContacts.set(unit + 1, pairs.manifoldCount(pair) - watched);
                firstWatches.set(unit + 1, watched);
            }
        }
        for (int unit = 0; unit < subjects.size(); unit++) {
            firstContacts.set(unit + 1, firstContacts.get(unit + 1) + firstContacts.get(unit));
            firstWatches.set(unit + 1, firstWatches.get(unit + 1) + firstWatches.get(unit));
        }
        addAnchored(effort);
        firstUnits[ANCHORED + 1] = subjects.size();
    }

    private void colour(int effort, int bodyLimit) {
        if (taken.length < bodyLimit) {
            taken = new long[2 * bodyLimit];
        }
        for (int i = 0; i < islands.members.size(); i++) {
            taken[islands.members.get(i)] = 0;
        }
        Arrays.fill(next, 0);
        colours.fill(islands.contacts.size(), -1);
        for (int i = 0; i < islands.contacts.size(); i++) {
            int a = pairs.edges.a(islands.contacts.get(i));
            int b = pairs.edges.b(islands.contacts.get(i));
            if (islands.hasEffort(a, effort)) {
                long free = Long.lowestOneBit(~(taken[a] | taken[b]));
                taken[a] |= free;
                taken[b] |= free;
                colours.set(i, Long.numberOfTrailingZeros(free));
                next[colours.get(i)]++;
            }
        }
    }

    private void addAnchored(int effort) {
        for (int member = 0; member < islands.members.size(); member++) {
            int count = 0;
            for (int i = islands.firstAnchors.get(member); i < islands.firstAnchors.get(member + 1); i++) {
                count += pairs.manifoldCount(islands.anchors.get(i));
            }
            if (count > 0 && islands.hasEffort(islands.members.get(member), effort)) {
                subjects.add(member);
                firstContacts.add(contactCount() + count);
                firstWatches.add(watchCount());
            }
        }
    }
}
