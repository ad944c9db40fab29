/** The physics library that a game ships: shapes, queries, rigid bodies, joints and characters. */
@org.jspecify.annotations.NullMarked
module dev.plumbline.core {
    // Not transitive, or a game would need the annotations to compile. Classes that show them suppress "exports".
    requires static org.jspecify;

    exports dev.plumbline.core;
}
