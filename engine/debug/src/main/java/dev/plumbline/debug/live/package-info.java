/**
 * The connection between a running game and a window: where games are found, what the two send, and each one's end.
 * {@link dev.plumbline.debug.live.GamePort} is the game's end, and {@link dev.plumbline.debug.live.AttachedGame} the window's.
 */
package dev.plumbline.debug.live;
