/** The Outliner panel, which lists everything in the scene by collider group. */
package dev.plumbline.inspectors.outliner;
