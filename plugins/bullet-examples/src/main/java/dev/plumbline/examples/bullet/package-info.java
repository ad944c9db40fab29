/** One small game for Minie and one for libGDX. Each has a wrong mask, to be found in its trace. */
@org.jspecify.annotations.NullMarked
package dev.plumbline.examples.bullet;
