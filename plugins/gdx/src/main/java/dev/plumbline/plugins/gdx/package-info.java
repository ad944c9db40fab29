/** Levels and traces for games on libGDX with Bullet. Start at {@code GdxLevel} and {@code GdxRecorder}. */
@org.jspecify.annotations.NullMarked
package dev.plumbline.plugins.gdx;
