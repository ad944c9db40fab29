/** Prefabs in the window: their browser with its pictures, and their commands. */
package dev.plumbline.editor.prefab;
