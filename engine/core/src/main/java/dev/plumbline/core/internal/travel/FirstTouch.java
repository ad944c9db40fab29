package dev.plumbline.core.internal.travel;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Pose;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;

/**
 * When, in a tick, two travelling shapes first meet. The way is cut into pieces in which little turns, and in each the
 * leaves of A are cast in B's frame.
 */
public final class FirstTouch {
    public static final double NEVER = Double.POSITIVE_INFINITY;
    /** A contact may sink this far before it counts, so that what slides or rolls on a surface is left alone. */
    public static final double INSET = 0.01;

    private static final int MAX_PIECES = 32;
    /** Shapes this close at the start already have a contact, which the solver has seen. */
    private static final double KNOWN = 1e-3;

    /** What counts as meeting. */
    public enum Rule {
        /** Any touch, on either side of a mesh. */
        TOUCH,
        /** Sinking in from outside. */
        IMPACT,
        /** That, or sinking further from inside. */
        IMPACT_OR_SINKING
    }

    /** From B towards A. */
    public final V3 normal = new V3();
    /** Whether they were in contact from the start. */
    public boolean leaning;

    private final Parts parts = new Parts();
    private final Gjk gjk = new Gjk();
    private final Convex shrunk = new Convex();
    private final Pose startA = new Pose();
    private final Pose endA = new Pose();
    private final Pose startB = new Pose();
    private final Pose endB = new Pose();
    private final Pose leafPose = new Pose();
    private final V3 chord = new V3();
    private final V3 centre = new V3();
    private final V3 face = new V3();
    private Rule rule = Rule.TOUCH;
    private double earliest;

    /** The share of the tick after which they meet, or {@link #NEVER}. A holds no mesh. */
    public double find(Geometry a, Travel ofA, Geometry b, Travel ofB, Rule newRule) {
        rule = newRule;
        earliest = NEVER;
        double swing = ofA.swing(a) + ofB.swing(b);
        int pieces = (int) Math.max(1, Math.min(MAX_PIECES, Math.ceil(swing / INSET)));
        ofA.at(0, endA);
        ofB.at(0, endB);
        for (int piece = 0; piece < pieces && earliest == NEVER; piece++) {
            startA.set(endA);
            startB.set(endB);
            ofA.at((piece + 1.0) / pieces, endA);
            ofB.at((piece + 1.0) / pieces, endB);
            for (int leaf = 0; leaf < a.leafCount(); leaf++) {
                castLeaf(a, leaf, b);
            }
            if (earliest != NEVER) {
                return Math.min(1, (piece + earliest) / pieces);
            }
        }
        return NEVER;
    }

    private void castLeaf(Geometry a, int index, Geometry b) {
        Convex leaf = (Convex) a.leaf(index);
        startB.toWorld(endB.toLocal(a.placeLeaf(index, endA, leafPose).toWorld(chord.set(leaf.mass.centre))));
        chord.sub(a.placeLeaf(index, startA, leafPose).toWorld(centre.set(leaf.mass.centre)));
        double length = chord.normalize();
        if (length == 0) {
            return;
        }
        Convex probe = rule == Rule.TOUCH ? leaf : shrunk.shrunk(leaf, Math.min(INSET, leaf.innerRadius / 2));
        parts.begin(b, startB, probe, leafPose, 0, chord);
        // The whole leaf touches sooner than the shrunken one, so the search must look a little past the best so far.
        double slack = Math.min(length, leaf.outerRadius);
        while (parts.next(Math.min(length, earliest * length + slack))) {
            if (rule == Rule.TOUCH) {
                double distance = gjk.cast(leaf, parts.probe, parts.part, parts.direction, length, 0);
                if (distance != Gjk.MISS) {
                    offer(Math.max(0, distance) / length, gjk.normal, false);
                }
            } else if (!parts.isTriangle() || facesTriangle(leaf)) {
                castPart(leaf, probe, length);
            }
        }
    }

    /** A mesh stops only what is in front of it, and its joins stop nothing. */
    private boolean facesTriangle(Convex leaf) {
        parts.part.triangleNormal(face, centre);
        return parts.probe
                                .toWorld(centre.set(leaf.mass.centre))
                                .sub(parts.part.vertices, 0)
                                .dot(face)
                        >= 0
                && (parts.activeEdges() != 0 || face.dot(parts.direction) < 0);
    }

    private void castPart(Convex leaf, Convex probe, double length) {
        double sunk = gjk.cast(probe, parts.probe, parts.part, parts.direction, length, 0);
        if (sunk == Gjk.MISS || (sunk == Gjk.AT_START && rule == Rule.IMPACT)) {
            return;
        }
        if (sunk == Gjk.AT_START) {
            if (!parts.isTriangle()) {
                gjk.separation(probe, parts.probe, parts.part, Double.MAX_VALUE);
                face.set(gjk.normal);
            }
            if (face.dot(parts.direction) * length < -Tolerances.SWEEP) {
                offer(0, face, true);
            }
            return;
        }
        face.set(gjk.normal);
        double touch = gjk.cast(leaf, parts.probe, parts.part, parts.direction, length, KNOWN);
        if (touch >= 0) {
            offer(touch / length, gjk.normal, false);
        } else {
            offer(sunk / length, face, true);
        }
    }

    private void offer(double share, V3 localNormal, boolean wasLeaning) {
        if (share < earliest) {
            earliest = share;
            leaning = wasLeaning;
            parts.frame.rotate(normal.set(localNormal));
        }
    }
}
