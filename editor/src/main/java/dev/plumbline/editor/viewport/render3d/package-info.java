/** The lit solids, as JavaFX 3D meshes that are kept in step with the picture. */
package dev.plumbline.editor.viewport.render3d;
