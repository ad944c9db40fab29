package dev.plumbline.core.internal.ccd;

import dev.plumbline.core.ContactFilter;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySweep;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Exemptions;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.BroadPhase;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.contact.ShapeContact;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Refs;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks the game's contact filters, on one thread and in one order, before each phase that could act on a contact. A pair
 * that is let pass becomes an exemption, which {@link PairFilter} then tells every phase and thread about.
 */
public final class ContactFilters {
    /** What a filter is being asked. */
    public static final class Question {
        public int body;
        public int other;
        public final V3 normal = new V3();
    }

    public final Question question = new Question();

    /** Puts the question to a filter. The world's front sets it. */
    public Predicate<ContactFilter> asking = filter -> true;

    private final Bodies bodies;
    private final Motion motion;
    private final Displacements displacements;
    private final Exemptions exemptions;
    private final Pairs pairs;
    private final PairFilter pairFilter;
    private final BroadPhase broad;
    /** They are left out of the hash, so that a game that loads a world and sets them again carries on bit for bit. */
    private final Refs<ContactFilter> filters;

    /** False if no body has a filter, which spares a tick all of this. */
    private boolean inUse;

    private @Nullable RuntimeException failure;

    private final ShapeContact shapes = new ShapeContact();
    private final TimeOfImpact firstTouch = new TimeOfImpact();
    private final BodyWalk walk = new BodyWalk();
    private final KeyedList candidates = new KeyedList();
    private final IntList fast = new IntList();
    private final BodySweep way = new BodySweep();
    private final BodySweep otherWay = new BodySweep();
    private final Aabb box = new Aabb();
    private final Aabb otherBox = new Aabb();
    private final Transform poseA = new Transform();
    private final Transform poseB = new Transform();
    private final Transform aInB = new Transform();
    private final V3 normal = new V3();
    private final V3 scratch = new V3();

    public ContactFilters(Dynamics dynamics, Pairs pairs, PairFilter pairFilter, BroadPhase broad) {
        bodies = dynamics.bodies();
        motion = dynamics.motion();
        displacements = dynamics.displacements();
        exemptions = bodies.exemptions;
        this.pairs = pairs;
        this.pairFilter = pairFilter;
        this.broad = broad;
        filters = bodies.table.gameRefs();
    }

    public @Nullable ContactFilter get(int body) {
        return filters.find(body);
    }

    public void set(int body, @Nullable ContactFilter filter) {
        filters.set(body, filter);
        inUse |= filter != null;
    }

    /** Call it once a state has been restored. */
    public void recount() {
        inUse = false;
        for (int body = 0; body < bodies.table.size() && !inUse; body++) {
            inUse = get(body) != null;
        }
    }

    /** Ends the exemptions of the pairs that have parted, and asks again about those that are near and clear. */
    public void reviewPassing() {
        Edges edges = exemptions.edges;
        for (int row = 0; row < edges.table.size(); row++) {
            int a = edges.a(row);
            int b = edges.b(row);
            if (exemptions.has(row, Exemptions.FILTERED) && (isActive(a) || isActive(b)) && !stillPasses(a, b)) {
                exemptions.remove(a, b, Exemptions.FILTERED);
                motion.markDirty(a, Motion.SEARCH | Motion.DISTURBED);
            }
        }
    }

    /** Asks about the dynamic bodies that a character could reach in its turn. */
    public void judgeAround(int character, double reach) {
        if (!inUse) {
            return;
        }
        candidates.clear();
        listNear(character, box.load(bodies.boxes.values, 6 * character).grow(reach));
        candidates.sort();
        for (int i = 0; i < candidates.size(); i++) {
            judgeIfNear(character, candidates.value(i), reach + Tolerances.CONTACT_MARGIN);
        }
    }

    /** Asks about the contacts that the solver is about to take up. */
    public void judgeContacts() {
        listPairs();
        for (int i = 0; i < candidates.size(); i++) {
            int pair = candidates.value(i);
            if (pairs.hasContacts(pair)) {
                deepestNormal(pair);
                judge(pairs.edges.a(pair), pairs.edges.b(pair));
            }
        }
    }

    /** Asks about what the solver's displacements would run into, before anything cuts them short. */
    public void judgeWays() {
        fast.clear();
        for (int i = 0; i < activeCount(); i++) {
            int body = active(i);
            if (body != Bodies.NONE) {
                displacements.travel(body, way);
                if (way.shift.length() + way.swing(bodies.shape(body)) > Tolerances.CONTACT_MARGIN / 2) {
                    fast.add(body);
                }
            }
        }
        for (int i = 0; i < fast.size(); i++) {
            judgeWay(fast.get(i));
        }
    }

    /** Asks about the pairs that have come near during the tick, before they raise an enter. */
    public void judgeArrivals() {
        listPairs();
        for (int i = 0; i < candidates.size(); i++) {
            int pair = candidates.value(i);
            if (!pairs.is(pair, Pairs.MET) && !pairs.hasContacts(pair)) {
                judgeIfNear(pairs.edges.a(pair), pairs.edges.b(pair), Tolerances.CONTACT_MARGIN);
            }
        }
    }

    /** Throws the first exception that a filter threw since the last call. */
    public void rethrow() {
        RuntimeException thrown = failure;
        failure = null;
        if (thrown != null) {
            throw thrown;
        }
    }

    private boolean stillPasses(int one, int other) {
        int a = solidOf(one, other);
        int b = one + other - a;
        if (bodies.shape(a).hasMesh() || !bodies.is(a, Bodies.PRESENT) || !bodies.is(b, Bodies.PRESENT)) {
            return false;
        }
        place(a, b);
        return shapes.overlaps(bodies.shape(a), aInB, bodies.shape(b))
                || (areNear(a, b, Tolerances.CONTACT_MARGIN) && !blocks(a, b));
    }

    private void judgeWay(int body) {
        displacements.travel(body, way).bounds(bodies.shape(body), box);
        candidates.clear();
        listNear(body, box);
        // The tree has a fast body only where it starts.
        for (int i = 0; i < fast.size() && get(body) != null; i++) {
            int other = fast.get(i);
            if (other != body
                    && displacements
                            .travel(other, otherWay)
                            .bounds(bodies.shape(other), otherBox)
                            .overlaps(box)) {
                candidates.add(bodies.order(other), other);
            }
        }
        candidates.sort();
        for (int i = 0; i < candidates.size(); i++) {
            int other = candidates.value(i);
            if ((i == 0 || other != candidates.value(i - 1)) && isJudged(body, other)) {
                judgeFirstTouch(body, other);
            }
        }
    }

    private void judgeFirstTouch(int one, int other) {
        int a = solidOf(one, other);
        int b = one + other - a;
        int pair = pairOf(a, b);
        if (pair != Pairs.NONE && pairs.hasContacts(pair)) {
            return;
        }
        displacements.travel(a, way);
        displacements.travel(b, otherWay);
        if (firstTouch.find(bodies.shape(a), way, bodies.shape(b), otherWay, TimeOfImpact.Rule.TOUCH)
                != TimeOfImpact.NEVER) {
            normal.set(firstTouch.normal);
            judge(a, b);
        }
    }

    private void listNear(int body, Aabb reach) {
        walk.begin(bodies, reach, bodies.layersSeenBy(body));
        for (int other = walk.next(0); other != BodyWalk.DONE; other = walk.next(0)) {
            if (other != body
                    && isJudged(body, other)
                    && reach.overlaps(otherBox.load(bodies.boxes.values, 6 * other))) {
                candidates.add(bodies.order(other), other);
            }
        }
    }

    /** Lists, in the order of their events, the pairs that a filter has a say in and that this tick visits. */
    private void listPairs() {
        candidates.clear();
        for (int i = 0; i < activeCount(); i++) {
            int body = active(i);
            int edge = body == Bodies.NONE ? Edges.NONE : pairs.edges.first(body);
            for (; edge != Edges.NONE; edge = pairs.edges.next(edge)) {
                int other = pairs.edges.other(edge);
                if ((Edges.side(edge) == 0 || !isActive(other)) && isJudged(body, other)) {
                    candidates.add(pairs.key(Edges.row(edge)), Edges.row(edge));
                }
            }
        }
        candidates.sort();
    }

    private int activeCount() {
        return inUse ? motion.awake.size() + motion.dirty.size() : 0;
    }

    /** The awake bodies and then the dirty ones, with {@link Bodies#NONE} for those that are both. */
    private int active(int index) {
        if (index < motion.awake.size()) {
            return motion.awake.get(index);
        }
        int body = motion.dirty.get(index - motion.awake.size());
        return motion.awake.contains(body) ? Bodies.NONE : body;
    }

    private boolean isActive(int body) {
        return motion.awake.contains(body) || motion.dirty.contains(body);
    }

    private boolean isJudged(int a, int b) {
        return (get(a) != null || get(b) != null)
                && (bodies.type(a) == Bodies.DYNAMIC || bodies.type(b) == Bodies.DYNAMIC)
                && pairFilter.kind(a, b) == Pairs.BLOCKING;
    }

    private int pairOf(int a, int b) {
        return bodies.type(a) == Bodies.DYNAMIC ? pairs.find(a, b) : pairs.find(b, a);
    }

    /** The one to take as A, which must hold no mesh. */
    private int solidOf(int one, int other) {
        return bodies.type(one) == Bodies.DYNAMIC || bodies.shape(other).hasMesh() ? one : other;
    }

    private void judgeIfNear(int one, int other, double margin) {
        int a = solidOf(one, other);
        int b = one + other - a;
        place(a, b);
        if (areNear(a, b, margin)) {
            judge(a, b);
        }
    }

    private void place(int a, int b) {
        aInB.setRelative(bodies.pose(b, poseB), bodies.pose(a, poseA));
    }

    /** For two that have been placed. It sets the normal if they are. */
    private boolean areNear(int a, int b, double margin) {
        if (shapes.find(bodies.shape(a), aInB, bodies.shape(b), margin, false) == Double.POSITIVE_INFINITY) {
            return false;
        }
        poseB.rotate(normal.set(shapes.deepestNormal()));
        return true;
    }

    private void deepestNormal(int pair) {
        place(pairs.edges.a(pair), pairs.edges.b(pair));
        Manifolds manifolds = pairs.manifolds;
        double least = Double.POSITIVE_INFINITY;
        for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = manifolds.next(m)) {
            double gap = manifolds.gap(m, aInB, scratch);
            if (gap < least) {
                least = gap;
                normal.load(manifolds.data.values, Manifolds.at(m) + Manifolds.NORMAL);
            }
        }
        poseB.rotate(normal);
    }

    private void judge(int a, int b) {
        if (!blocks(a, b)) {
            exemptions.add(a, b, Exemptions.FILTERED);
            int pair = pairOf(a, b);
            if (pair != Pairs.NONE) {
                broad.end(pair, ExitCause.FILTERED);
            }
        }
    }

    /** The normal points from B towards A. Two filters must both agree. */
    private boolean blocks(int a, int b) {
        return ask(a, b, -1) && ask(b, a, 1);
    }

    private boolean ask(int body, int other, double sign) {
        ContactFilter filter = get(body);
        if (filter == null) {
            return true;
        }
        question.body = body;
        question.other = other;
        question.normal.set(normal).scale(sign);
        bodies.locked = true;
        try {
            return asking.test(filter);
        } catch (RuntimeException thrown) {
            // Half a tick would leave the world in no state that it could go on from.
            failure = failure == null ? thrown : failure;
            return true;
        } finally {
            bodies.locked = false;
        }
    }
}
