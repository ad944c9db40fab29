/**
 * The one walk over all that refers to an id or a layer. Listing, renaming and deleting are built on it, so a field
 * that holds an id is added to {@code ReferenceWalk} and nowhere else.
 */
package dev.plumbline.scene.reference;
