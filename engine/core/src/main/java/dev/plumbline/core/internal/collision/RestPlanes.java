package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import java.util.Arrays;

/**
 * The planes on which a sweep rests as it starts, and along or away from which it moves. Whatever lies wholly behind one
 * of them cannot stop it, which carries it over the joins of triangles and of flush bodies.
 */
public final class RestPlanes {
    private double[] planes = new double[6 * 8];
    private int count;
    private int usable;
    private final V3 point = new V3();
    private final V3 normal = new V3();
    private final V3 scratch = new V3();

    public void clear() {
        count = 0;
        usable = 0;
    }

    /** Brings the planes found so far into use, so that a pass never depends on the order in which it finds them. */
    public boolean adopt() {
        usable = count;
        return count > 0;
    }

    /** Whether a sweep that is this deep in a surface, and sinks this much for each metre, only rests on it. */
    static boolean isRest(double depth, double sinking, double length) {
        return sinking <= Tolerances.REST_SLOPE && depth + Math.max(0, sinking) * length < Tolerances.REST_DEPTH;
    }

    /**
     * Adds each face of the current part on which the probe rests, and says whether there is one. A corner that dips into
     * a seam needs this: its shortest way out of either side is a slanted one, which does not show the floor.
     */
    boolean addFaces(Convex probe, Parts parts, double length) {
        Convex part = parts.part;
        boolean found = false;
        if (part.kind == Convex.TRIANGLE) {
            double offset = part.triangleNormal(normal, scratch).dot(part.vertices, 0);
            found = addFace(probe, parts, offset, length);
            part.triangleNormal(normal, scratch).negate();
            found |= addFace(probe, parts, -offset, length);
        } else if (part.kind == Convex.HULL) {
            double[] faces = part.faces().polytope.planes;
            for (int at = 0; at < faces.length; at += 4) {
                normal.load(faces, at);
                found |= addFace(probe, parts, faces[at + 3], length);
            }
        } else if (part.kind == Convex.BOX) {
            for (int face = 0; face < 6; face++) {
                double sign = face < 3 ? 1 : -1;
                normal.setAlong(face % 3, sign);
                found |= addFace(probe, parts, sign * normal.dot(part.half), length);
            }
        }
        return found;
    }

    /** Tries the plane with the current normal at this offset, in the part's frame. */
    private boolean addFace(Convex probe, Parts parts, double offset, double length) {
        double depth = offset
                + probe.radius
                - probe.supportAt(parts.probe, normal, -1, point).dot(normal);
        // A probe thinner than the allowed depth would otherwise rest on the far side of a thin wall.
        if (depth >= probe.innerRadius || !isRest(depth, -normal.dot(parts.direction), length)) {
            return false;
        }
        point.addScaled(normal, depth - probe.radius);
        add(parts.frame.toWorld(point), parts.frame.rotate(normal));
        return true;
    }

    void add(V3 onPlane, V3 unitNormal) {
        if (usable > 0) {
            return;
        }
        if (6 * count == planes.length) {
            planes = Arrays.copyOf(planes, 2 * planes.length);
        }
        onPlane.store(planes, 6 * count);
        unitNormal.store(planes, 6 * count++ + 3);
    }

    boolean cover(Parts parts) {
        for (int i = 0; i < usable; i++) {
            if (parts.isBehind(point.load(planes, 6 * i), normal.load(planes, 6 * i + 3), scratch)) {
                return true;
            }
        }
        return false;
    }
}
