/** The mover, rigid and axis controllers, and the steps that a mover is made of. */
package dev.plumbline.core.internal.character;
