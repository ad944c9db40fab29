/** What the user can ask for in the window. The menus, keys, palette and shortcut sheet are all made from these. */
package dev.plumbline.editor.command;
