/**
 * Imports and exports glTF. To import, {@link Document} opens the file, with {@link Buffers} as the only way to other
 * files, and {@link SceneReader} calls a reader for each kind of thing. To export, a writer for each kind of thing adds
 * to one {@link DocumentWriter}. {@link Dialect} names the Khronos and OMI physics extensions.
 *
 * <p>The readers add bodies and joints to {@link ImportedBodies} in this order: {@link BodyReader} with {@link MotionReader}, then
 * {@link PathReader}, which may move bodies to where their animations start, and then {@link JointReader}.
 *
 * <p>Draco, meshopt, FBX and Collada are turned into plain glTF first, by a {@link NativeJob} in a {@link ChildProcess}. Only the
 * jobs and the classes named after Assimp use LWJGL.
 */
package dev.plumbline.plugins.gltf;
