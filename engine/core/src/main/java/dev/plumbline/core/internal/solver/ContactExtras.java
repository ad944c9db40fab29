package dev.plumbline.core.internal.solver;

/** What few contacts need. It is kept apart from the {@link ContactConstraint}, since a pass over those is bound by memory. */
final class ContactExtras {
    /** A kinematic body's part of the six velocities, and then of the first three without its conveyor velocity. */
    double driftN, driftTiltS, driftTiltT, driftS, driftT, driftTwist, travelN, travelTiltS, travelTiltT;

    /** The most torque against rolling for each newton of load, in metres, and its impulses about n, s and t. */
    double rolling, rollN, rollS, rollT;
}
