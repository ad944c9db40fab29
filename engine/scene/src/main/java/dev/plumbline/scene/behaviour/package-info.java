/** What a per-tick script implements and is given, and the list of those that are installed. */
package dev.plumbline.scene.behaviour;
