/**
 * The tables that hold all of a world's state, so that snapshot, restore and hash walk one list, and scratch lists that
 * allocate nothing once warm.
 */
package dev.plumbline.core.internal.state;
