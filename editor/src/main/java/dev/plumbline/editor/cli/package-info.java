/** The command line: one class for each command, and the options, messages and reports that they share. */
package dev.plumbline.editor.cli;
