/** The document's file: opening, saving and recovering it, and the user's settings. */
package dev.plumbline.editor.document;
