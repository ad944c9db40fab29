/**
 * The geometry of brushes, which are convex solids with flat faces: cutting them, and making them from outlines and from
 * a few numbers. It knows shapes, but no bodies and no scene.
 */
package dev.plumbline.scene.brush;
