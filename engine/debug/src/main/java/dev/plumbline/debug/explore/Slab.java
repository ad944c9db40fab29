package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;

/**
 * The space that part of a sheet keeps within, in the grid's coordinates: between two heights, and between two parallel
 * planes.
 *
 * @param slopeX the metres that the planes rise in a metre along X
 * @param under the height of the lower plane at the origin
 */
record Slab(double low, double high, double slopeX, double slopeZ, double under, double over) {
    /** At least how far it is above another whose planes are parallel to its own, in metres. */
    double above(Slab other) {
        return Math.max(low - other.high, under - other.over);
    }

    double bottomAt(Vec3 point) {
        return Math.max(low, under + slopeX * point.x() + slopeZ * point.z());
    }

    double topAt(Vec3 point) {
        return Math.min(high, over + slopeX * point.x() + slopeZ * point.z());
    }

    /** At most how far the sheet is from a plane, in metres. */
    double thickness() {
        return Math.min(high - low, over - under);
    }

    double slope() {
        return Math.sqrt(slopeX * slopeX + slopeZ * slopeZ);
    }
}
