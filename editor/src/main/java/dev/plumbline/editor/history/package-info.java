/** The open document with its undo history, which the run, the model and the files all build on. */
package dev.plumbline.editor.history;
