/** The camera, and the pixels and rays that it maps between. */
package dev.plumbline.editor.viewport.camera;
