/** What is drawn over the solids, such as queries, joints, paths, contacts and legends. */
package dev.plumbline.editor.viewport.overlay;
