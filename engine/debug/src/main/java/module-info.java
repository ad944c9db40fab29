/** Timelines, recordings, explanations, comparisons and the level audit. It needs no display. */
@org.jspecify.annotations.NullMarked
module dev.plumbline.debug {
    requires transitive dev.plumbline.scene;
    requires static transitive org.jspecify;

    exports dev.plumbline.debug;
    exports dev.plumbline.debug.audit;
}
