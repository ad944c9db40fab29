/** Puts a scene's world, its actions and its behaviours together, and steps them in order. */
package dev.plumbline.scene.simulation;
