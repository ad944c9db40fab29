package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;

/**
 * A square of a surface that faces up, whether or not the character can get there.
 *
 * @param span the cells along its side
 * @param feet where the character's lowest point would be on it
 * @param headroom the free height above it, in metres, up to the character's own
 * @param fits whether the crouched character has room there
 */
record GroundSample(
        Vec3 point, Vec3 normal, int span, String body, boolean walkable, Vec3 feet, double headroom, boolean fits) {
    boolean isStandable() {
        return walkable && fits;
    }
}
