/** The Layers panel: the list of layers, their matrix, and the filter test of two things. */
package dev.plumbline.inspectors.layers;
