/** Bodies that ride on others: their frames in a file, what an edit of a parent does to them, and where they are in a run. */
package dev.plumbline.scene.parent;
