package dev.plumbline.core;

import org.jspecify.annotations.Nullable;

/**
 * The handle of a body. It means that body for as long as it lives, in its own world and in any that is restored from a
 * snapshot of that. Using it after the body is removed, or after a restore to before it was added, is an error. Adding
 * the same definition at the same point of the run gives an equal handle again.
 */
@SuppressWarnings("exports")
public final class BodyId implements Comparable<BodyId> {
    final int slot;
    final long serial;
    /** A digest of the tick and the definition. It tells apart the bodies that get one serial, before and after a restore. */
    final long stamp;

    private final String name;

    BodyId(int slot, long serial, String name, long stamp) {
        this.stamp = stamp;
        this.slot = slot;
        this.serial = serial;
        this.name = name;
    }

    /** A small number that no other living body has, for indexing a game's own arrays. It is used again later. */
    public int index() {
        return slot;
    }

    /** The name in its definition. */
    public String name() {
        return name;
    }

    /** Bodies of one world compare in the order that they were added. */
    @Override
    public int compareTo(BodyId other) {
        return serial == other.serial ? Long.compare(stamp, other.stamp) : Long.compare(serial, other.serial);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BodyId that
                && serial == that.serial
                && stamp == that.stamp
                && slot == that.slot
                && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(serial);
    }

    @Override
    public String toString() {
        return name.isEmpty() ? "body #" + serial : name;
    }
}
