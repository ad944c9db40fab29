/** Imports and exports glTF with the Khronos or OMI physics extensions, and imports FBX and Collada through it. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("requires-automatic") // JglTF declares no modules.
module dev.plumbline.plugins.gltf {
    requires com.fasterxml.jackson.databind;
    requires dev.plumbline.plugins.support;
    requires jgltf.model;

    // Only the child process uses these, and it runs on the class path.
    requires static jdk.management;
    requires static org.lwjgl.assimp;
    requires static org.lwjgl.meshoptimizer;

    provides dev.plumbline.scene.format.Importer with
            dev.plumbline.plugins.gltf.GltfImporter,
            dev.plumbline.plugins.gltf.GltfImporter.Omi,
            dev.plumbline.plugins.gltf.ModelImporter.Fbx,
            dev.plumbline.plugins.gltf.ModelImporter.Collada;
    provides dev.plumbline.scene.format.Exporter with
            dev.plumbline.plugins.gltf.GltfExporter,
            dev.plumbline.plugins.gltf.GltfExporter.Omi,
            dev.plumbline.plugins.gltf.UnrealExporter;
}
