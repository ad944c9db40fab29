package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.hull.HullBuilder;
import dev.plumbline.core.internal.hull.Polytope;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A convex shape: a core, grown by a radius. A sphere's core is a point and a capsule's a segment, which keeps them
 * exactly round; the others are all core. One class with a type code keeps the inner loops free of virtual calls.
 */
public final class Convex extends Geometry {
    public static final int SPHERE = 0;
    public static final int CAPSULE = 1;
    public static final int BOX = 2;
    public static final int CYLINDER = 3;
    public static final int HULL = 4;
    public static final int TRIANGLE = 5;

    /** Up to this many, a hull's corners give a tighter box at little more cost than turning its own. */
    private static final int FEW_CORNERS = 12;

    public int kind;
    public double radius;

    /** Half the core's size. A cylinder's radius is its x. */
    public final V3 half = new V3();

    /** The corners of a hull or a triangle. */
    public double[] vertices = new double[0];

    private @Nullable HullFaces faces;
    private double @Nullable [] cloud;

    /** Below 1 in a shrunken hull: its corners are drawn towards its centre by this factor. */
    private double scale = 1;

    public static Convex sphere(double radius) {
        Convex shape = new Convex().shaped(SPHERE, 0, 0, 0, radius);
        double volume = 4 * Math.PI * radius * radius * radius / 3;
        double inertia = 0.4 * volume * radius * radius;
        shape.mass.setDiagonal(volume, inertia, inertia, inertia);
        return shape;
    }

    public static Convex capsule(double radius, double height) {
        return capsuleAround(radius, height - 2 * radius);
    }

    /** A capsule around a segment of this length. */
    public static Convex capsuleAround(double radius, double length) {
        Convex shape = new Convex().shaped(CAPSULE, 0, length / 2, 0, radius);
        double squared = radius * radius;
        double tube = Math.PI * squared * length;
        double caps = 4 * Math.PI * squared * radius / 3;
        double across = tube * (squared / 4 + length * length / 12)
                + caps * (0.4 * squared + length * length / 4 + 3 * length * radius / 8);
        shape.mass.setDiagonal(tube + caps, across, squared * (tube / 2 + 0.4 * caps), across);
        return shape;
    }

    public static Convex box(double x, double y, double z) {
        Convex shape = new Convex().shaped(BOX, x / 2, y / 2, z / 2, 0);
        double twelfth = x * y * z / 12;
        shape.mass.setDiagonal(
                x * y * z, twelfth * (y * y + z * z), twelfth * (x * x + z * z), twelfth * (x * x + y * y));
        return shape;
    }

    public static Convex cylinder(double radius, double height) {
        Convex shape = new Convex().shaped(CYLINDER, radius, height / 2, radius, 0);
        double volume = Math.PI * radius * radius * height;
        double across = volume * (radius * radius / 4 + height * height / 12);
        shape.mass.setDiagonal(volume, across, volume * radius * radius / 2, across);
        return shape;
    }

    /** The hull of points, which it keeps. */
    public static Convex hullOf(double[] points) {
        Convex shape = hull(HullBuilder.build(points));
        shape.cloud = points;
        return shape;
    }

    /** The points that a hull was built from. Its corners alone would give its faces in another order, and so other bits. */
    public double[] cloud() {
        return Objects.requireNonNull(cloud);
    }

    public static Convex hull(Polytope polytope) {
        Convex shape = new Convex();
        shape.kind = HULL;
        shape.vertices = polytope.vertices;
        shape.faces = new HullFaces(polytope);
        shape.mass.setPolytope(polytope);
        shape.stamp(polytope.vertices);
        shape.bounds.clear();
        V3 corner = new V3();
        for (int at = 0; at < polytope.vertices.length; at += 3) {
            shape.bounds.include(corner.load(polytope.vertices, at));
            shape.outerRadius =
                    Math.max(shape.outerRadius, corner.sub(shape.mass.centre).length());
        }
        shape.innerRadius = Double.MAX_VALUE;
        for (int at = 0; at < polytope.planes.length; at += 4) {
            double distance = polytope.planes[at + 3] - shape.mass.centre.dot(polytope.planes, at);
            shape.innerRadius = Math.min(shape.innerRadius, distance);
        }
        return shape;
    }

    /** Scratch for one triangle of a mesh at a time. It has corners, and no bounds or mass. */
    public static Convex triangle() {
        Convex shape = new Convex();
        shape.kind = TRIANGLE;
        shape.vertices = new double[9];
        return shape;
    }

    /** Makes this scratch shape a primitive, without its mass. */
    public Convex shaped(int newKind, double halfX, double halfY, double halfZ, double newRadius) {
        kind = newKind;
        radius = newRadius;
        half.set(halfX, halfY, halfZ);
        bounds.setAround(mass.centre.zero(), halfX + radius, halfY + radius, halfZ + radius);
        innerRadius = radius + Math.min(halfX, Math.min(halfY, halfZ));
        outerRadius = radius + (kind == CYLINDER ? Math.sqrt(halfX * halfX + halfY * halfY) : half.length());
        fingerprint = Hashing.mix(Hashing.mix(Hashing.mix(Hashing.mix(kind, halfX), halfY), halfZ), radius);
        return this;
    }

    /** Makes this scratch shape {@code source} with its surface drawn in by at least {@code inset}. */
    public Convex shrunk(Convex source, double inset) {
        V3 h = source.half;
        if (source.kind == HULL) {
            kind = HULL;
            radius = 0;
            vertices = source.vertices;
            scale = 1 - inset / source.innerRadius;
            mass.centre.set(source.mass.centre);
            bounds.set(source.bounds);
            return this;
        }
        return source.radius > 0
                ? shaped(source.kind, h.x, h.y, h.z, source.radius - inset)
                : shaped(source.kind, h.x - inset, h.y - inset, h.z - inset, 0);
    }

    public HullFaces faces() {
        return Objects.requireNonNull(faces);
    }

    /** Replaces a direction with the point of the core that is furthest along it. */
    public V3 support(V3 d) {
        return support(d.x, d.y, d.z, d);
    }

    public V3 support(double x, double y, double z, V3 out) {
        if (kind <= BOX) {
            // Adding zero turns -0.0 into 0.0.
            return out.set(
                    Math.copySign(half.x, x + 0.0), Math.copySign(half.y, y + 0.0), Math.copySign(half.z, z + 0.0));
        } else if (kind == CYLINDER) {
            double across = Math.sqrt(x * x + z * z);
            double toRim = across > 1e-100 ? half.x / across : 0;
            return out.set(x * toRim, y < 0 ? -half.y : half.y, z * toRim);
        }
        out.load(vertices, furthest(x, y, z));
        return scale == 1 ? out : out.sub(mass.centre).scale(scale).add(mass.centre);
    }

    public int furthestVertex(V3 d) {
        return furthest(d.x, d.y, d.z) / 3;
    }

    /** Which corner wins is as good as random, so the sign of a difference chooses it, with no branch. */
    private int furthest(double x, double y, double z) {
        double[] v = vertices;
        int best = 0;
        double furthest = x * v[0] + y * v[1] + z * v[2];
        for (int at = 3; at + 2 < v.length; at += 3) {
            double distance = x * v[at] + y * v[at + 1] + z * v[at + 2];
            best ^= (best ^ at) & (int) (Double.doubleToRawLongBits(furthest - distance) >> 63);
            furthest = Math.max(furthest, distance);
        }
        return best;
    }

    /** How far it reaches along a unit direction. */
    public double extent(V3 direction, V3 scratch) {
        return support(scratch.set(direction)).dot(direction) + radius;
    }

    /** The least height of any of its points along a unit direction, in the frame in which it is at {@code pose}. */
    public double lowest(Transform pose, V3 up) {
        double x = pose.m00 * up.x + pose.m10 * up.y + pose.m20 * up.z;
        double y = pose.m01 * up.x + pose.m11 * up.y + pose.m21 * up.z;
        double z = pose.m02 * up.x + pose.m12 * up.y + pose.m22 * up.z;
        double height = pose.position.dot(up) - radius;
        if (kind <= BOX) {
            return height - (Math.abs(x) * half.x + Math.abs(y) * half.y + Math.abs(z) * half.z);
        } else if (kind == CYLINDER) {
            return height - (Math.sqrt(x * x + z * z) * half.x + Math.abs(y) * half.y);
        }
        double least = Double.MAX_VALUE;
        for (int at = 0; at < vertices.length; at += 3) {
            least = Math.min(least, x * vertices[at] + y * vertices[at + 1] + z * vertices[at + 2]);
        }
        return height + least * scale + (1 - scale) * mass.centre.dot(x, y, z);
    }

    /** Writes the point of the core furthest along a direction, both in the frame in which it is at {@code pose}. */
    public V3 supportAt(Transform pose, V3 direction, double sign, V3 out) {
        return pose.toWorld(support(pose.unrotate(out.set(direction).scale(sign))));
    }

    /** Gives a triangle the bounds that it needs to serve as a probe. */
    public void measureTriangle() {
        bounds.setOfTriangle(vertices);
    }

    /** A triangle's unit normal, towards its front. */
    public V3 triangleNormal(V3 out, V3 scratch) {
        out.setCross(
                out.load(vertices, 3).sub(vertices, 0),
                scratch.load(vertices, 6).sub(vertices, 0));
        out.normalize();
        return out;
    }

    @Override
    public Aabb boundsAt(Transform pose, Aabb out) {
        if (kind == HULL && vertices.length <= 3 * FEW_CORNERS) {
            return cornerBounds(pose, out);
        } else if (kind > CAPSULE) {
            return super.boundsAt(pose, out);
        }
        return out.setAround(
                pose.position,
                Math.abs(pose.m01) * half.y + radius,
                Math.abs(pose.m11) * half.y + radius,
                Math.abs(pose.m21) * half.y + radius);
    }

    private Aabb cornerBounds(Transform pose, Aabb out) {
        out.clear();
        for (int at = 0; at < vertices.length; at += 3) {
            double x = pose.m00 * vertices[at] + pose.m01 * vertices[at + 1] + pose.m02 * vertices[at + 2];
            double y = pose.m10 * vertices[at] + pose.m11 * vertices[at + 1] + pose.m12 * vertices[at + 2];
            double z = pose.m20 * vertices[at] + pose.m21 * vertices[at + 1] + pose.m22 * vertices[at + 2];
            out.min.set(Math.min(out.min.x, x), Math.min(out.min.y, y), Math.min(out.min.z, z));
            out.max.set(Math.max(out.max.x, x), Math.max(out.max.y, y), Math.max(out.max.z, z));
        }
        out.min.add(pose.position);
        out.max.add(pose.position);
        return out;
    }

    @Override
    public boolean hasMesh() {
        return false;
    }
}
