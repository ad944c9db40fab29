/** Timelines, recordings, explanations, comparisons and the level audit. It needs no display. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The module that it names is compiled after it.
module dev.plumbline.debug {
    requires transitive dev.plumbline.scene;
    requires static transitive org.jspecify;

    exports dev.plumbline.debug;
    exports dev.plumbline.debug.audit;
    exports dev.plumbline.debug.check to
            dev.plumbline.inspectors,
            dev.plumbline.editor;
    exports dev.plumbline.debug.history to
            dev.plumbline.editor;
    exports dev.plumbline.debug.live to
            dev.plumbline.editor;
    exports dev.plumbline.debug.recording to
            dev.plumbline.editor;
    exports dev.plumbline.debug.why to
            dev.plumbline.inspectors,
            dev.plumbline.editor;
}
