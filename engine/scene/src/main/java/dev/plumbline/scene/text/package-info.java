/**
 * The wording that messages, commands and panels share: names, counts, lengths, and the likely name for a typo. Also
 * the spelling of JSON, which files and messages share.
 */
package dev.plumbline.scene.text;
