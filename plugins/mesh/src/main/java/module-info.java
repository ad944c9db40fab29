/** Imports OBJ, STL, Quake maps and height maps, and exports OBJ. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("requires-automatic") // earcut4j declares no module.
module dev.plumbline.plugins.mesh {
    requires dev.plumbline.plugins.support;
    requires earcut4j;
    requires java.desktop;

    provides dev.plumbline.scene.format.Importer with
            dev.plumbline.plugins.mesh.ObjImporter,
            dev.plumbline.plugins.mesh.StlImporter,
            dev.plumbline.plugins.mesh.MapImporter,
            dev.plumbline.plugins.mesh.PngHeightImporter,
            dev.plumbline.plugins.mesh.RawHeightImporter;
    provides dev.plumbline.scene.format.Exporter with
            dev.plumbline.plugins.mesh.ObjExporter;
}
