package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.Ints;
import java.util.Arrays;
import java.util.BitSet;

/** Which body rides on which, and where each child is in its parent's frame. */
public final class Hierarchy {
    /** A row joins a child, as its first end, to its parent. */
    private final Edges edges;

    private final Doubles offsets;
    /** Each child's row plus one, or zero. */
    private final Ints rows;

    private final Bodies bodies;
    private final V3 origin = new V3();
    private final V3 offset = new V3();
    private final Q4 frame = new Q4();
    private final Q4 turn = new Q4();

    public Hierarchy(Bodies bodies) {
        this.bodies = bodies;
        edges = new Edges(bodies.state, bodies.table);
        offsets = edges.table.doubles(Bodies.POSE);
        rows = bodies.table.ints(1);
    }

    /** False only while no body has had a parent, which lets a tick skip its search for children. */
    public boolean isUsed() {
        return edges.table.size() > 0;
    }

    /** The parent, or {@link Bodies#NONE}. */
    public int parent(int body) {
        return rows.values[body] == 0 ? Bodies.NONE : edges.b(rows.values[body] - 1);
    }

    /** Whether one is the parent of the other. */
    public boolean relates(int a, int b) {
        return isUsed() && (parent(a) == b || parent(b) == a);
    }

    /** Whether the body is a parent or a child. */
    public boolean has(int body) {
        return edges.first(body) != Edges.NONE;
    }

    public void addChildren(int body, IntList to) {
        for (int edge = edges.first(body); edge != Edges.NONE; edge = edges.next(edge)) {
            if (Edges.side(edge) == 1) {
                to.add(edges.other(edge));
            }
        }
    }

    /** Fills a list with the body's children, theirs and so on. Each comes after its parent. */
    public IntList descendants(int body, IntList out) {
        out.clear();
        addChildren(body, out);
        for (int i = 0; i < out.size(); i++) {
            addChildren(out.get(i), out);
        }
        return out;
    }

    /** Makes a body ride on another from where the two are now. */
    public void attach(int child, int parent) {
        detach(child);
        rows.values[child] = edges.add(child, parent) + 1;
        keepOffset(child);
    }

    /** The same, at a pose in the parent's frame. */
    public void attach(int child, int parent, double[] pose) {
        attach(child, parent);
        System.arraycopy(pose, 0, offsets.values, Bodies.POSE * (rows.values[child] - 1), Bodies.POSE);
    }

    /** A copy of a child's pose in its parent's frame. */
    public double[] offset(int child) {
        return Arrays.copyOfRange(
                offsets.values, Bodies.POSE * (rows.values[child] - 1), Bodies.POSE * rows.values[child]);
    }

    /** Whether, in a state from outside, each child has its own row and is reached from a body with no parent. */
    public boolean isSound() {
        BitSet used = edges.table.usedRows();
        int children = 0;
        for (int body = 0; body < bodies.table.size(); body++) {
            int row = rows.values[body] - 1;
            if (row != Edges.NONE && (!used.get(row) || edges.a(row) != body || edges.b(row) == Edges.NONE)) {
                return false;
            }
            children += row == Edges.NONE ? 0 : 1;
        }
        if (children != used.cardinality()) {
            return false;
        }
        IntList family = new IntList();
        for (int body = 0; body < bodies.table.size(); body++) {
            children -= bodies.is(body, Bodies.LIVE) && parent(body) == Bodies.NONE
                    ? descendants(body, family).size()
                    : 0;
        }
        return children == 0;
    }

    public void detach(int child) {
        if (rows.values[child] != 0) {
            edges.remove(rows.values[child] - 1);
            rows.values[child] = 0;
        }
    }

    /** Takes where a child is now as its place on its parent. It does nothing to any other body. */
    public void keepOffset(int child) {
        int parent = parent(child);
        if (parent != Bodies.NONE) {
            int at = Bodies.POSE * (rows.values[child] - 1);
            bodies.rotation(parent, frame).invert();
            frame.rotate(bodies.position(child, offset).sub(bodies.position(parent, origin)))
                    .store(offsets.values, at);
            turn.setProduct(frame, bodies.rotation(child, turn)).store(offsets.values, at + 3);
        }
    }

    /** Writes the pose that a child's parent now gives it. */
    public void carriedPose(int child, V3 position, Q4 rotation) {
        int at = Bodies.POSE * (rows.values[child] - 1);
        bodies.rotation(parent(child), frame);
        frame.rotate(position.load(offsets.values, at)).add(bodies.position(parent(child), origin));
        rotation.setProduct(frame, turn.load(offsets.values, at + 3)).normalize();
    }
}
