package dev.plumbline.core.internal;

/** The engine's tolerances, each with the failure that it prevents. Metres and seconds. */
public final class Tolerances {
    /** A ray this close to a face or an edge hits it, so that rounding opens no crack. */
    public static final double RAY = 1e-9;

    /** A sweep has arrived once the gap is this small. */
    public static final double SWEEP = 1e-6;

    /** A shape this close to a surface rests on it: coordinates in files are rounded. */
    public static final double REST_GAP = 1e-4;

    /** A shape sunk by less than this still only rests, as bodies under load do. */
    public static final double REST_DEPTH = 0.01;

    /** A resting sweep that sinks by less than this for each metre moves along the surface. */
    public static final double REST_SLOPE = 1e-3;

    /** Surfaces that differ by less than this are flush, and their join trips nothing. */
    public static final double FLUSH = 5e-4;

    /** Bodies this close are touching. */
    public static final double SLOP = 0.005;

    /** Touching bodies part only this much further apart, so that a tremor raises no events. */
    public static final double PARTING = 0.02;

    /** Contacts are kept out to here, so that the solver stops an approach before it overlaps. */
    public static final double CONTACT_MARGIN = SLOP + PARTING;

    /** The gap that a mover keeps to everything, so that its casts start clear. Within the slop, so that it touches. */
    public static final double SKIN = 0.004;

    /** How far a swept move stops short of what blocks it. */
    public static final double SWEEP_GAP = 0.01;

    /** A pair keeps its contact points until either has moved this far against the other. */
    public static final double RECYCLE = 0.001;

    /** The fastest that overlap is pushed out, in m/s, so that a deep one does not explode. */
    public static final double PUSH_OUT_SPEED = 3;

    /** By default, slower impacts than this, in m/s, do not bounce, so that a bouncing body comes to rest. */
    public static final double BOUNCE_SPEED = 1;

    /** By default, a body sleeps once no point of its island has been faster than this, in m/s, for {@link #SLEEP_TIME}. */
    public static final double SLEEP_SPEED = 0.05;

    public static final double SLEEP_TIME = 0.5;

    private Tolerances() {}
}
