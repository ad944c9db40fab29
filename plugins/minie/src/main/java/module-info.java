/** Loads levels into jMonkeyEngine with Minie, and records its games as traces. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"}) // The engine declares no modules.
module dev.plumbline.plugins.minie {
    requires transitive dev.plumbline.plugins.bullet;
    requires transitive jme3.core;
    requires transitive Minie;
    requires transitive sim.math;

    exports dev.plumbline.plugins.minie;
}
