/** Importing and exporting from the window, with the dialogs that show what each would lose. */
package dev.plumbline.editor.exchange;
