/** Geometry between shapes: distance, depth, rays and sweeps. It knows nothing of bodies. */
package dev.plumbline.core.internal.collision;
