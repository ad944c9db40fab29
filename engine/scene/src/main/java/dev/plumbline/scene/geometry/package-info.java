/**
 * What a scene's shapes are in space, for exporters, audit rules and tools. {@link Leaves} takes any shape apart into
 * placed {@link Leaf leaves}, a {@link Tessellator} gives their triangles, and {@link CharacterSolid} gives the leaf
 * that a character collides with. Code that falls back on these keeps working when a new kind of shape is added.
 * Importers have {@link Meshes}, {@link Welder}, {@link Affine} and {@link PrimitiveFit}.
 */
package dev.plumbline.scene.geometry;
