/**
 * The one walk over all that refers to an id or a layer. Listing, renaming and deleting are built on it. It follows the
 * tables of fields: an item or action goes with the one thing that a field names, and loses an entry of a list of names.
 */
package dev.plumbline.scene.reference;
