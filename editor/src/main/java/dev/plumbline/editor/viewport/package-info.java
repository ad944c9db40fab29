/** The viewport's node. It stacks the layers of the picture, and hands its input to the camera or the tools. */
package dev.plumbline.editor.viewport;
