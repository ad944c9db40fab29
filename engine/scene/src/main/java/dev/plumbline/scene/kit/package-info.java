/** Kits: a folder of models, imported as a prefab for each, with its art and a fitted collider. */
package dev.plumbline.scene.kit;
