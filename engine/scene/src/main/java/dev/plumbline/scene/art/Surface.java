package dev.plumbline.scene.art;

import dev.plumbline.scene.ShapeDef;

/**
 * Triangles of one material. Each array has an entry for every vertex of the mesh, or is empty. The arrays are shared, and
 * nobody may change them. Two surfaces are equal only if they are one object.
 */
public final class Surface {
    private final ShapeDef.Mesh mesh;
    private final float[] normals;
    private final float[] uv;
    private final float[] colours;
    private final Material material;

    public Surface(ShapeDef.Mesh mesh, float[] normals, float[] uv, float[] colours, Material material) {
        this.mesh = mesh;
        this.normals = normals;
        this.uv = uv;
        this.colours = colours;
        this.material = material;
    }

    /** Not welded: a point is a vertex once for each normal, texture coordinate and colour that it has. */
    public ShapeDef.Mesh mesh() {
        return mesh;
    }

    /** X, y and z. */
    public float[] normals() {
        return normals;
    }

    /** Across and down from the texture's top left corner, with any texture transform applied. */
    public float[] uv() {
        return uv;
    }

    /** Red, green, blue and opacity, in linear light. */
    public float[] colours() {
        return colours;
    }

    public Material material() {
        return material;
    }
}
