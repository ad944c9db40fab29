/**
 * The extension points for importers, exporters and bakers, and {@link Formats}, which finds and runs them.
 */
package dev.plumbline.scene.format;
