/** What changes bodies from outside the solver: adding, removing, changes of type, moves and paths. */
package dev.plumbline.core.internal.move;
