/**
 * Imports and exports glTF. To import, {@link Document} opens the file, with {@link Buffers} as the only way to other
 * files, and {@link SceneReader} calls a reader for each kind of thing. To export, a writer for each kind of thing adds
 * to one {@link DocumentWriter}. {@link Dialect} names the Khronos and OMI physics extensions.
 */
package dev.plumbline.plugins.gltf;
