/** Watches a game's own world, and describes it tick by tick in the terms of a scene, for a recording. */
package dev.plumbline.debug.capture;
