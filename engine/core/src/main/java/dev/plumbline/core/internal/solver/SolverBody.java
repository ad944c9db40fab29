package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;

/** A body as the solver sees it, in plain fields that the inner loops read without bounds checks. */
final class SolverBody {
    /** The linear velocity in m/s, and the angular one in rad/s. */
    double vx, vy, vz, wx, wy, wz;

    double inverseMass;

    /** Of its thinnest part, in metres. */
    double thickness;

    /** The inverse inertia about the world's axes. */
    double ixx, iyy, izz, ixy, ixz, iyz;

    /** How far it has shifted and turned since the tick began. */
    double sx, sy, sz, tx, ty, tz;

    /** No point of it is further than this from its centre of mass, and turning has taken none further than that. */
    double radius, swung;

    /** The velocity and spin that it would have if its contacts had given nothing in this substep. */
    private double freeVx, freeVy, freeVz, freeWx, freeWy, freeWz;

    /** What a substep adds to the velocity, and what damping leaves of it and of the spin. */
    double fallX, fallY, fallZ, keep, keepSpin;

    /** What a substep of the applied torque adds to the spin. */
    double windX, windY, windZ;

    /** The greatest {@linkplain Strains strain} of its contacts in this tick. */
    double strain;

    /** Whether a joint holds it. */
    boolean joined;

    /** Where it is as the tick starts, and its centre of mass in its own frame. */
    final Transform pose = new Transform();

    final V3 pivot = new V3();

    /** Starts a tick with six stored values: a velocity, then a spin. */
    void start(double[] velocities, int at) {
        freeVx = vx = velocities[at];
        freeVy = vy = velocities[at + 1];
        freeVz = vz = velocities[at + 2];
        freeWx = wx = velocities[at + 3];
        freeWy = wy = velocities[at + 4];
        freeWz = wz = velocities[at + 5];
        sx = sy = sz = tx = ty = tz = swung = 0;
        windX = windY = windZ = 0;
        strain = 0;
        joined = false;
    }

    /** Adds what a force gives in each substep, in newton seconds, to what gravity does. */
    void addForce(V3 impulse) {
        fallX += inverseMass * impulse.x;
        fallY += inverseMass * impulse.y;
        fallZ += inverseMass * impulse.z;
    }

    /** Takes what a torque gives in each substep, in newton metre seconds, and uses that as scratch. */
    void setTorque(V3 impulse) {
        spinFrom(impulse);
        windX = impulse.x;
        windY = impulse.y;
        windZ = impulse.z;
    }

    void setInverseInertia(double[] tensor) {
        ixx = tensor[0];
        iyy = tensor[1];
        izz = tensor[2];
        ixy = tensor[3];
        ixz = tensor[4];
        iyz = tensor[5];
    }

    /**
     * Begins a substep with gravity, damping, and again all that contacts gave in the last one. Their directions hold
     * for the whole tick, so that is their warm start, without a pass over them.
     */
    void accelerate() {
        double x = vx - freeVx;
        double y = vy - freeVy;
        double z = vz - freeVz;
        freeVx = vx * keep + fallX;
        freeVy = vy * keep + fallY;
        freeVz = vz * keep + fallZ;
        vx = freeVx + x;
        vy = freeVy + y;
        vz = freeVz + z;
        x = wx - freeWx;
        y = wy - freeWy;
        z = wz - freeWz;
        freeWx = wx * keepSpin + windX;
        freeWy = wy * keepSpin + windY;
        freeWz = wz * keepSpin + windZ;
        wx = freeWx + x;
        wy = freeWy + y;
        wz = freeWz + z;
    }

    void advance(double substep) {
        sx += substep * vx;
        sy += substep * vy;
        sz += substep * vz;
        tx += substep * wx;
        ty += substep * wy;
        tz += substep * wz;
        swung = radius * (Math.abs(tx) + Math.abs(ty) + Math.abs(tz));
    }

    /** What {@link #swung} will be once it has spun on for some seconds. */
    double swing(double seconds) {
        return radius * (Math.abs(tx + seconds * wx) + Math.abs(ty + seconds * wy) + Math.abs(tz + seconds * wz));
    }

    /** A contact's impulse, and its moment about the centre of mass. */
    void push(double x, double y, double z, double aboutX, double aboutY, double aboutZ) {
        vx += inverseMass * x;
        vy += inverseMass * y;
        vz += inverseMass * z;
        wx += ixx * aboutX + ixy * aboutY + ixz * aboutZ;
        wy += ixy * aboutX + iyy * aboutY + iyz * aboutZ;
        wz += ixz * aboutX + iyz * aboutY + izz * aboutZ;
    }

    /** What a joint adds to the velocity and the spin. */
    void pull(V3 velocity, V3 spin) {
        vx += velocity.x;
        vy += velocity.y;
        vz += velocity.z;
        wx += spin.x;
        wy += spin.y;
        wz += spin.z;
        freeVx += velocity.x;
        freeVy += velocity.y;
        freeVz += velocity.z;
        freeWx += spin.x;
        freeWy += spin.y;
        freeWz += spin.z;
    }

    /** Multiplies by the inverse inertia, in place. */
    V3 spinFrom(V3 v) {
        return v.set(
                ixx * v.x + ixy * v.y + ixz * v.z,
                ixy * v.x + iyy * v.y + iyz * v.z,
                ixz * v.x + iyz * v.y + izz * v.z);
    }

    V3 velocity(V3 out) {
        return out.set(vx, vy, vz);
    }

    V3 spin(V3 out) {
        return out.set(wx, wy, wz);
    }

    V3 shift(V3 out) {
        return out.set(sx, sy, sz);
    }

    V3 turn(V3 out) {
        return out.set(tx, ty, tz);
    }
}
