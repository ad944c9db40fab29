/** Bakes navigation meshes into level packs, and finds paths on them. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("requires-automatic") // recast4j declares no modules.
module dev.plumbline.plugins.navmesh {
    requires transitive dev.plumbline.scene;
    requires dev.plumbline.plugins.support;
    requires detour;
    requires recast;

    exports dev.plumbline.plugins.navmesh;

    provides dev.plumbline.scene.format.Baker with
            dev.plumbline.plugins.navmesh.bake.NavigationBaker;
}
