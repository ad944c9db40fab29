/**
 * Exports Godot 4 scenes. {@link Tscn} knows the syntax, and each other class maps one kind of thing to Godot's nodes.
 */
package dev.plumbline.plugins.godot;
