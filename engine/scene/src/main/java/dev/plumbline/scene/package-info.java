/** The immutable scene document, and the fronts that read, write, validate and simulate it. */
package dev.plumbline.scene;
