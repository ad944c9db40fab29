package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Compound;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.HeightField;
import dev.plumbline.core.internal.shape.Mesh;
import dev.plumbline.core.internal.tree.Nodes;
import dev.plumbline.core.internal.tree.TreeBuilder;
import dev.plumbline.core.internal.tree.TreeWalk;

/** A ray against any shape. */
public final class ShapeRay {
    private final ConvexRay convexRay = new ConvexRay();
    private final TriangleRay triangleRay = new TriangleRay();
    private final TreeWalk leafWalk = new TreeWalk();
    private final TreeWalk meshWalk = new TreeWalk();
    private final FieldRay fieldRay = new FieldRay();
    private final Convex cell = Convex.triangle();
    private final V3 scratch = new V3();
    private final Transform leafPose = new Transform();
    private final V3 origin = new V3();
    private final V3 direction = new V3();
    private final V3 normal = new V3();
    private final Aabb start = new Aabb();

    /** If set, only the fronts of triangles are hit, and convex shapes only from outside. */
    public boolean fromOutsideOnly;

    private double limit;
    private boolean found;
    private boolean foundInPlane;

    /** Finds the nearest hit within {@code maxDistance} along a unit direction. */
    public boolean cast(Geometry shape, Transform pose, V3 from, V3 along, double maxDistance, Impact out) {
        limit = maxDistance;
        found = false;
        if (shape instanceof Compound compound) {
            aim(pose, from, along);
            walk(leafWalk, compound.tree);
            for (int leaf = leafWalk.next(limit); leaf != TreeWalk.DONE; leaf = leafWalk.next(limit)) {
                aim(compound.placeLeaf(leaf, pose, leafPose), from, along);
                castLeaf(compound.leaves[leaf], leafPose, leaf, out);
            }
        } else {
            aim(pose, from, along);
            castLeaf(shape, pose, Parts.NONE, out);
        }
        if (found) {
            out.depth = 0;
            out.point.set(from).addScaled(along, out.distance);
            if (out.startedInside) {
                out.normal.set(along).negate();
            }
        }
        return found;
    }

    private void aim(Transform pose, V3 from, V3 along) {
        pose.toLocal(origin.set(from));
        pose.unrotate(direction.set(along));
    }

    private void walk(TreeWalk walk, Nodes tree) {
        walk.begin(tree, start.setAround(origin, 0, 0, 0), direction, -1L);
    }

    private void castLeaf(Geometry leaf, Transform pose, int child, Impact out) {
        if (leaf instanceof Mesh mesh) {
            castMesh(mesh, pose, child, out);
            return;
        } else if (leaf instanceof HeightField field) {
            castField(field, pose, child, out);
            return;
        }
        double distance = convexRay.cast((Convex) leaf, origin, direction);
        if (distance >= 0
                && !(fromOutsideOnly && convexRay.startedInside)
                && isBetter(distance, false, child, Parts.NONE, out)) {
            keep(distance, false, child, Parts.NONE, out);
            out.startedInside = convexRay.startedInside;
            pose.rotate(out.normal.set(convexRay.normal));
        }
    }

    private void castMesh(Mesh mesh, Transform pose, int child, Impact out) {
        triangleRay.aim(origin, direction);
        walk(meshWalk, mesh.tree);
        for (int run = meshWalk.next(limit); run != TreeWalk.DONE; run = meshWalk.next(limit)) {
            int first = run >> TreeBuilder.RUN_BITS;
            int end = first + (run & ((1 << TreeBuilder.RUN_BITS) - 1));
            for (int place = first; place < end; place++) {
                double distance = triangleRay.cast(
                        mesh.corners, mesh.start(place, 0), mesh.start(place, 1), mesh.start(place, 2));
                if (distance >= 0
                        && isBetter(distance, triangleRay.inPlane, child, mesh.indices[place], out)
                        && (triangleRay.normal(mesh.normal(place, normal, scratch), normal) || !fromOutsideOnly)) {
                    keep(distance, triangleRay.inPlane, child, mesh.indices[place], out);
                    out.startedInside = false;
                    pose.rotate(out.normal.set(normal));
                }
            }
        }
    }

    private void castField(HeightField field, Transform pose, int child, Impact out) {
        triangleRay.aim(origin, direction);
        fieldRay.begin(field, origin, direction);
        while (fieldRay.next(field, limit, cell.vertices)) {
            double distance = triangleRay.cast(cell.vertices, 0, 3, 6);
            if (distance >= 0 && isBetter(distance, triangleRay.inPlane, child, field.index(fieldRay.place), out)) {
                if (triangleRay.normal(cell.triangleNormal(normal, scratch), normal) || !fromOutsideOnly) {
                    keep(distance, triangleRay.inPlane, child, field.index(fieldRay.place), out);
                    out.startedInside = false;
                    pose.rotate(out.normal.set(normal));
                }
            }
        }
    }

    /** In a tie, a face that the ray crosses beats one that it runs along, and then the lower index wins. */
    private boolean isBetter(double distance, boolean inPlane, int child, int triangle, Impact best) {
        if (distance > limit) {
            return false;
        }
        if (!found || Impact.rank(distance) != Impact.rank(best.distance)) {
            return !found || distance < best.distance;
        }
        if (inPlane != foundInPlane) {
            return foundInPlane;
        }
        return child != best.child ? child < best.child : triangle < best.triangle;
    }

    private void keep(double distance, boolean inPlane, int child, int triangle, Impact out) {
        found = true;
        foundInPlane = inPlane;
        limit = Math.min(limit, distance + Impact.GRAIN);
        out.distance = distance;
        out.child = child;
        out.triangle = triangle;
    }
}
