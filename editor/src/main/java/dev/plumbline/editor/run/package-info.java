/**
 * The open run. {@code Runner} is its face on the UI thread, and posts requests to {@code RunLoop}, which owns the run on
 * the simulation thread. The loop only joins four parts: {@code Cursor}, {@code RunEdits}, {@code Comparison} and
 * {@code FrameFeed}. Nothing here needs a window.
 */
package dev.plumbline.editor.run;
