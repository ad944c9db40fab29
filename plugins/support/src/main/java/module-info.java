/** What the bundled formats share about files. It is no part of the public API. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The plugins are built after this module.
module dev.plumbline.plugins.support {
    requires transitive dev.plumbline.scene;

    exports dev.plumbline.plugins.support to
            dev.plumbline.plugins.bullet,
            dev.plumbline.plugins.gltf,
            dev.plumbline.plugins.godot,
            dev.plumbline.plugins.mesh,
            dev.plumbline.plugins.navmesh,
            dev.plumbline.plugins.usd;
}
