/** Levels and traces for games on jMonkeyEngine with Minie. Start at {@code MinieLevel} and {@code MinieRecorder}. */
@org.jspecify.annotations.NullMarked
package dev.plumbline.plugins.minie;
