/** Loads levels into libGDX with Bullet, and records its games as traces. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // The engine declares no modules.
module dev.plumbline.plugins.gdx {
    requires transitive dev.plumbline.plugins.bullet;
    requires transitive gdx;
    requires transitive gdx.bullet;

    exports dev.plumbline.plugins.gdx;
}
