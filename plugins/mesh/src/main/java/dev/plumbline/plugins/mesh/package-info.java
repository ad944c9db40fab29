/**
 * Imports OBJ and STL, and exports OBJ. These formats hold only named meshes, with no units and no physics.
 */
package dev.plumbline.plugins.mesh;
