/** The wording that messages, commands and panels share: names, counts, lengths, and the likely name for a typo. */
package dev.plumbline.scene.text;
