package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.MoveHistory;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import java.util.Objects;

/**
 * The bodies and characters whose poses the last tick changed, with the moves that the game made before it. It is a view
 * that each tick fills again, and a restore empties. One thread at a time may use it.
 */
public final class MovedBodies {
    private final Space space;
    private final MoveHistory history;
    private final V3 from = new V3();
    private final V3 way = new V3();
    private final Q4 before = new Q4();
    private final Q4 after = new Q4();

    MovedBodies(Space space) {
        this.space = space;
        history = space.bodies.history;
    }

    public int size() {
        return history.last().size;
    }

    public BodyId body(int index) {
        return history.last().ids[Objects.checkIndex(index, size())];
    }

    /** Where it was when the tick before ended. */
    public Pose previousPose(int index) {
        loadPrevious(index);
        return new Pose(from.toVec3(), before.toQuat());
    }

    /** Whether it jumped, and so was never in between. */
    public boolean wasTeleported(int index) {
        return history.last().teleported[Objects.checkIndex(index, size())];
    }

    /**
     * Writes a pose for drawing between ticks, as {@link Space#readPose} does: the previous one at a share of 0, and the
     * present one at 1. A body that was teleported always has its present one. It allocates nothing.
     */
    public void readPose(int index, double share, double[] to, int at) {
        Require.between("share", share, 0, 1);
        space.readPose(body(index), to, at);
        if (share < 1 && !wasTeleported(index)) {
            loadPrevious(index);
            from.addScaled(way.load(to, at).sub(from), share).store(to, at);
            after.load(to, at + 3).turnFrom(before, way).scale(share);
            before.turn(way.x, way.y, way.z).store(to, at + 3);
        }
    }

    private void loadPrevious(int index) {
        int at = Bodies.POSE * Objects.checkIndex(index, size());
        from.load(history.last().poses, at);
        before.load(history.last().poses, at + 3);
    }
}
