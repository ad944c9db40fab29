package dev.plumbline.core.internal.ccd;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.BodySweep;
import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;

/**
 * When, in a tick, two travelling shapes first meet. The way is cut into pieces in which little turns, and in each the
 * leaves of A are cast in B's frame.
 */
public final class TimeOfImpact {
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

    /** After {@link #findStill}, whether they are known to end beyond the contact margin. */
    boolean endsClear;

    private final Parts parts = new Parts();
    final SweepCandidates suspects = new SweepCandidates();
    private final Gjk gjk = new Gjk();
    private final Convex shrunk = new Convex();
    private final Convex core = new Convex();
    private final Transform corePose = new Transform();
    private final Transform startA = new Transform();
    private final Transform endA = new Transform();
    private final Transform startB = new Transform();
    private final Transform endB = new Transform();
    private final Transform leafPose = new Transform();
    private final V3 chord = new V3();
    private final V3 centre = new V3();
    private final V3 face = new V3();
    private Rule rule = Rule.TOUCH;
    private double earliest;

    /** The share of the tick after which they meet, or {@link #NEVER}. A holds no mesh. */
    public double find(Geometry a, BodySweep ofA, Geometry b, BodySweep ofB, Rule newRule) {
        rule = newRule;
        earliest = NEVER;
        double swing = ofA.swing(a) + ofB.swing(b);
        double coarseness = rule == Rule.IMPACT ? Math.max(INSET, Math.min(a.innerRadius, b.innerRadius) / 2) : INSET;
        int pieces = (int) Math.max(1, Math.min(MAX_PIECES, Math.ceil(swing / coarseness)));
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

    /** The same for a B that stands still, by the rule {@link Rule#IMPACT_OR_SINKING}. */
    public double findStill(Geometry a, BodySweep ofA, Geometry b, Transform poseB) {
        rule = Rule.IMPACT_OR_SINKING;
        int pieces = (int) Math.max(1, Math.min(MAX_PIECES, Math.ceil(ofA.swing(a) / INSET)));
        double first = NEVER;
        endsClear = true;
        for (int index = 0; index < a.leafCount(); index++) {
            Convex leaf = (Convex) a.leaf(index);
            suspects.find(a, index, ofA, b, poseB, inset(leaf));
            endsClear &= suspects.endsClear;
            if (suspects.size() == 0) {
                continue;
            }
            shrunk.shrunk(leaf, inset(leaf));
            ofA.at(0, endA);
            for (int piece = 0; piece < pieces && piece < first * pieces; piece++) {
                startA.set(endA);
                ofA.at((piece + 1.0) / pieces, endA);
                earliest = first * pieces - piece;
                if (castSuspects(a, index, b, poseB)) {
                    first = (piece + earliest) / pieces;
                }
            }
        }
        return first == NEVER ? NEVER : Math.min(1, first);
    }

    /** Says whether that found an earlier meeting. */
    private boolean castSuspects(Geometry a, int index, Geometry b, Transform poseB) {
        Convex leaf = (Convex) a.leaf(index);
        a.placeLeaf(index, endA, leafPose).toWorld(chord.set(leaf.mass.centre));
        double length = chord.sub(a.placeLeaf(index, startA, leafPose).toWorld(centre.set(leaf.mass.centre)))
                .normalize();
        double before = earliest;
        for (int i = 0; i < suspects.size() && length > 0; i++) {
            if (i == 0 || suspects.child(i) != parts.child) {
                parts.select(b, poseB, suspects.child(i), suspects.place(i));
                parts.aim(leafPose, chord);
            } else {
                parts.selectTriangle(suspects.place(i));
            }
            if (!parts.isTriangle() || facesTriangle(leaf, shrunk, length)) {
                castPart(leaf, shrunk, length);
            }
        }
        return earliest < before;
    }

    private static double inset(Convex leaf) {
        return Math.min(INSET, leaf.innerRadius / 2);
    }

    private void castLeaf(Geometry a, int index, Geometry b) {
        Convex leaf = (Convex) a.leaf(index);
        startB.toWorld(endB.toLocal(a.placeLeaf(index, endA, leafPose).toWorld(chord.set(leaf.mass.centre))));
        chord.sub(a.placeLeaf(index, startA, leafPose).toWorld(centre.set(leaf.mass.centre)));
        double length = chord.normalize();
        if (length == 0) {
            return;
        }
        Convex probe = rule == Rule.TOUCH ? leaf : shrunk.shrunk(leaf, inset(leaf));
        parts.begin(b, startB, probe, leafPose, 0, chord);
        // The whole leaf touches sooner than the shrunken one, so the search must look a little past the best so far.
        double slack = Math.min(length, leaf.outerRadius);
        while (parts.next(Math.min(length, earliest * length + slack))) {
            if (rule == Rule.TOUCH) {
                double distance = gjk.cast(leaf, parts.probe, parts.part, parts.direction, length, 0);
                if (distance == Gjk.AT_START && earliest > 0) {
                    // Such a cast writes no normal, and the one left from before is no part of the state.
                    gjk.separation(leaf, parts.probe, parts.part, Double.MAX_VALUE);
                }
                if (distance != Gjk.MISS) {
                    offer(Math.max(0, distance) / length, gjk.normal, false);
                }
            } else if (!parts.isTriangle() || facesTriangle(leaf, probe, length)) {
                castPart(leaf, probe, length);
            }
        }
    }

    /** A mesh stops only what is in front of it, and its joins stop nothing. */
    private boolean facesTriangle(Convex leaf, Convex probe, double length) {
        double offset = parts.faceNormal(face).dot(parts.part.vertices, 0);
        double climb = face.dot(parts.direction) * length;
        return probe.lowest(parts.probe, face) + Math.min(0, climb) <= offset + Tolerances.SWEEP
                && parts.probe.toWorld(centre.set(leaf.mass.centre)).dot(face) >= offset
                && (parts.activeEdges() != 0 || climb < 0);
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
            } else if (!parts.isTriangle()) {
                castCore(leaf, length);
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

    /** Casts a small sphere at the leaf's centre. A long body that has pierced a thin wall is separated sideways, which would not stop it. */
    private void castCore(Convex leaf, double length) {
        core.shaped(Convex.SPHERE, 0, 0, 0, leaf.innerRadius / 4);
        parts.probe.toWorld(corePose.position.set(leaf.mass.centre));
        double distance = gjk.cast(core, corePose, parts.part, parts.direction, length, 0);
        if (distance == Gjk.AT_START) {
            gjk.separation(core, corePose, parts.part, Double.MAX_VALUE);
        }
        if (distance != Gjk.MISS && gjk.normal.dot(parts.direction) * length < -Tolerances.SWEEP) {
            offer(Math.max(0, distance) / length, gjk.normal, true);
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
