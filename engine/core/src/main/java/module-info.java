/** The physics library that a game ships: shapes, queries, rigid bodies, joints and characters. */
@org.jspecify.annotations.NullMarked
module dev.plumbline.core {
    requires static org.jspecify;

    exports dev.plumbline.core;
}
