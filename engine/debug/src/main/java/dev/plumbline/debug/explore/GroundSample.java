package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;

/**
 * A square of a surface that faces up, whether or not the character can get there.
 *
 * @param tile the square or the lane that it stands for
 * @param feet where the character's lowest point would be on it
 * @param headroom the free height above it, in metres, up to the character's own
 * @param fits whether the crouched character has room there
 * @param isUnderBack whether the first thing above it is the back of a mesh
 */
record GroundSample(
        Vec3 point,
        Vec3 normal,
        Tile tile,
        String body,
        boolean walkable,
        Vec3 feet,
        double headroom,
        boolean fits,
        boolean isUnderBack) {
    boolean isStandable() {
        return walkable && fits;
    }
}
