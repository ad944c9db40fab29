/** Convex shapes, meshes and compounds as the engine stores them, with their mass properties. */
package dev.plumbline.core.internal.shape;
