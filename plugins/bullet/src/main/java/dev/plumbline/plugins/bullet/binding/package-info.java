/**
 * What a Java binding of Bullet must do for levels and recorders: make the objects of a plan, and read a world. It is
 * for the bundled bindings, and no part of the public API.
 */
@org.jspecify.annotations.NullMarked
package dev.plumbline.plugins.bullet.binding;
