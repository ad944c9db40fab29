/** The checksummed blocks and the encodings that level packs and recordings share. */
package dev.plumbline.scene.binary;
