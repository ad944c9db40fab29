/** Attaching the window to a running game: finding games, following one across restarts, and the controls for that. */
package dev.plumbline.editor.live;
