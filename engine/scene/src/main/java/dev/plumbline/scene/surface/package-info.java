/**
 * How far one surface is from another. A {@link Surface} finds the nearest point on art or on the outside of a collider,
 * {@link Reach} knows where a ball can get to, and a {@link DepartureSearch} finds where two surfaces part. {@link
 * Departure#between} puts the three together.
 */
package dev.plumbline.scene.surface;
