/**
 * Colliders from art. {@link Fitter} is the way in, and tells how the steps go together. These classes know triangles
 * and shapes, and nothing of bodies: the edits that put a fit into a scene are in {@code scene.edit}.
 */
package dev.plumbline.scene.fit;
