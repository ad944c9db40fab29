/** Imports and exports glTF with the Khronos or OMI physics extensions. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("requires-automatic") // JglTF declares no modules.
module dev.plumbline.plugins.gltf {
    requires com.fasterxml.jackson.databind;
    requires dev.plumbline.plugins.support;
    requires jgltf.model;

    provides dev.plumbline.scene.format.Importer with
            dev.plumbline.plugins.gltf.GltfImporter,
            dev.plumbline.plugins.gltf.GltfImporter.Omi;
    provides dev.plumbline.scene.format.Exporter with
            dev.plumbline.plugins.gltf.GltfExporter,
            dev.plumbline.plugins.gltf.GltfExporter.Omi;
}
