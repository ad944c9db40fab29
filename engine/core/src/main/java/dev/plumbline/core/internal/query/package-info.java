/** Filters and runs rays, sweeps and overlaps against a set of bodies. */
package dev.plumbline.core.internal.query;
