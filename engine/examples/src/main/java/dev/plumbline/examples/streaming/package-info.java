/** A game that streams groups of colliders in and out. */
package dev.plumbline.examples.streaming;
