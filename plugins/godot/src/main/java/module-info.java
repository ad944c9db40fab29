/** Exports Godot 4 scenes. */
@org.jspecify.annotations.NullMarked
module dev.plumbline.plugins.godot {
    requires dev.plumbline.plugins.navmesh;
    requires dev.plumbline.plugins.support;

    provides dev.plumbline.scene.format.Exporter with
            dev.plumbline.plugins.godot.GodotExporter;
}
