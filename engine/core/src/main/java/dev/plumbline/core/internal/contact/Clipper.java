package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import java.util.Arrays;

/**
 * Turns a contact normal into contact points: the features that two convex shapes show each other are laid over one
 * another along the normal, and the corners of what they share are kept. All is in B's frame.
 */
final class Clipper {
    /** A face that looks along the normal by less than this cosine measures no gap worth having. */
    private static final double FACING = 0.1;
    /** Segments at less than this sine lie along each other. */
    private static final double PARALLEL = 0.05;

    /** For each point, where it is on A and the gap from B along the normal. */
    double[] found = new double[4 * 16];

    int count;
    double deepest;

    private final Feature ofA = new Feature();
    private final Feature ofB = new Feature();
    private Feature spare = new Feature();
    private Feature clipped = new Feature();
    private final V3 side = new V3();
    private final V3 from = new V3();
    private final V3 to = new V3();

    void clear() {
        count = 0;
        deepest = Double.MAX_VALUE;
    }

    /** Keeps the points whose gap is from {@code least} to {@code margin}. The normal is from B towards A. */
    void clip(Convex a, Transform aInB, Convex b, V3 normal, double least, double margin) {
        clear();
        ofA.set(a, aInB.unrotate(side.set(normal).negate()));
        ofA.place(aInB);
        ofB.set(b, normal);
        double facingA = ofA.count > 2 ? -ofA.normal.dot(normal) : 0;
        double facingB = ofB.count > 2 ? ofB.normal.dot(normal) : 0;
        if (Math.max(facingA, facingB) > FACING) {
            boolean onB = facingB >= facingA - 1e-6;
            clipToFace(onB ? ofB : ofA, onB ? ofA : ofB, normal, onB ? 1 : -1);
            measure(onB ? ofB : ofA, normal, onB, least, margin);
        } else if (ofA.count == 2 && ofB.count == 2 && clipToSegment()) {
            measure(ofB, normal, true, least, margin);
        }
    }

    void add(V3 onA, double gap) {
        if (4 * count == found.length) {
            found = Arrays.copyOf(found, 2 * found.length);
        }
        onA.store(found, 4 * count);
        found[4 * count++ + 3] = gap;
        deepest = Math.min(deepest, gap);
    }

    private void clipToFace(Feature face, Feature incident, V3 normal, double sign) {
        start(incident);
        for (int i = 0; i < face.count && clipped.count > 0; i++) {
            side.load(face.points, i + 1 == face.count ? 0 : 3 * i + 3).sub(face.points, 3 * i);
            side.setCross(side, normal).scale(sign);
            cut(side.dot(face.points, 3 * i));
        }
    }

    private boolean clipToSegment() {
        if (from.load(ofA.points, 3).sub(ofA.points, 0).normalize() == 0
                || side.load(ofB.points, 3).sub(ofB.points, 0).normalize() == 0
                || from.setCross(from, side).length() > PARALLEL) {
            return false;
        }
        start(ofA);
        cut(side.dot(ofB.points, 3));
        cut(side.negate().dot(ofB.points, 0));
        // The gap is then measured from a plane that holds B's segment.
        ofB.normal.flatten(side).normalize();
        return Math.abs(ofB.normal.dot(ofA.normal)) > FACING;
    }

    private void start(Feature incident) {
        clipped.count = 0;
        for (int i = 0; i < incident.count; i++) {
            clipped.add(from.load(incident.points, 3 * i));
        }
    }

    /** Keeps what lies behind the plane with the normal {@link #side} (Sutherland and Hodgman). */
    private void cut(double offset) {
        Feature in = clipped;
        clipped = spare;
        spare = in;
        clipped.count = 0;
        for (int i = 0; i < in.count; i++) {
            double here = from.load(in.points, 3 * i).dot(side) - offset;
            if (here <= 0) {
                clipped.add(from);
            }
            if (in.count > 2 || i + 1 < in.count) {
                double there =
                        to.load(in.points, i + 1 == in.count ? 0 : 3 * i + 3).dot(side) - offset;
                if ((here < 0 && there > 0) || (here > 0 && there < 0)) {
                    clipped.add(to.sub(from).scale(here / (here - there)).add(from));
                }
            }
        }
    }

    private void measure(Feature face, V3 normal, boolean faceIsOnB, double least, double margin) {
        double offset = face.normal.dot(face.points, 0);
        double facing = Math.abs(face.normal.dot(normal));
        for (int i = 0; i < clipped.count; i++) {
            double gap = (from.load(clipped.points, 3 * i).dot(face.normal) - offset) / facing;
            if (gap <= margin && gap >= least) {
                add(faceIsOnB ? from : from.addScaled(normal, gap), gap);
            }
        }
    }
}
