/** Textbook algorithms that the engine shares with the product's other modules. None keeps any state. */
package dev.plumbline.core.internal.algorithm;
