package dev.plumbline.core;

/**
 * Where two things come nearest to each other.
 *
 * @param distance in metres, or 0 if they touch or overlap
 * @param point on the surface of the second
 * @param normal the unit direction from that point towards the first
 * @param travelled how far the first has gone by then, if it is a ray or a sweep, and otherwise 0
 */
public record Gap(double distance, Vec3 point, Vec3 normal, double travelled) {}
