package dev.plumbline.core.internal.solver;

/** A constraint as a damped spring, in the form of Erin Catto's soft step. */
final class Softness {
    static final Softness RIGID = new Softness();

    /** The speed of correction for each metre or radian of error. */
    double biasRate;

    double massScale = 1;
    double impulseScale;

    Softness set(double hertz, double dampingRatio, double substep) {
        double omega = 2 * Math.PI * hertz;
        double lag = 2 * dampingRatio + substep * omega;
        double stiffness = substep * omega * lag;
        biasRate = lag > 0 ? omega / lag : 0;
        impulseScale = 1 / (1 + stiffness);
        massScale = 1 - impulseScale;
        return this;
    }
}
