package dev.plumbline.core;

import dev.plumbline.core.internal.contact.EventLog;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.V3;

/**
 * Pairs that began, kept or stopped meeting, by index and in pair order. The world owns this buffer and fills it again,
 * and reading it allocates nothing but the vectors that are asked for. Points, normal and depth cost time only when read.
 */
public final class Events {
    final EventLog log;

    Events(EventLog log) {
        this.log = log;
    }

    public int size() {
        return log.size();
    }

    public EventKind kind(int index) {
        return log.kind(index);
    }

    /** The sensor, or else the one added first. In an exit it may be a body that has been removed. */
    public BodyId a(int index) {
        return log.a(index);
    }

    public BodyId b(int index) {
        return log.b(index);
    }

    /** Whether the two block each other. Only then has an enter or a stay any points, normal, depth and impulse. */
    public boolean isContact(int index) {
        return log.pairKind(index) == Pairs.BLOCKING;
    }

    /** Whether {@link #a} is a sensor. If this is no contact either, their layers touch. */
    public boolean isSensor(int index) {
        return log.pairKind(index) == Pairs.SENSOR;
    }

    /** Why an exit came. It is an error to ask of another kind. */
    public ExitCause cause(int index) {
        if (kind(index) != EventKind.EXIT) {
            throw new IllegalStateException("only an exit has a cause, and event " + index + " is " + kind(index));
        }
        return log.cause(index);
    }

    public int pointCount(int index) {
        return log.pointCount(index);
    }

    public Vec3 point(int index, int point) {
        return log.point(index, point, new V3()).toVec3();
    }

    /** From {@link #a} towards {@link #b} at the deepest point, or zero if there are no points. */
    public Vec3 normal(int index) {
        return log.normal(index, new V3()).toVec3();
    }

    /** How far they overlap, in metres. */
    public double depth(int index) {
        return log.depth(index);
    }

    /** How hard they pushed each other during the tick, in newton seconds. */
    public double impulse(int index) {
        return log.impulse(index);
    }

    /** For a contact's enter, how fast the two were closing along the normal as they met, in m/s. Otherwise 0. */
    public double speed(int index) {
        return log.speed(index);
    }

    /** For a contact's enter, the part of {@link #a} that met, counted as in {@link Hit#child}. Otherwise -1. */
    public int childA(int index) {
        return log.part(index, 0);
    }

    public int childB(int index) {
        return log.part(index, 1);
    }

    /** For a contact's enter, the triangle that was met, if one of the two is or holds a mesh. Otherwise -1. */
    public int triangle(int index) {
        return log.part(index, 2);
    }
}
