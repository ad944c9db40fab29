package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Closure;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.HeightField;
import dev.plumbline.core.internal.shape.Mesh;

/** Whether a shape lies inside a closed mesh whose surface it does not touch, by the faces that a ray from it crosses. */
public final class Enclosure {
    private final Parts parts = new Parts();
    private final Convex dot = new Convex().shaped(Convex.SPHERE, 0, 0, 0, 0);

    /** No modelled edge lies along this direction or its planes, so a ray meets none but by a chance of rounding. */
    private final V3 askew = new V3().set(0.3713906763541037, 0.8191520442889918, 0.4370160244488211);

    private final Transform identity = new Transform();
    private final Transform meshPose = new Transform();
    private final Transform leafPose = new Transform();
    private final Transform start = new Transform();
    private final V3 a = new V3();
    private final V3 b = new V3();
    private final V3 c = new V3();
    private final V3 cross = new V3();

    public Enclosure() {
        askew.normalize();
    }

    /** Whether a closed mesh of the zone holds any leaf of the shape. */
    public boolean holds(Geometry zone, Transform zonePose, Geometry shape, Transform pose) {
        for (int i = 0; i < zone.leafCount() && zone.hasMesh(); i++) {
            if (zone.leaf(i) instanceof Mesh mesh && mesh.closure() != Closure.OPEN) {
                zone.placeLeaf(i, zonePose, meshPose);
                for (int k = 0; k < shape.leafCount(); k++) {
                    if (findPoint(shape.leaf(k), start.position)) {
                        meshPose.toLocal(shape.placeLeaf(k, pose, leafPose).toWorld(start.position));
                        if (mesh.bounds.distanceTo(start.position) == 0 && surroundsStart(mesh)) {
                            return true;
                        }
                    }
                }
            }
        }
        return false;
    }

    private static boolean findPoint(Geometry leaf, V3 out) {
        if (leaf instanceof HeightField field) {
            return field.findPoint(out);
        }
        if (!(leaf instanceof Mesh mesh)) {
            out.set(leaf.mass.centre);
            return true;
        } else if (mesh.indices.length > 0) {
            mesh.corner(0, 0, out);
        }
        return mesh.indices.length > 0;
    }

    /** Counting each crossing with its sign keeps the overlap of two closed parts inside. */
    private boolean surroundsStart(Mesh mesh) {
        int winding = 0;
        parts.begin(mesh, identity, dot, start, 0, askew);
        while (parts.next(2 * mesh.outerRadius)) {
            a.load(parts.part.vertices, 0).sub(start.position);
            b.load(parts.part.vertices, 3).sub(start.position);
            c.load(parts.part.vertices, 6).sub(start.position);
            boolean leaves = cross.setCross(a, b).dot(c) > 0;
            if (passesLeft(a, b) == leaves && passesLeft(b, c) == leaves && passesLeft(c, a) == leaves) {
                winding += leaves ? 1 : -1;
            }
        }
        return mesh.closure() == Closure.ORIENTED ? winding != 0 : winding % 2 != 0;
    }

    /** The two faces of an edge get exactly opposite values, so a ray crosses one of them and never both. */
    private boolean passesLeft(V3 from, V3 to) {
        return cross.setCross(from, to).dot(askew) > 0;
    }
}
