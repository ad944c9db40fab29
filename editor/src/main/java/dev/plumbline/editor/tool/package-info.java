/** What the pointer and the held keys do in the viewport: tools, handles, gestures and driving a character. */
package dev.plumbline.editor.tool;
