/** Runs behaviours within a tick, keeps their memory, and notes when one is missing, throws or hangs. */
package dev.plumbline.scene.script;
