package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.math.V3;

/**
 * A manifold as the solver sees it. In its frame of a normal n and two tangents s and t, about the middle of its points,
 * A has six speeds against B: 0 is along n, 1 and 2 are tilts about s and t, 3 and 4 are slides along s and t, and 5 is
 * the twist about n. A point at (p, q) approaches at speed 0 + p × speed 1 + q × speed 2. So a pass reads the bodies
 * once, solves every point in those three numbers, and pushes the bodies once.
 */
final class Contact {
    /**
     * In an impact, the points are gone through again until they change a speed by less than this, in m/s. One round would
     * leave a box that lands flat with a spin, which friction turns into a drift.
     */
    private static final double SETTLED = 0.02;

    private static final int MAX_ROUNDS = 8;

    final Point[] points = new Point[Manifolds.MAX_POINTS];
    SolverBody a;
    SolverBody b;

    /** Its points. It is 0 for a ghost. */
    int count;

    int pair;
    int manifold;

    /** Whether one of the two is kinematic, and the drift counts. */
    boolean drifts;

    /** Whether only one of the two is dynamic. */
    boolean anchored;

    double nx, ny, nz, sx, sy, sz, tx, ty, tz;

    /** From each centre of mass to the middle. */
    double ax, ay, az, bx, by, bz;

    /** What a unit impulse of one kind adds to a speed of another. */
    double k00, k01, k02, k11, k12, k22;

    /** How far speeds 0 to 2 have taken them since the tick began. */
    double moved0, moved1, moved2;

    double k03, k13, k23, k04, k14, k24, k05, k15, k25, k35, k45;
    double mass3, mass4, coupling, mass5;
    double impulse3, impulse4, impulse5;
    double friction;

    double restitution;

    /** Speeds 0 to 2 as the tick starts. */
    double start0, start1, start2;

    /** A kinematic body's part of the six speeds, and then of those three that really take it somewhere. */
    double drift0, drift1, drift2, drift3, drift4, drift5, travel0, travel1, travel2;

    static final class Point {
        double p;
        double q;

        /** As the tick starts. */
        double gap;

        double mass;
        double impulse;

        /** Its arm for twisting. */
        double radius;

        /** The impulses of all substeps so far. */
        double total;
    }

    Contact(SolverBody fixed) {
        a = fixed;
        b = fixed;
        for (int i = 0; i < points.length; i++) {
            points[i] = new Point();
        }
    }

    @SuppressWarnings("ReferenceEquality") // Storing the same objects again would cost the collector's barrier.
    void join(SolverBody newA, SolverBody newB) {
        if (a != newA || b != newB) {
            a = newA;
            b = newB;
        }
    }

    void warmStart() {
        double push0 = 0;
        double push1 = 0;
        double push2 = 0;
        for (int i = 0; i < count; i++) {
            Point point = points[i];
            push0 += point.impulse;
            push1 += point.impulse * point.p;
            push2 += point.impulse * point.q;
        }
        push(push0, push1, push2, impulse3, impulse4, impulse5);
    }

    /** Stops approaches at the surface, and pushes overlaps out. The rate is that of the substeps. */
    void solve(Softness soft, double rate) {
        SolverBody one = a;
        SolverBody other = b;
        double x = one.vx + one.wy * az - one.wz * ay - (other.vx + other.wy * bz - other.wz * by);
        double y = one.vy + one.wz * ax - one.wx * az - (other.vy + other.wz * bx - other.wx * bz);
        double z = one.vz + one.wx * ay - one.wy * ax - (other.vz + other.wx * by - other.wy * bx);
        double speed0 = x * nx + y * ny + z * nz;
        x = one.wx - other.wx;
        y = one.wy - other.wy;
        z = one.wz - other.wz;
        double speed1 = x * sx + y * sy + z * sz;
        double speed2 = x * tx + y * ty + z * tz;
        if (drifts) {
            speed0 += drift0;
            speed1 += drift1;
            speed2 += drift2;
        }
        double push0 = 0;
        double push1 = 0;
        double push2 = 0;
        double change = Double.MAX_VALUE;
        for (int round = 0; goesOn(round, change); round++) {
            change = 0;
            for (int i = 0; i < count; i++) {
                Point point = points[i];
                double p = point.p;
                double q = point.q;
                double gap = point.gap + moved0 + p * moved1 + q * moved2;
                double before = point.impulse;
                double mass = point.mass;
                double wanted;
                if (gap > 0) {
                    wanted = before - mass * gap * rate;
                } else {
                    double bias = soft.biasRate * gap;
                    mass *= soft.massScale;
                    wanted = before * soft.massScale
                            - mass * (bias < -Tolerances.PUSH_OUT_SPEED ? -Tolerances.PUSH_OUT_SPEED : bias);
                }
                point.impulse = positive(wanted - mass * (speed0 + p * speed1 + q * speed2));
                double more = point.impulse - before;
                speed0 += more * (k00 + p * k01 + q * k02);
                speed1 += more * (k01 + p * k11 + q * k12);
                speed2 += more * (k02 + p * k12 + q * k22);
                push0 += more;
                push1 += more * p;
                push2 += more * q;
                change += Math.abs(more);
            }
        }
        if (push0 != 0 || push1 != 0 || push2 != 0) {
            press(push0, push1, push2);
        }
    }

    /** Takes back the speed that pushing out gave, and applies friction. */
    void relax(double rate, double elapsed) {
        measure(elapsed);
        SolverBody one = a;
        SolverBody other = b;
        double x = one.vx + one.wy * az - one.wz * ay - (other.vx + other.wy * bz - other.wz * by);
        double y = one.vy + one.wz * ax - one.wx * az - (other.vy + other.wz * bx - other.wx * bz);
        double z = one.vz + one.wx * ay - one.wy * ax - (other.vz + other.wx * by - other.wy * bx);
        double spinX = one.wx - other.wx;
        double spinY = one.wy - other.wy;
        double spinZ = one.wz - other.wz;
        double speed0 = x * nx + y * ny + z * nz;
        double speed1 = spinX * sx + spinY * sy + spinZ * sz;
        double speed2 = spinX * tx + spinY * ty + spinZ * tz;
        if (drifts) {
            speed0 += drift0;
            speed1 += drift1;
            speed2 += drift2;
        }
        double push0 = 0;
        double push1 = 0;
        double push2 = 0;
        double load = 0;
        double twistLoad = 0;
        double change = Double.MAX_VALUE;
        for (int round = 0; goesOn(round, change); round++) {
            change = 0;
            load = 0;
            twistLoad = 0;
            for (int i = 0; i < count; i++) {
                Point point = points[i];
                double p = point.p;
                double q = point.q;
                double gap = point.gap + moved0 + p * moved1 + q * moved2;
                double before = point.impulse;
                // A point that has not been reached takes nothing: the move that is closing on it may end here.
                if (before > 0 || gap <= 0) {
                    double mass = point.mass;
                    double after =
                            positive(before - mass * positive(gap) * rate - mass * (speed0 + p * speed1 + q * speed2));
                    double more = after - before;
                    point.impulse = after;
                    point.total += round == 0 ? after : more;
                    change += Math.abs(more);
                    speed0 += more * (k00 + p * k01 + q * k02);
                    speed1 += more * (k01 + p * k11 + q * k12);
                    speed2 += more * (k02 + p * k12 + q * k22);
                    push0 += more;
                    push1 += more * p;
                    push2 += more * q;
                    load += after;
                    twistLoad += after * point.radius;
                }
            }
        }
        if (load == 0 && push0 == 0 && impulse3 == 0 && impulse4 == 0 && impulse5 == 0) {
            return;
        }
        double speed3 = x * sx + y * sy + z * sz + (push0 * k03 + push1 * k13 + push2 * k23);
        double speed4 = x * tx + y * ty + z * tz + (push0 * k04 + push1 * k14 + push2 * k24);
        double speed5 = spinX * nx + spinY * ny + spinZ * nz + (push0 * k05 + push1 * k15 + push2 * k25);
        if (drifts) {
            speed3 += drift3;
            speed4 += drift4;
            speed5 += drift5;
        }
        double was3 = impulse3;
        double was4 = impulse4;
        double push5 = resistTwist(speed5, friction * twistLoad);
        resistSlide(speed3 + push5 * k35, speed4 + push5 * k45, friction * load);
        push(push0, push1, push2, impulse3 - was3, impulse4 - was4, push5);
    }

    /** Gives back a share of the speed of each impact, and returns the impulse that this adds. */
    double bounce(V3 scratch) {
        double speed0 = scratch.set(
                                a.vx + a.wy * az - a.wz * ay - (b.vx + b.wy * bz - b.wz * by),
                                a.vy + a.wz * ax - a.wx * az - (b.vy + b.wz * bx - b.wx * bz),
                                a.vz + a.wx * ay - a.wy * ax - (b.vz + b.wx * by - b.wy * bx))
                        .dot(nx, ny, nz)
                + (drifts ? drift0 : 0);
        scratch.set(a.wx - b.wx, a.wy - b.wy, a.wz - b.wz);
        double speed1 = scratch.dot(sx, sy, sz) + (drifts ? drift1 : 0);
        double speed2 = scratch.dot(tx, ty, tz) + (drifts ? drift2 : 0);
        double push0 = 0;
        double push1 = 0;
        double push2 = 0;
        int struck = 2;
        // A single point needs no second pass.
        for (int pass = 0; pass < MAX_ROUNDS && struck > 1; pass++) {
            struck = 0;
            for (int i = 0; i < count; i++) {
                Point point = points[i];
                double p = point.p;
                double q = point.q;
                double impact = start0 + p * start1 + q * start2;
                if (impact < -Tolerances.BOUNCE_SPEED && point.total > 0) {
                    double before = point.impulse;
                    point.impulse =
                            positive(before - point.mass * (speed0 + p * speed1 + q * speed2 + restitution * impact));
                    double more = point.impulse - before;
                    point.total += more;
                    struck++;
                    speed0 += more * (k00 + p * k01 + q * k02);
                    speed1 += more * (k01 + p * k11 + q * k12);
                    speed2 += more * (k02 + p * k12 + q * k22);
                    push0 += more;
                    push1 += more * p;
                    push2 += more * q;
                }
            }
        }
        press(push0, push1, push2);
        return push0;
    }

    /** Only contacts with what cannot move are worth it: between dynamic bodies, the next contact undoes the rest. */
    private boolean goesOn(int round, double change) {
        return round == 0 || (anchored && change * k00 > SETTLED && count > 1 && round < MAX_ROUNDS);
    }

    /** To first order in the bodies' turns. That leaves a rolling ball's gap alone, as it should. */
    void measure(double elapsed) {
        SolverBody one = a;
        SolverBody other = b;
        moved0 = (one.sx + one.ty * az - one.tz * ay - (other.sx + other.ty * bz - other.tz * by)) * nx
                + (one.sy + one.tz * ax - one.tx * az - (other.sy + other.tz * bx - other.tx * bz)) * ny
                + (one.sz + one.tx * ay - one.ty * ax - (other.sz + other.tx * by - other.ty * bx)) * nz;
        double x = one.tx - other.tx;
        double y = one.ty - other.ty;
        double z = one.tz - other.tz;
        moved1 = x * sx + y * sy + z * sz;
        moved2 = x * tx + y * ty + z * tz;
        if (drifts) {
            moved0 += elapsed * travel0;
            moved1 += elapsed * travel1;
            moved2 += elapsed * travel2;
        }
    }

    private double resistTwist(double speed, double most) {
        double before = impulse5;
        double after = before - mass5 * speed;
        impulse5 = Math.abs(after) > most ? Math.copySign(most, after) : after;
        return impulse5 - before;
    }

    private void resistSlide(double speed3, double speed4, double most) {
        double after3 = impulse3 - mass3 * speed3 - coupling * speed4;
        double after4 = impulse4 - coupling * speed3 - mass4 * speed4;
        if (after3 * after3 + after4 * after4 > most * most) {
            // Sliding friction opposes the slide itself, which one mass for both directions ensures.
            double mass = Math.min(mass3, mass4);
            after3 = impulse3 - mass * speed3;
            after4 = impulse4 - mass * speed4;
            double size = Math.sqrt(after3 * after3 + after4 * after4);
            double scale = size > most ? most / size : 1;
            after3 *= scale;
            after4 *= scale;
        }
        impulse3 = after3;
        impulse4 = after4;
    }

    private void press(double push0, double push1, double push2) {
        apply(
                push0 * nx,
                push0 * ny,
                push0 * nz,
                push1 * sx + push2 * tx,
                push1 * sy + push2 * ty,
                push1 * sz + push2 * tz);
    }

    private void push(double push0, double push1, double push2, double push3, double push4, double push5) {
        apply(
                push0 * nx + push3 * sx + push4 * tx,
                push0 * ny + push3 * sy + push4 * ty,
                push0 * nz + push3 * sz + push4 * tz,
                push5 * nx + push1 * sx + push2 * tx,
                push5 * ny + push1 * sy + push2 * ty,
                push5 * nz + push1 * sz + push2 * tz);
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

    /** Exactly the greater of a value and 0, with no branch to mispredict. */
    static double positive(double value) {
        return 0.5 * (value + Math.abs(value));
    }
}
