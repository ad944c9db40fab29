/**
 * The models that reference bodies name: their triangles, materials and undecoded pictures, read once and shared. It needs
 * no display. The formats' plugins do the reading, and the editor decodes the pictures.
 */
package dev.plumbline.scene.art;
