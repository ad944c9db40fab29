/** Mutable vectors, rotations and boxes that serve as scratch, and arithmetic that gives the same bits on every JVM. */
package dev.plumbline.core.internal.math;
