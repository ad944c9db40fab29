/** Geometry and wording that the bundled plugins share. It is theirs alone, and no promise to others. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The plugins are built after this module.
module dev.plumbline.plugins.support {
    requires transitive dev.plumbline.scene;

    exports dev.plumbline.plugins.support to
            dev.plumbline.plugins.gltf,
            dev.plumbline.plugins.godot,
            dev.plumbline.plugins.mesh,
            dev.plumbline.plugins.navmesh,
            dev.plumbline.plugins.usd;
}
