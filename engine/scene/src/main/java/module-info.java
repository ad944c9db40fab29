/** The scene document, its files, and the simulation that runs it tick by tick. */
@org.jspecify.annotations.NullMarked
// The modules that it exports to are compiled after it, and ICU names its module in its manifest.
@SuppressWarnings({"module", "requires-automatic"})
module dev.plumbline.scene {
    requires transitive dev.plumbline.core;
    requires com.fasterxml.jackson.core;
    requires com.ibm.icu;
    requires java.compiler;
    requires static transitive org.jspecify;

    exports dev.plumbline.scene;
    exports dev.plumbline.scene.art;
    exports dev.plumbline.scene.behaviour;
    exports dev.plumbline.scene.format;
    exports dev.plumbline.scene.geometry;
    exports dev.plumbline.scene.pack;
    exports dev.plumbline.scene.plugin;
    exports dev.plumbline.scene.binary to
            dev.plumbline.debug,
            dev.plumbline.editor;
    exports dev.plumbline.scene.action to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.parent to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.reference to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.prefab to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.shape to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.edit to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.surface to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.fit to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.run to
            dev.plumbline.inspectors,
            dev.plumbline.debug;
    exports dev.plumbline.scene.io to
            dev.plumbline.debug,
            dev.plumbline.editor;
    exports dev.plumbline.scene.check to
            dev.plumbline.debug,
            dev.plumbline.editor;
    exports dev.plumbline.scene.field to
            dev.plumbline.inspectors,
            dev.plumbline.debug,
            dev.plumbline.editor;
    exports dev.plumbline.scene.condition to
            dev.plumbline.debug,
            dev.plumbline.inspectors;
    exports dev.plumbline.scene.script to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.brush to
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.kit to
            dev.plumbline.editor;
    exports dev.plumbline.scene.simulation to
            dev.plumbline.debug;
    exports dev.plumbline.scene.text to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.work to
            dev.plumbline.debug,
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.scene.json to
            dev.plumbline.inspectors,
            dev.plumbline.debug,
            dev.plumbline.editor;

    provides dev.plumbline.scene.behaviour.Behaviour with
            dev.plumbline.scene.behaviour.bundled.Door,
            dev.plumbline.scene.behaviour.bundled.Laser,
            dev.plumbline.scene.behaviour.bundled.Patrol;
    provides dev.plumbline.scene.format.Importer with
            dev.plumbline.scene.format.pack.PackImporter;
    provides dev.plumbline.scene.format.Exporter with
            dev.plumbline.scene.format.pack.PackExporter;
}
