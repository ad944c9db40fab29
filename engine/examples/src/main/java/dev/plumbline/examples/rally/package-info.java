/** A game that drives a car through a level, and can be saved and loaded at any tick. */
package dev.plumbline.examples.rally;
