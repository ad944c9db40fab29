/** Trees of bounding boxes, and the walks through them. They know nothing of shapes or bodies. */
package dev.plumbline.core.internal.tree;
