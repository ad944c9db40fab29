/** The window that shows the manual: the Markdown pages that come with the program. It uses no network and no browser. */
package dev.plumbline.editor.manual;
