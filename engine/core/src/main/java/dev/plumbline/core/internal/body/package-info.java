/** The tables of bodies: pose, filter, material and motion, and the world's own settings. */
package dev.plumbline.core.internal.body;
