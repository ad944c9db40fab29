/** What works on the past of a run: checkpoints, live input, comparing frames, and cutting a stretch to a scene. */
package dev.plumbline.debug.history;
