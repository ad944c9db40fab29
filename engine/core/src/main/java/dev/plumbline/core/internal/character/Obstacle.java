package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** One convex part near a mover: a body's shape, a child of its compound or a triangle of its mesh. */
final class Obstacle {
    /** A point this near to a face's plane lies on that face. */
    private static final double ON_PLANE = 1e-5;

    int body;
    int child;
    int triangle;
    /** Whether its body is part of the {@link MovingFrame}. */
    boolean framed;

    Convex shape;
    /** A triangle has none: its corners are in world space. */
    final Transform frame = new Transform();

    final Aabb bounds = new Aabb();
    /** A triangle's normal. */
    final V3 face = new V3();

    /** The last plane found between it and the mover, which at a centre c is at least {@code plane·c - offset} away. */
    final V3 plane = new V3();

    double offset;

    private final Convex ownTriangle = Convex.triangle();

    Obstacle() {
        shape = ownTriangle;
    }

    boolean isTriangle() {
        return triangle != Parts.NONE;
    }

    void take(int owner, Parts parts, V3 scratch) {
        body = owner;
        child = parts.child;
        triangle = parts.isTriangle() ? parts.triangleIndex() : Parts.NONE;
        plane.zero();
        offset = Double.POSITIVE_INFINITY;
        if (parts.isTriangle()) {
            if (shape.kind != Convex.TRIANGLE) {
                shape = ownTriangle;
            }
            double[] c = shape.vertices;
            for (int at = 0; at < 9; at += 3) {
                parts.frame.toWorld(scratch.load(parts.part.vertices, at)).store(c, at);
            }
            bounds.setOfTriangle(c);
            parts.frame.rotate(parts.faceNormal(face));
        } else {
            shape = parts.part;
            shape.boundsAt(frame.set(parts.frame), bounds);
        }
    }

    /** Writes where something at a world pose is in the frame of {@link #shape}. */
    Transform relative(Transform pose, Transform out) {
        return isTriangle() ? out.set(pose) : out.setRelative(frame, pose);
    }

    /** Writes the point and normal that a search in the frame of {@link #shape} found. */
    void read(Gjk gjk, MoverContact out) {
        out.point.set(gjk.point);
        out.normal.set(gjk.normal);
        if (!isTriangle()) {
            frame.toWorld(out.point);
            frame.rotate(out.normal);
        }
    }

    /** Completes a contact that has its point and normal, with whose it is and the faces that meet there. */
    void describe(MoverContact contact, V3 up, V3 local, V3 normal) {
        contact.body = body;
        contact.child = child;
        contact.triangle = triangle;
        contact.velocityChanged = false;
        contact.forgetFaces();
        if (isTriangle()) {
            contact.addFace(normal.set(face).scale(face.dot(contact.normal) < 0 ? -1 : 1), up);
            return;
        }
        frame.toLocal(local.set(contact.point));
        if (shape.kind == Convex.HULL) {
            double[] planes = shape.faces().polytope.planes;
            for (int at = 0; at < planes.length; at += 4) {
                addFace(contact, normal.load(planes, at), planes[at + 3], local, up);
            }
        } else if (shape.kind == Convex.BOX) {
            frame.unrotate(normal.set(up));
            if (Math.abs(normal.y) > 1 - 1e-12) {
                contact.heightAbove = shape.half.y - normal.y * local.y;
            }
            addFace(contact, normal.set(Math.copySign(1, local.x), 0, 0), shape.half.x, local, up);
            addFace(contact, normal.set(0, Math.copySign(1, local.y), 0), shape.half.y, local, up);
            addFace(contact, normal.set(0, 0, Math.copySign(1, local.z)), shape.half.z, local, up);
        } else if (shape.kind == Convex.CYLINDER) {
            addFace(contact, normal.set(0, Math.copySign(1, local.y), 0), shape.half.y, local, up);
            normal.set(local.x, 0, local.z).normalize();
            addFace(contact, normal, shape.half.x, local, up);
        }
        if (contact.steepest == Double.POSITIVE_INFINITY) {
            contact.addFace(contact.normal, up);
        }
    }

    private void addFace(MoverContact contact, V3 normal, double distance, V3 local, V3 up) {
        if (normal.dot(local) > distance - ON_PLANE) {
            contact.addFace(frame.rotate(normal), up);
        }
    }
}
