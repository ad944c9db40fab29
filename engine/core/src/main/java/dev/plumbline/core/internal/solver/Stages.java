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

    /** The same for deferred contacts. A unit that has one has no constraint yet. */
    final IntList firstDeferred = new IntList();

    /** For each unit, its pair, or in the last stage its body's place among the islands' members. */
    final IntList subjects = new IntList();

    private final Pairs pairs;
    private final Islands islands;
    private final IslandSets sets;
    private final IntList colours = new IntList();
    private final int[] next = new int[ANCHORED];
    private long[] taken = new long[0];

    Stages(Pairs pairs, Islands islands, IslandSets sets) {
        this.sets = sets;
        this.pairs = pairs;
        this.islands = islands;
    }

    int contactCount() {
        return firstContacts.get(firstContacts.size() - 1);
    }

    int deferredCount() {
        return firstDeferred.get(firstDeferred.size() - 1);
    }

    /** The next stage that may have units. Most of the colours have none. */
    int after(int stage) {
        return stage < ANCHORED && firstUnits[stage + 1] == firstUnits[ANCHORED] ? ANCHORED : stage + 1;
    }

    void plan(int set, int bodyLimit) {
        colour(set, bodyLimit);
        for (int stage = 0; stage < ANCHORED; stage++) {
            firstUnits[stage + 1] = firstUnits[stage] + next[stage];
            next[stage] = firstUnits[stage];
        }
        subjects.fill(firstUnits[ANCHORED], 0);
        firstContacts.fill(firstUnits[ANCHORED] + 1, 0);
        firstDeferred.fill(firstUnits[ANCHORED] + 1, 0);
        for (int i = 0; i < colours.size(); i++) {
            int unit = next[colours.get(i)]++;
            int pair = sets.contacts.get(set, i);
            // With no branch, since about half are deferred.
            int deferred = (int) (-Double.doubleToRawLongBits(pairs.clearances.values[pair]) >>> 63);
            subjects.set(unit, pair);
            firstContacts.set(unit + 1, pairs.manifoldCount(pair) - deferred);
            firstDeferred.set(unit + 1, deferred);
        }
        for (int unit = 0; unit < subjects.size(); unit++) {
            firstContacts.set(unit + 1, firstContacts.get(unit + 1) + firstContacts.get(unit));
            firstDeferred.set(unit + 1, firstDeferred.get(unit + 1) + firstDeferred.get(unit));
        }
        addAnchored(set);
        firstUnits[ANCHORED + 1] = subjects.size();
    }

    private void colour(int set, int bodyLimit) {
        if (taken.length < bodyLimit) {
            taken = new long[2 * bodyLimit];
        }
        for (int i = 0; i < sets.members.size(set); i++) {
            taken[islands.members.get(sets.members.get(set, i))] = 0;
        }
        Arrays.fill(next, 0);
        colours.resize(sets.contacts.size(set));
        for (int i = 0; i < colours.size(); i++) {
            int pair = sets.contacts.get(set, i);
            int a = pairs.edges.a(pair);
            int b = pairs.edges.b(pair);
            long free = Long.lowestOneBit(~(taken[a] | taken[b]));
            taken[a] |= free;
            taken[b] |= free;
            colours.set(i, Long.numberOfTrailingZeros(free));
            next[colours.get(i)]++;
        }
    }

    private void addAnchored(int set) {
        for (int index = 0; index < sets.members.size(set); index++) {
            int member = sets.members.get(set, index);
            int count = 0;
            for (int i = islands.firstAnchors.get(member); i < islands.firstAnchors.get(member + 1); i++) {
                count += pairs.manifoldCount(islands.anchors.get(i));
            }
            if (count > 0) {
                subjects.add(member);
                firstContacts.add(contactCount() + count);
                firstDeferred.add(deferredCount());
            }
        }
    }
}
