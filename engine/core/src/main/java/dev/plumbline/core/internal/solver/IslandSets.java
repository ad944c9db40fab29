package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Presses;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.state.Buckets;
import dev.plumbline.core.internal.state.IntList;

/**
 * Deals the islands into sets that are solved apart. No island changes another's result, so the dealing decides no bits.
 *
 * <p>There is one set for each substep level, whose passes all threads share. Small islands that only contacts hold go into
 * bundles instead. One thread takes a bundle through its whole tick, so its constraints stay in that thread's cache, and
 * no thread waits for another between passes.
 */
final class IslandSets {
    /** The sets before this one are those of the substep levels. */
    static final int FIRST_BUNDLE = Substeps.MAX_LEVEL + 1;

    /** A bundle is closed once it has this many bodies. */
    private static final int BUNDLE = 48;

    /** A larger island has enough contacts in each colour to share between threads. */
    private static final int LARGEST_BUNDLED = 128;

    private static final int UNDEALT = -1;

    /** Each set's places among the islands' members. */
    final Buckets members = new Buckets();

    /** Each set's pairs of dynamic bodies, in their order. */
    final Buckets contacts = new Buckets();

    private final Islands islands;
    private final Pairs pairs;
    private final Joints joints;
    private final Presses presses;
    private final Bodies bodies;
    /** By body. That of an island's root is known first. */
    private final IntList sets = new IntList();

    private int count;
    private int inLastBundle;

    IslandSets(Dynamics dynamics, Joints joints, Pairs pairs, Islands islands) {
        bodies = dynamics.bodies();
        presses = dynamics.presses();
        this.joints = joints;
        this.pairs = pairs;
        this.islands = islands;
    }

    static boolean hasExtraSubsteps(int set) {
        return set > 0 && set < FIRST_BUNDLE;
    }

    int bundleCount() {
        return count - FIRST_BUNDLE;
    }

    void deal() {
        count = FIRST_BUNDLE;
        inLastBundle = BUNDLE;
        sets.resize(bodies.table.size());
        for (int i = 0; i < islands.members.size(); i++) {
            sets.set(islands.members.get(i), UNDEALT);
        }
        for (int i = 0; i < islands.awakeJoints.size(); i++) {
            keepFromBundles(islands.root(joints.edges, islands.awakeJoints.value(i)));
        }
        for (int i = 0; i < presses.size(); i++) {
            keepFromBundles(islands.root(presses.get(i).body));
        }
        for (int i = 0; i < islands.members.size(); i++) {
            int body = islands.members.get(i);
            sets.set(body, setOf(islands.root(body)));
            members.add(sets.get(body), i);
        }
        for (int i = 0; i < islands.contacts.size(); i++) {
            int pair = islands.contacts.get(i);
            contacts.add(sets.get(pairs.edges.a(pair)), pair);
        }
        members.sort(count);
        contacts.sort(count);
    }

    private void keepFromBundles(int root) {
        sets.set(root, islands.substepLevel(root));
    }

    private int setOf(int root) {
        if (sets.get(root) != UNDEALT) {
            return sets.get(root);
        }
        if (islands.members.size() <= BUNDLE
                || islands.substepLevel(root) > 0
                || islands.size(root) > LARGEST_BUNDLED) {
            keepFromBundles(root);
        } else {
            if (inLastBundle >= BUNDLE) {
                inLastBundle = 0;
                count++;
            }
            inLastBundle += islands.size(root);
            sets.set(root, count - 1);
        }
        return sets.get(root);
    }
}
