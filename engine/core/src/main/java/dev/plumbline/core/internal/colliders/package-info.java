/** The store and the searches behind a collider set: static colliders in a spatial hash, with no world. */
package dev.plumbline.core.internal.colliders;
