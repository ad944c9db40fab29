package dev.plumbline.core.internal.move;

import dev.plumbline.core.BlockedMove;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.collision.Impact;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** What went wrong in a tick's moves: the sweeps that were blocked, and warnings. */
public final class TickLog {
    private static final int FRACTION = 0;
    private static final int POINT = 1;
    private static final int NORMAL = 4;
    private static final int STRIDE = 7;

    private final Bodies bodies;
    private final Table blocked;
    private final Refs<BodyId> moved;
    private final Refs<BodyId> blockers;
    private final Doubles numbers;
    private final Table warned;
    private final Refs<String> warnings;
    private final Ints closed;

    public TickLog(Bodies bodies) {
        this.bodies = bodies;
        blocked = bodies.state.table();
        moved = blocked.refs();
        blockers = blocked.refs();
        numbers = blocked.doubles(STRIDE);
        warned = bodies.state.table();
        warnings = warned.refs();
        closed = bodies.state.singleRow().ints(1);
    }

    /** Forgets the last tick, if nothing has yet been done towards the next. */
    public void open() {
        if (closed.values[0] != 0) {
            closed.values[0] = 0;
            blocked.truncate(0);
            warned.truncate(0);
        }
    }

    public void close() {
        closed.values[0] = 1;
    }

    public void addBlocked(int body, Impact hit, double fraction) {
        int row = blocked.add();
        moved.set(row, bodies.ids.get(body));
        blockers.set(row, bodies.ids.get(hit.body));
        numbers.values[STRIDE * row + FRACTION] = fraction;
        hit.point.store(numbers.values, STRIDE * row + POINT);
        hit.normal.store(numbers.values, STRIDE * row + NORMAL);
    }

    public void warn(String text) {
        warnings.set(warned.add(), text);
    }

    public List<BlockedMove> blockedMoves() {
        List<BlockedMove> all = new ArrayList<>();
        V3 v = new V3();
        for (int row = 0; row < blocked.size(); row++) {
            all.add(new BlockedMove(
                    moved.get(row),
                    blockers.get(row),
                    numbers.values[STRIDE * row + FRACTION],
                    v.load(numbers.values, STRIDE * row + POINT).toVec3(),
                    v.load(numbers.values, STRIDE * row + NORMAL).toVec3()));
        }
        return Collections.unmodifiableList(all);
    }

    public List<String> warnings() {
        return IntStream.range(0, warned.size()).mapToObj(warnings::get).toList();
    }
}
