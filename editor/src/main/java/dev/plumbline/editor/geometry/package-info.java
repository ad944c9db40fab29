/** The triangles and lines that draw a shape, and the plane that cuts the view open. */
package dev.plumbline.editor.geometry;
