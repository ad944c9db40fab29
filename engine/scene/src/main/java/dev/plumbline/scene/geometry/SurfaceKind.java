package dev.plumbline.scene.geometry;

/** What a leaf's surface is like, whatever its kind of shape. */
public enum SurfaceKind {
    /** Convex, with flat faces: a box or a hull. Its triangles are exact. */
    FACETED,
    /** Convex, and curved about its Y axis: a sphere, capsule or cylinder. Its triangles lie a little inside it. */
    ROUND,
    /** Triangles that have a front and a back, and no inside: a mesh. */
    SHEET
}
