package dev.plumbline.core.internal.ccd;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.BodySweep;
import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.NearWalk;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.state.IntList;

/**
 * The parts of a still shape that a travelling leaf may sink into. A part is cleared once some direction shows that the
 * leaf stays out of it for the whole tick, which is far cheaper than casting the leaf as it turns.
 */
final class SweepCandidates {
    /** For each, its leaf and its triangle's place. */
    private final IntList found = new IntList();

    private final Parts parts = new Parts();
    private final Gjk gjk = new Gjk();
    private final Convex hull = new Convex();
    private final Transform whole = new Transform();
    private final Transform around = new Transform();
    private final Transform worldStart = new Transform();
    private final Transform worldEnd = new Transform();
    private final Transform start = new Transform();
    private final Transform end = new Transform();
    private final Aabb way = new Aabb();
    private final Aabb box = new Aabb();
    private final V3 face = new V3();
    private final V3 axis = new V3();
    private final V3 scratch = new V3();

    /** How far it may sink, less what the curve of its way may add between the start and the end. */
    private double allowed;

    /** Whether the leaf is known to end beyond the contact margin of every part. */
    boolean endsClear;

    /** Of the triangles that came from a kept list, those that it is not known to end so far from. */
    int close;

    /** Finds the triangles. */
    final NearWalk near = parts.near;

    private boolean endsClearOfPart;

    int size() {
        return found.size() / 2;
    }

    int child(int index) {
        return found.get(2 * index);
    }

    int place(int index) {
        return found.get(2 * index + 1);
    }

    void find(Geometry a, int index, BodySweep ofA, Geometry b, Transform poseB, double inset) {
        found.clear();
        endsClear = true;
        close = 0;
        Convex leaf = (Convex) a.leaf(index);
        double sag = ofA.swing(a) * Math.min(2, ofA.turn.length() / 8);
        allowed = inset - sag;
        leaf.boundsAt(a.placeLeaf(index, ofA.at(0, whole), worldStart), way);
        way.include(leaf.boundsAt(a.placeLeaf(index, ofA.at(1, whole), worldEnd), box)
                        .grow(Tolerances.CONTACT_MARGIN))
                .grow(sag);
        around.position.set(way.min).add(way.max).scale(0.5);
        hull.bounds.setAround(
                scratch.zero(),
                way.max.x - around.position.x,
                way.max.y - around.position.y,
                way.max.z - around.position.z);
        hull.kind = Convex.BOX;
        parts.begin(b, poseB, hull, around, 0);
        int placed = Integer.MIN_VALUE;
        while (parts.next(0)) {
            if (parts.child != placed) {
                placed = parts.child;
                start.setRelative(parts.frame, worldStart);
                end.setRelative(parts.frame, worldEnd);
            }
            if (!(parts.isTriangle() && clearsTriangle(leaf)) && !clearsPart(leaf)) {
                found.add(Math.max(0, parts.child));
                found.add(parts.place);
                endsClearOfPart = false;
            }
            endsClear &= endsClearOfPart;
            close |= endsClearOfPart ? 0 : near.bit;
        }
    }

    private boolean clearsTriangle(Convex leaf) {
        double[] corners = parts.part.vertices;
        if (staysBeyond(leaf, parts.faceNormal(face), face.dot(corners, 0))) {
            return true;
        }
        for (int i = 0; i < 3; i++) {
            axis.setCross(axis.load(corners, i == 2 ? 0 : 3 * i + 3).sub(corners, 3 * i), face);
            double offset = axis.dot(corners, 3 * i);
            if (axis.dot(start.position) > offset
                    && staysBeyond(leaf, axis.scale(1 / axis.length()), axis.dot(corners, 3 * i))) {
                return true;
            }
        }
        return false;
    }

    private boolean clearsPart(Convex leaf) {
        gjk.separation(leaf, start, parts.part, Double.MAX_VALUE);
        return staysBeyond(leaf, gjk.normal, parts.part.extent(gjk.normal, scratch));
    }

    private boolean staysBeyond(Convex leaf, V3 normal, double offset) {
        double endGap = leaf.lowest(end, normal) - offset;
        if (endGap <= -allowed || leaf.lowest(start, normal) - offset <= -allowed) {
            return false;
        }
        endsClearOfPart = endGap > Tolerances.CONTACT_MARGIN + Tolerances.SWEEP;
        return true;
    }
}
