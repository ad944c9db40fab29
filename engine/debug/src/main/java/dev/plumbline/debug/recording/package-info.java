/** The recording file: how ticks become rows, and how those are written and read back. */
package dev.plumbline.debug.recording;
