/** Plugins in the window: watching their folder, listing them, and giving their panels a tab. */
package dev.plumbline.editor.extension;
