/**
 * The audit's exploration of a level with a character. {@code ReachabilitySearch} has the engine's own mover try walks,
 * jumps and falls from each cell of a grid, and keeps what works in a {@code PlaceGraph}. Escapes, pits, near misses
 * and unreachable markers are read from that graph. {@link LevelExplorer} runs the stages in order.
 */
package dev.plumbline.debug.explore;
