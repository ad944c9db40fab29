/** Exports USD with UsdPhysics. */
@org.jspecify.annotations.NullMarked
module dev.plumbline.plugins.usd {
    requires dev.plumbline.plugins.support;

    provides dev.plumbline.scene.format.Exporter with
            dev.plumbline.plugins.usd.UsdExporter;
}
