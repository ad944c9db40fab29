/** The reader and writer of scene files. They know the layout of the file, and take keys from the tables of fields. */
package dev.plumbline.scene.json;
