package dev.plumbline.scene.art;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Affine;

/**
 * Triangles of one material. Each array has an entry for every vertex of the mesh, or is empty. The arrays are shared, and
 * nobody may change them. Two submeshes are equal only if they are one object.
 */
public final class Submesh {
    private final ShapeDef.Mesh mesh;
    private final float[] normals;
    private final float[] uv;
    private final float[] colours;
    private final Material material;

    public Submesh(ShapeDef.Mesh mesh, float[] normals, float[] uv, float[] colours, Material material) {
        this.mesh = mesh;
        this.normals = normals;
        this.uv = uv;
        this.colours = colours;
        this.material = material;
    }

    /** The submesh under a transform. Its normals have a length of 1, or it has none if one of them has no direction. */
    public Submesh transformed(Affine place) {
        // Normals turn by the inverse transpose, which this is but for a factor.
        Affine facing = new Affine(
                place.y().cross(place.z()),
                place.z().cross(place.x()),
                place.x().cross(place.y()),
                Vec3.ZERO);
        double side = place.mirrors() ? -1 : 1;
        float[] turned = new float[normals.length];
        for (int i = 0; i < turned.length; i += 3) {
            Vec3 normal = facing.direction(new Vec3(normals[i], normals[i + 1], normals[i + 2]))
                    .normalized()
                    .times(side);
            if (!(normal.length() > 0)) {
                return new Submesh(place.apply(mesh), new float[0], uv, colours, material);
            }
            turned[i] = (float) normal.x();
            turned[i + 1] = (float) normal.y();
            turned[i + 2] = (float) normal.z();
        }
        return new Submesh(place.apply(mesh), turned, uv, colours, material);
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
