package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Compound;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.HeightField;
import dev.plumbline.core.internal.shape.Mesh;
import dev.plumbline.core.internal.shape.MeshEdges;
import dev.plumbline.core.internal.tree.Nodes;
import dev.plumbline.core.internal.tree.TreeBuilder;
import dev.plumbline.core.internal.tree.TreeWalk;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Yields the convex parts of any shape (itself, its leaves or its triangles) that a probe may meet, each with the probe
 * in that part's frame. This is what lets every pair of shapes share the routines for two convex ones.
 */
public final class Parts {
    public static final int NONE = -1;

    /** The current part, in {@link #frame}. */
    public Convex part;

    /** Where the part's frame is in the world. */
    public final Transform frame = new Transform();

    /** The probe and its direction, in the part's frame. */
    public final Transform probe = new Transform();

    public final V3 direction = new V3();

    /** The index of the leaf, or {@link #NONE} outside a compound. */
    public int child;

    /** The triangle's place in its mesh, or {@link #NONE}. */
    public int place;

    /** Finds a mesh's triangles for a probe that stands still. */
    public final NearWalk near = new NearWalk();

    private final Convex triangle = Convex.triangle();
    private final TreeWalk leafWalk = new TreeWalk();
    private final TreeWalk meshWalk = new TreeWalk();
    private final Transform shapePose = new Transform();
    private final Transform probePose = new Transform();
    private final V3 probeDirection = new V3();
    private final Aabb box = new Aabb();

    private final FieldWalk fieldWalk = new FieldWalk();
    private final V3 face = new V3();
    private final V3 otherFace = new V3();
    private final V3 edge = new V3();
    private boolean still;
    private final SweptBox corridor = new SweptBox();

    /** Kept only for the leaves of a compound. */
    private Geometry probeShape = triangle;

    private double margin;
    private @Nullable Compound compound;
    private @Nullable Mesh mesh;
    private @Nullable HeightField field;
    private boolean pending;
    private int runEnd;

    public Parts() {
        part = triangle;
    }

    /** Starts on the parts within {@code reach} of a probe that stands still. */
    public void begin(Geometry shape, Transform pose, Geometry newProbe, Transform newProbePose, double reach) {
        begin(shape, pose, newProbe, newProbePose, reach, probeDirection.zero());
    }

    /** Starts on the parts that come within {@code reach} of a convex probe as it moves along a unit direction. */
    public void begin(
            Geometry shape, Transform pose, Geometry newProbe, Transform newProbePose, double reach, V3 along) {
        probeDirection.set(along);
        margin = reach;
        child = NONE;
        compound = null;
        frame.set(pose);
        if (shape instanceof Compound whole) {
            compound = whole;
            probeShape = newProbe;
            mesh = null;
            field = null;
            pending = false;
            shapePose.set(pose);
            probePose.set(newProbePose);
            placeProbe(newProbePose);
            walk(leafWalk, whole.tree, newProbe);
        } else {
            enter(shape, newProbe, newProbePose);
        }
    }

    /** Moves to the next part that the probe may meet within {@code limit}. */
    public boolean next(double limit) {
        while (true) {
            if (pending) {
                pending = false;
                return true;
            }
            if (mesh != null && (still ? nextStillTriangle(mesh) : nextTriangle(mesh, limit))) {
                return true;
            }
            if (field != null && nextFieldTriangle(field, limit)) {
                return true;
            }
            if (compound == null) {
                return false;
            }
            child = leafWalk.next(limit);
            if (child == TreeWalk.DONE) {
                return false;
            }
            compound.placeLeaf(child, shapePose, frame);
            enter(compound.leaves[child], probeShape, probePose);
        }
    }

    /** Makes one known part the current one, with no probe. */
    public void select(Geometry shape, Transform pose, int leaf, int trianglePlace) {
        child = leaf;
        place = trianglePlace;
        shape.placeLeaf(leaf, pose, frame);
        Geometry selected = shape.leaf(leaf);
        mesh = selected instanceof Mesh triangles ? triangles : null;
        field = selected instanceof HeightField ground ? ground : null;
        if (selected instanceof Convex convex) {
            part = convex;
        } else {
            selectTriangle(trianglePlace);
        }
    }

    /** Moves to another triangle of the current mesh. */
    public void selectTriangle(int trianglePlace) {
        place = trianglePlace;
        if (field != null) {
            field.load(place, triangle.vertices);
            part = triangle;
        } else {
            loadTriangle(Objects.requireNonNull(mesh));
        }
    }

    /** Gives the current part a probe that moves along a unit direction. */
    public void aim(Transform worldProbe, V3 along) {
        probeDirection.set(along);
        placeProbe(worldProbe);
    }

    public boolean isTriangle() {
        return place != NONE;
    }

    /** The index that the triangle was given in its mesh, or {@link #NONE}. */
    public int triangleIndex() {
        if (field != null) {
            return field.index(place);
        }
        return mesh == null ? NONE : mesh.indices[place];
    }

    /** The triangle's unit normal, towards its front. */
    public V3 faceNormal(V3 out) {
        return mesh == null ? triangle.triangleNormal(out, otherFace) : mesh.normal(place, out, otherFace);
    }

    public int activeEdges() {
        if (field != null) {
            return (isActive(field, 0) ? 1 : 0) | (isActive(field, 1) ? 2 : 0) | (isActive(field, 2) ? 4 : 0);
        }
        return mesh == null ? 0 : mesh.activeEdges[place];
    }

    /** A mesh has this stored for each edge, which a height field cannot afford. */
    private boolean isActive(HeightField ground, int corner) {
        faceNormal(face);
        if (!ground.beyond(place, corner, otherFace)) {
            return true;
        }
        edge.load(triangle.vertices, 3 * ((corner + 1) % 3))
                .sub(triangle.vertices, 3 * corner)
                .normalize();
        otherFace.setCross(otherFace.sub(triangle.vertices, 3 * corner), edge).normalize();
        return MeshEdges.isRidge(face, otherFace, edge);
    }

    /** Whether the whole part lies behind a plane, given by a point and a unit normal in the world. */
    public boolean isBehind(V3 point, V3 normal, V3 scratch) {
        return part.supportAt(frame, normal, 1, scratch).sub(point).dot(normal) + part.radius <= Tolerances.FLUSH;
    }

    @SuppressWarnings("ReferenceEquality") // Storing the same object again would cost the collector's barrier.
    private void enter(Geometry leaf, Geometry prober, Transform worldProbe) {
        placeProbe(worldProbe);
        place = NONE;
        runEnd = 0;
        pending = leaf instanceof Convex;
        field = null;
        if (leaf instanceof Mesh triangles) {
            if (mesh != triangles) {
                mesh = triangles;
            }
            beginTriangles(triangles, prober);
        } else if (leaf instanceof HeightField ground) {
            mesh = null;
            field = ground;
            beginField(prober);
        } else {
            mesh = null;
            part = (Convex) leaf;
        }
    }

    private void placeProbe(Transform worldProbe) {
        probe.setRelative(frame, worldProbe);
        frame.unrotate(direction.set(probeDirection));
    }

    private void walk(TreeWalk walk, Nodes tree, Geometry prober) {
        walk.begin(tree, prober.boundsAt(probe, box).grow(margin), direction, -1L);
    }

    private void beginTriangles(Mesh triangles, Geometry prober) {
        still = direction.isZero();
        if (still) {
            near.begin(triangles, prober.boundsAt(probe, box).grow(margin));
        } else {
            walk(meshWalk, triangles.tree, prober);
            corridor.set((Convex) prober, probe, direction, margin + Tolerances.SWEEP);
        }
    }

    private void beginField(Geometry prober) {
        still = direction.isZero();
        fieldWalk.begin(prober.boundsAt(probe, box).grow(margin + Tolerances.SWEEP), direction);
        if (!still) {
            corridor.set((Convex) prober, probe, direction, margin + Tolerances.SWEEP);
        }
    }

    private boolean nextFieldTriangle(HeightField ground, double limit) {
        while (fieldWalk.next(ground, limit, triangle.vertices)) {
            if (still ? reaches(triangle.vertices, 0, 3, 6) : corridor.meets(triangle.vertices, 0, 3, 6, limit)) {
                place = fieldWalk.place;
                part = triangle;
                return true;
            }
        }
        return false;
    }

    private boolean nextStillTriangle(Mesh triangles) {
        for (place = near.next(triangles); place != TreeWalk.DONE; place = near.next(triangles)) {
            if (reaches(
                    triangles.corners,
                    triangles.start(place, 0),
                    triangles.start(place, 1),
                    triangles.start(place, 2))) {
                loadTriangle(triangles);
                return true;
            }
        }
        return false;
    }

    private boolean nextTriangle(Mesh triangles, double limit) {
        while (true) {
            if (++place >= runEnd) {
                int run = meshWalk.next(limit);
                if (run == TreeWalk.DONE) {
                    return false;
                }
                place = run >> TreeBuilder.RUN_BITS;
                runEnd = place + (run & ((1 << TreeBuilder.RUN_BITS) - 1));
            }
            if (corridor.meets(
                    triangles.corners,
                    triangles.start(place, 0),
                    triangles.start(place, 1),
                    triangles.start(place, 2),
                    limit)) {
                loadTriangle(triangles);
                return true;
            }
        }
    }

    private boolean reaches(double[] xyz, int a, int b, int c) {
        return (outside(xyz[a], xyz[b], xyz[c], box.min.x, box.max.x)
                        | outside(xyz[a + 1], xyz[b + 1], xyz[c + 1], box.min.y, box.max.y)
                        | outside(xyz[a + 2], xyz[b + 2], xyz[c + 2], box.min.z, box.max.z))
                >= 0;
    }

    /** Negative if a triangle lies, on one axis, outside the stretch that the probe covers. */
    private static long outside(double a, double b, double c, double min, double max) {
        return SweptBox.outside(a, b, c, min - Tolerances.SWEEP, max + Tolerances.SWEEP);
    }

    private void loadTriangle(Mesh triangles) {
        triangles.copyCorners(place, triangle.vertices);
        if (part.kind != Convex.TRIANGLE) {
            part = triangle;
        }
    }
}
