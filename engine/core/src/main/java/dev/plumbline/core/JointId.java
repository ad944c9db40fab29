package dev.plumbline.core;

import dev.plumbline.core.internal.tap.Facts;
import org.jspecify.annotations.Nullable;

/** The handle of a joint. Using it after the joint or one of its bodies is removed or rolled back is an error. */
@SuppressWarnings("exports")
public final class JointId {
    final int slot;
    final long serial;
    /** A digest of the tick and the definition. It tells apart the joints that get one serial, before and after a restore. */
    final long stamp;

    /** Where it was added, for a recorder. The world keeps that only in its bodies' frames, which loses the last digits. */
    final Facts.@Nullable Placing given;

    private final String name;

    JointId(int slot, long serial, String name, long stamp) {
        this(slot, serial, name, stamp, null);
    }

    JointId(int slot, long serial, String name, long stamp, Facts.@Nullable Placing given) {
        this.given = given;
        this.stamp = stamp;
        this.slot = slot;
        this.serial = serial;
        this.name = name;
    }

    public String name() {
        return name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JointId that && serial == that.serial && stamp == that.stamp && slot == that.slot;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(serial);
    }

    @Override
    public String toString() {
        return name.isEmpty() ? "joint #" + serial : name;
    }
}
