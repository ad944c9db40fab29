/**
 * Level packs as a format to import and export.
 */
package dev.plumbline.scene.format.pack;
