/** The state of one window, which the tools, commands and viewport share. It needs no display. */
package dev.plumbline.editor.model;
