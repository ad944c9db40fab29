package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.collision.Impact;
import dev.plumbline.core.internal.query.QueryRunner;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query, and the scratch for finding it. It grows to what it needs and then allocates nothing. Each
 * thread needs its own.
 */
public final class Hits {
    static final int DEFAULT_TOUCHES = 64;

    private final QueryRunner search = new QueryRunner();
    private final Hit block = new Hit();
    private final CallbackJudge judge = new CallbackJudge();
    private Hit[] touches = new Hit[0];
    private int touchCount;
    private boolean blocked;
    private boolean inUse;

    /** What the last search for any block asked, until its nearest block has been sought. */
    private @Nullable Bodies askedOf;

    private @Nullable Query asked;
    private int askedEdits;
    private boolean unsought;

    /** One that keeps up to 64 touches. */
    public Hits() {
        this(DEFAULT_TOUCHES);
    }

    public Hits(int maxTouches) {
        setMaxTouches(maxTouches);
    }

    public void setMaxTouches(int maxTouches) {
        if (maxTouches < 0) {
            throw Require.refusal("maxTouches", "at least 0", maxTouches);
        }
        search.maxTouches = maxTouches;
    }

    public boolean isBlocked() {
        return blocked;
    }

    /**
     * The nearest blocking hit. It is an error to ask unless {@link #isBlocked}. After {@link Space#any} it is sought by
     * this call, so make it before the query or the world changes. Later it is still a block, but maybe not that one.
     */
    public Hit block() {
        if (!blocked) {
            throw new IllegalStateException("nothing blocked the query");
        }
        if (unsought) {
            seekNearest(Objects.requireNonNull(askedOf), Objects.requireNonNull(asked));
        }
        return block;
    }

    /** Which of several blocks ends a search for any depends on the tree, and a game must not come to depend on that. */
    private void seekNearest(Bodies bodies, Query query) {
        unsought = false;
        if (query.probe.edits == askedEdits) {
            fill(bodies, query, QueryRunner.Goal.NEAREST);
            blocked = true;
        }
    }

    public int touchCount() {
        return touchCount;
    }

    /** One for each body, nearest first, and ties in the order that the bodies were added. */
    public Hit touch(int index) {
        return touches[Objects.checkIndex(index, touchCount)];
    }

    /** Whether there were more touches than it keeps. The nearest are here, and the block is still right. */
    public boolean overflow() {
        return search.touches.overflow();
    }

    int maxTouches() {
        return search.maxTouches;
    }

    boolean fill(Bodies bodies, Query query, QueryRunner.Goal goal) {
        Require.given("query", query);
        if (inUse) {
            throw new IllegalStateException("hits is being filled: a callback or another thread needs its own");
        }
        blocked = unsought = false;
        touchCount = 0;
        search.judge = null;
        if (query.callback != null) {
            judge.bodies = bodies;
            judge.query = query;
            search.judge = judge;
        }
        boolean found;
        inUse = true;
        try {
            found = search.run(bodies, query.probe, query.filter, goal);
        } finally {
            inUse = false;
        }
        if (found && goal == QueryRunner.Goal.ANY) {
            remember(bodies, query);
        }
        if (found) {
            blocked = true;
            block.show(bodies, search.block, query.probe.distance);
        }
        showTouches(bodies, query.probe.distance);
        return found;
    }

    @SuppressWarnings("ReferenceEquality") // Storing the same object again would cost the collector's barrier.
    private void remember(Bodies bodies, Query query) {
        if (askedOf != bodies || asked != query) {
            askedOf = bodies;
            asked = query;
        }
        askedEdits = query.probe.edits;
        unsought = true;
    }

    private void showTouches(Bodies bodies, double length) {
        touchCount = search.touches.size();
        if (touchCount > touches.length) {
            int known = touches.length;
            touches = Arrays.copyOf(touches, 2 * touchCount);
            for (int i = known; i < touches.length; i++) {
                touches[i] = new Hit();
            }
        }
        for (int i = 0; i < touchCount; i++) {
            touches[i].show(bodies, search.touches.get(i), length);
        }
    }

    private static final class CallbackJudge implements QueryRunner.Judge {
        private final Hit candidate = new Hit();
        private @Nullable Bodies bodies;
        private @Nullable Query query;

        @Override
        public Response judge(Impact impact, Response proposed) {
            Query asked = Objects.requireNonNull(query);
            candidate.show(Objects.requireNonNull(bodies), impact, asked.probe.distance);
            return Require.given(
                    "the callback's answer",
                    Objects.requireNonNull(asked.callback).respond(candidate, proposed));
        }
    }
}
