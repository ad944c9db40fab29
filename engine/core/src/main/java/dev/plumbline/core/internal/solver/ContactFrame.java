package dev.plumbline.core.internal.solver;

/**
 * Two bodies as a contact sees them. The frame is a normal n and two tangents s and t, about the middle of the contact's
 * points. A's velocity against B has six components there, which the suffixes of names stand for: {@code N} along n,
 * {@code TiltS} and {@code TiltT} about s and t, {@code S} and {@code T} along s and t, and {@code Twist} about n.
 */
class ContactFrame {
    SolverBody a;
    SolverBody b;

    double nx, ny, nz, sx, sy, sz, tx, ty, tz;

    /** From each centre of mass to the middle. */
    double ax, ay, az, bx, by, bz;

    ContactFrame(SolverBody fixed) {
        a = fixed;
        b = fixed;
    }

    @SuppressWarnings("ReferenceEquality") // Storing the same objects again would cost the collector's barrier.
    final void join(SolverBody newA, SolverBody newB) {
        if (a != newA || b != newB) {
            a = newA;
            b = newB;
        }
    }

    final double velocityN() {
        return velocityAlong(nx, ny, nz);
    }

    final double velocityS() {
        return velocityAlong(sx, sy, sz);
    }

    final double velocityT() {
        return velocityAlong(tx, ty, tz);
    }

    final double velocityTwist() {
        return spinAbout(nx, ny, nz);
    }

    final double velocityTiltS() {
        return spinAbout(sx, sy, sz);
    }

    final double velocityTiltT() {
        return spinAbout(tx, ty, tz);
    }

    /** How far the two have parted in this tick, to first order in their turns. That leaves a rolling ball's gap alone. */
    final double partedN() {
        return (a.sx + a.ty * az - a.tz * ay - (b.sx + b.ty * bz - b.tz * by)) * nx
                + (a.sy + a.tz * ax - a.tx * az - (b.sy + b.tz * bx - b.tx * bz)) * ny
                + (a.sz + a.tx * ay - a.ty * ax - (b.sz + b.tx * by - b.ty * bx)) * nz;
    }

    final double tiltedS() {
        return (a.tx - b.tx) * sx + (a.ty - b.ty) * sy + (a.tz - b.tz) * sz;
    }

    final double tiltedT() {
        return (a.tx - b.tx) * tx + (a.ty - b.ty) * ty + (a.tz - b.tz) * tz;
    }

    private double velocityAlong(double x, double y, double z) {
        return (a.vx + a.wy * az - a.wz * ay - (b.vx + b.wy * bz - b.wz * by)) * x
                + (a.vy + a.wz * ax - a.wx * az - (b.vy + b.wz * bx - b.wx * bz)) * y
                + (a.vz + a.wx * ay - a.wy * ax - (b.vz + b.wx * by - b.wy * bx)) * z;
    }

    private double spinAbout(double x, double y, double z) {
        return (a.wx - b.wx) * x + (a.wy - b.wy) * y + (a.wz - b.wz) * z;
    }

    final void press(double pushN, double pushTiltS, double pushTiltT) {
        apply(
                pushN * nx,
                pushN * ny,
                pushN * nz,
                pushTiltS * sx + pushTiltT * tx,
                pushTiltS * sy + pushTiltT * ty,
                pushTiltS * sz + pushTiltT * tz);
    }

    final void push(double pushN, double pushTiltS, double pushTiltT, double pushS, double pushT, double pushTwist) {
        apply(
                pushN * nx + pushS * sx + pushT * tx,
                pushN * ny + pushS * sy + pushT * ty,
                pushN * nz + pushS * sz + pushT * tz,
                pushTwist * nx + pushTiltS * sx + pushTiltT * tx,
                pushTwist * ny + pushTiltS * sy + pushTiltT * ty,
                pushTwist * nz + pushTiltS * sz + pushTiltT * tz);
    }

    /** Threads share the body that stands for all that cannot move, so none may write to it. */
    private void apply(double x, double y, double z, double aboutX, double aboutY, double aboutZ) {
        if (a.inverseMass > 0) {
            a.push(x, y, z, aboutX + ay * z - az * y, aboutY + az * x - ax * z, aboutZ + ax * y - ay * x);
        }
        if (b.inverseMass > 0) {
            b.push(-x, -y, -z, bz * y - by * z - aboutX, bx * z - bz * x - aboutY, by * x - bx * y - aboutZ);
        }
    }
}
