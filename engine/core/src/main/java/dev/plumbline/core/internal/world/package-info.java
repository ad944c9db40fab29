/** Builds the parts of a world and runs a tick. It may use every other package here, and none uses it. */
package dev.plumbline.core.internal.world;
