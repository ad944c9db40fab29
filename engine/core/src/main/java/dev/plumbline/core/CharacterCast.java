package dev.plumbline.core;

import org.jspecify.annotations.Nullable;

/**
 * A cast that a character made, between two places of its lowest point.
 *
 * @param to where it aimed
 * @param block what stopped it on the way, or null
 */
@SuppressWarnings("exports")
public record CharacterCast(
        CastPurpose purpose, Vec3 from, Vec3 to, @Nullable Block block) {
    /**
     * What stopped a cast.
     *
     * @param child which child of a compound, or -1
     * @param triangle which triangle of a mesh, or -1
     * @param distance how far the character got, in metres
     */
    public record Block(BodyId body, int child, int triangle, Vec3 point, Vec3 normal, double distance) {}
}
