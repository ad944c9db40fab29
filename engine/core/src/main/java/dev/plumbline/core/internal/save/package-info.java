/**
 * A world as bytes. The description names all that a world is, and every later release reads it. The exact part is the
 * state as it lies in memory, and only the engine that wrote it reads that. {@code docs/saved-worlds.md} has the format.
 */
package dev.plumbline.core.internal.save;
