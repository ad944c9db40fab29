/** Reading text files, replacing files whole, and wording what goes wrong with either. */
package dev.plumbline.scene.io;
