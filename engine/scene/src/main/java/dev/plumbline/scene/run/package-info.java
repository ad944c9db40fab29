/** Turns a scene's items and actions into calls on the engine, and the engine's state into frames. */
package dev.plumbline.scene.run;
