/** Builds the convex hull of a cloud of points. */
package dev.plumbline.core.internal.hull;
