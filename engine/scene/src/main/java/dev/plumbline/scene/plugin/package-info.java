/** Finds plugins, loads their jars and source files, and sets aside those that fail. */
package dev.plumbline.scene.plugin;
