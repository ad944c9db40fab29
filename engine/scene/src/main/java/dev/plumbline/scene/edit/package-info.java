/**
 * Edits of a scene, as pure functions from one scene to the next. They know no window, undo or selection. An edit that
 * cannot be made throws a {@link dev.plumbline.scene.edit.Refusal}, which says why.
 */
package dev.plumbline.scene.edit;
