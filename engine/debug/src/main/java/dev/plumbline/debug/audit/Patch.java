package dev.plumbline.debug.audit;

import dev.plumbline.core.Vec3;

/**
 * A square of ground, as the audit judged it at its middle.
 *
 * @param size the length of its sides, in metres, as seen from above
 * @param why a sentence with names and numbers
 */
public record Patch(Vec3 position, Vec3 normal, double size, Access access, String why) {}
