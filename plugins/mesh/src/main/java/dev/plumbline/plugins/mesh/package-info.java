/**
 * Imports OBJ, STL, height maps and Quake maps, and exports OBJ. These formats hold only geometry, with no units and no
 * physics.
 */
package dev.plumbline.plugins.mesh;
