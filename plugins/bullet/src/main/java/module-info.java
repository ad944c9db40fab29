/** What the modules for Minie and libGDX share, as both engines are Bullet. It needs neither. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.plumbline.plugins.bullet {
    requires transitive dev.plumbline.debug;
    requires dev.plumbline.plugins.support;

    exports dev.plumbline.plugins.bullet;
    exports dev.plumbline.plugins.bullet.binding to
            dev.plumbline.plugins.gdx,
            dev.plumbline.plugins.minie;
}
