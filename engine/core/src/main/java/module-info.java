/** The physics library that a game ships: shapes, queries, rigid bodies, joints and characters. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it names are compiled after it.
module dev.plumbline.core {
    // Not transitive, or a game would need the annotations to compile. Classes that show them suppress "exports".
    requires static org.jspecify;

    exports dev.plumbline.core;
    exports dev.plumbline.core.internal.algorithm to
            dev.plumbline.scene,
            dev.plumbline.debug,
            dev.plumbline.editor;
    exports dev.plumbline.core.internal.hull to
            dev.plumbline.scene;
    exports dev.plumbline.core.internal.tap to
            dev.plumbline.scene,
            dev.plumbline.debug;
}
