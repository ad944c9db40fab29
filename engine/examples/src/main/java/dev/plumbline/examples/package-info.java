/** Small, whole games that use the engine as any program would. */
package dev.plumbline.examples;
