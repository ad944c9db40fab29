/**
 * Makes the models that a scene names ready to draw: it decodes their pictures, loads them off the UI thread, notices when
 * their files change, and says what is missing. It needs no display.
 */
package dev.plumbline.editor.art;
