/** What the viewport shows at a tick: where each thing is, how it looks, and what is under the pointer. */
package dev.plumbline.editor.viewport.content;
