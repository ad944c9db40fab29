/** The window and its furniture: menus, bars, docks and dialogs. */
package dev.plumbline.editor.window;
