package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** The normal and points with which a convex shape meets a convex part or a triangle, in that part's frame. */
final class ConvexContact {
    /** The cosine of one degree: a normal this close to a triangle's own is a contact with its face. */
    private static final double FACE = 0.99985;
    /** Clipped points must come this close to the true gap, or the nearest point is added to them. */
    private static final double AGREEMENT = 5e-4;
    /** Deeper than this, a corner behind a triangle may have gone around its edge. */
    private static final double SHALLOW = 0.02;

    private static final double ANY_DEPTH = -Double.MAX_VALUE;

    /** From the part towards the shape. */
    final V3 normal = new V3();

    final Clipper points = new Clipper();

    private final Gjk gjk = new Gjk();
    private final BoxAxes boxes = new BoxAxes();
    private final V3 face = new V3();
    private final V3 u = new V3();
    private final V3 v = new V3();

    /** Says whether they are within the margin. */
    boolean find(Convex a, Parts parts, double margin, boolean bothSides) {
        points.clear();
        if (parts.isTriangle()) {
            meetTriangle(a, parts, margin, bothSides);
        } else if (a.kind != Convex.BOX || parts.part.kind != Convex.BOX || !meetBox(a, parts, margin)) {
            points.clear();
            double gap = gjk.separation(a, parts.probe, parts.part, margin);
            normal.set(gjk.normal);
            if (gap <= margin) {
                clipAlongSearch(a, parts, gap, margin);
            }
        }
        return points.count > 0;
    }

    /** Says whether that settled it. Boxes that lie corner to corner need the general search. */
    private boolean meetBox(Convex a, Parts parts, double margin) {
        double gap = boxes.separation(a.half, parts.probe, parts.part.half, margin);
        normal.set(boxes.normal);
        if (gap > margin) {
            return true;
        }
        points.clip(a, parts.probe, parts.part, normal, ANY_DEPTH, margin);
        return points.deepest <= gap + AGREEMENT;
    }

    private void clipAlongSearch(Convex a, Parts parts, double gap, double margin) {
        normal.set(gjk.normal);
        if (a.kind != Convex.SPHERE && parts.part.kind != Convex.SPHERE) {
            points.clip(a, parts.probe, parts.part, normal, gap - AGREEMENT, margin);
        }
        if (points.deepest > gap + AGREEMENT) {
            points.add(u.set(gjk.point).addScaled(normal, gap), gap);
        }
    }

    private void meetTriangle(Convex a, Parts parts, double margin, boolean bothSides) {
        Convex triangle = parts.part;
        parts.faceNormal(face);
        double side = parts.probe
                                .toWorld(u.set(a.mass.centre))
                                .sub(triangle.vertices, 0)
                                .dot(face)
                        < 0
                ? -1
                : 1;
        if (side < 0 && !bothSides) {
            return;
        }
        normal.set(face).scale(side);
        double height = a.lowest(parts.probe, normal) - normal.dot(triangle.vertices, 0);
        if (height > margin) {
            return;
        }
        a.supportAt(parts.probe, normal, -1, v).addScaled(normal, -a.radius);
        int beyond = edgesAt(triangle.vertices, v);
        if (isAside(a, parts, beyond, margin)) {
            return;
        }
        if (height > -SHALLOW && beyond == 0) {
            if (a.kind != Convex.SPHERE) {
                points.clip(a, parts.probe, triangle, normal, ANY_DEPTH, margin);
            }
            if (points.deepest > height + AGREEMENT) {
                points.add(v, height);
            }
            return;
        }
        double gap = gjk.separation(a, parts.probe, triangle, margin);
        if (gap > margin) {
            return;
        }
        boolean onFace = gjk.normal.dot(normal) > FACE;
        // Seen from behind, ridges are hollows and hollows ridges, so every edge counts there.
        int active = side < 0 ? 7 : parts.activeEdges();
        if (onFace || (edgesAt(triangle.vertices, gjk.point) & active) != 0) {
            clipAlongSearch(a, parts, gap, margin);
        } else {
            // The edge is a join, which the next triangle covers: only what lies over this one's face counts.
            points.clip(a, parts.probe, triangle, normal, gap > 0 ? 0 : ANY_DEPTH, margin);
        }
    }

    /** Whether the whole shape is further than the margin beyond one of these edges. */
    private boolean isAside(Convex a, Parts parts, int edges, double margin) {
        double[] corners = parts.part.vertices;
        for (int i = 0; i < 3; i++) {
            if ((edges & (1 << i)) != 0) {
                u.setCross(u.load(corners, i == 2 ? 0 : 3 * i + 3).sub(corners, 3 * i), face);
                if (a.lowest(parts.probe, u.scale(1 / u.length())) > u.dot(corners, 3 * i) + margin) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Bit i is set if the point lies on or beyond the edge from corner i to the next. */
    private int edgesAt(double[] corners, V3 point) {
        int edges = 0;
        for (int i = 0; i < 3; i++) {
            u.setCross(u.load(corners, i == 2 ? 0 : 3 * i + 3).sub(corners, 3 * i), face);
            double beyond = u.dot(point) - u.dot(corners, 3 * i);
            if (beyond >= 0 || beyond * beyond < 1e-10 * u.lengthSquared()) {
                edges |= 1 << i;
            }
        }
        return edges;
    }
}
