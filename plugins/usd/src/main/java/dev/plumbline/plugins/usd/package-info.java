/**
 * Exports USD text. {@link Prim} knows the syntax, and each other class maps one kind of thing to UsdPhysics.
 */
package dev.plumbline.plugins.usd;
