/** Bakes navigation meshes into level packs, and finds paths on them. */
@org.jspecify.annotations.NullMarked
// recast4j declares no modules, and the module that this one exports to is compiled after it.
@SuppressWarnings({"requires-automatic", "module"})
module dev.plumbline.plugins.navmesh {
    requires transitive dev.plumbline.scene;
    requires dev.plumbline.plugins.support;
    requires detour;
    requires recast;

    exports dev.plumbline.plugins.navmesh;
    exports dev.plumbline.plugins.navmesh.bake to
            dev.plumbline.plugins.godot;

    provides dev.plumbline.scene.format.Baker with
            dev.plumbline.plugins.navmesh.bake.NavigationBaker;
}
