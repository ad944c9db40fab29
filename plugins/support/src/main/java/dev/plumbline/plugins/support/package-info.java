/**
 * What the bundled formats share about files: import limits, names that mark collision, the spelling of numbers, and the
 * wording of losses. It uses only what {@code dev.plumbline.scene} exports to everyone. Geometry does not belong here,
 * but in {@code dev.plumbline.scene.geometry}, where outside plugins have it too.
 */
package dev.plumbline.plugins.support;
