/** Lines, marks and labels that are given in the world and drawn flat, and their colours. */
package dev.plumbline.editor.viewport.sketch;
