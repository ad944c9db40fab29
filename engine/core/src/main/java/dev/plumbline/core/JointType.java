package dev.plumbline.core;

/** The motion that a joint leaves free. */
public enum JointType {
    /** Any turn about the anchor. */
    BALL,
    /** A turn about the axis. */
    HINGE,
    /** Travel along the axis. */
    SLIDER,
    /** Anything that keeps the length between two anchors. */
    DISTANCE,
    /** None. */
    FIXED
}
