package dev.plumbline.plugins.godot;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a leaf of a shape as a collision shape, and as a mesh that shows it. */
final class GodotShapes {
    private static final float[] NONE = {};

    /** Godot has a shape and a mesh of each of these kinds, such as BoxShape3D and BoxMesh. */
    private record Primitive(String kind, Section shape, Section mesh) {}

    private final Resources resources;
    private final Transfer transfer;
    private final Map<ShapeDef, String> shapes = new HashMap<>();
    private final Map<ShapeDef, String> meshes = new HashMap<>();

    GodotShapes(Resources resources, Transfer transfer) {
        this.resources = resources;
        this.transfer = transfer;
    }

    void addShape(String id, Node body, Leaf leaf) {
        if (leaf.shape() instanceof ShapeDef.HeightField field) {
            GodotHeightMap map = new GodotHeightMap(field.grid());
            if (map.fits()) {
                String resource = shapes.computeIfAbsent(field, key -> resources.add("HeightMapShape3D", map.values()));
                body.child("CollisionShape3D", map.placed(leaf.pose()))
                        .properties
                        .set("shape", resource);
                Omissions.floats(id, Vec3.flatten(leaf.collider().bounds().corners()), transfer);
                transfer.rough(
                        null, "a ray from below may pass through a height map, and Jolt Physics rounds its heights");
                return;
            }
            transfer.rough(id, "its height field is written as triangles, since a height map's cells are square");
        }
        String resource = shapes.computeIfAbsent(leaf.shape(), this::shape);
        body.child("CollisionShape3D", Affine.of(leaf.pose())).properties.set("shape", resource);
        if (!leaf.isConvex()) {
            Omissions.floats(id, Tessellator.FINE.mesh(leaf.shape()).vertices(), transfer);
            transfer.rough(null, "the backs of meshes stop bodies too, since in Godot they stop rays only if they do");
        }
    }

    /** The colour is 0xRRGGBB. */
    void addMesh(Node body, Leaf leaf, int colour) {
        String rgb = Numbers.list((colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0);
        Section material = new Section().set("albedo_color", "Color(" + rgb + ", 1)");
        if (!leaf.isConvex()) {
            // Both sides are drawn, since both collide.
            material.set("cull_mode", "2");
        }
        body.child("MeshInstance3D", Affine.of(leaf.pose()))
                .properties
                .set("material_override", resources.add("StandardMaterial3D", material))
                .set("mesh", meshes.computeIfAbsent(leaf.shape(), this::mesh));
    }

    private String shape(ShapeDef shape) {
        Primitive primitive = primitive(shape);
        if (primitive != null) {
            return resources.add(primitive.kind + "Shape3D", primitive.shape);
        } else if (shape instanceof ShapeDef.Hull hull) {
            return resources.add("ConvexPolygonShape3D", new Section().set("points", Section.vectors(hull.points())));
        }
        // Godot's fronts are clockwise, and its triangles share no vertices.
        ShapeDef.Mesh mesh = Meshes.flipped(Tessellator.FINE.mesh(shape));
        double[] xyz = mesh.vertices();
        double[] corners = Arrays.stream(mesh.triangles())
                .flatMap(corner -> IntStream.range(3 * corner, 3 * corner + 3))
                .mapToDouble(i -> xyz[i])
                .toArray();
        return resources.add(
                "ConcavePolygonShape3D",
                new Section().set("data", Section.vectors(corners)).set("backface_collision", true));
    }

    private String mesh(ShapeDef shape) {
        Primitive primitive = primitive(shape);
        if (primitive != null) {
            return resources.add(primitive.kind + "Mesh", primitive.mesh);
        }
        ShapeDef.Mesh mesh = Tessellator.FINE.mesh(shape);
        float[] normals = shape instanceof ShapeDef.HeightField ? smoothNormals(mesh) : NONE;
        String surface = GodotSurface.of(new Submesh(mesh, normals, NONE, NONE, Material.PLAIN), "null");
        return resources.add("ArrayMesh", new Section().set("_surfaces", "[" + surface + "]"));
    }

    /** Terrain is shaded smoothly, which also lets its triangles share their vertices. */
    private static float[] smoothNormals(ShapeDef.Mesh mesh) {
        double[] xyz = mesh.vertices();
        int[] corners = mesh.triangles();
        float[] sums = new float[xyz.length];
        for (int i = 0; i < corners.length; i++) {
            Vec3 normal = Meshes.normal(xyz, corners, i - i % 3);
            sums[3 * corners[i]] += (float) normal.x();
            sums[3 * corners[i] + 1] += (float) normal.y();
            sums[3 * corners[i] + 2] += (float) normal.z();
        }
        return sums;
    }

    private static @Nullable Primitive primitive(ShapeDef shape) {
        if (shape instanceof ShapeDef.Box box) {
            Section size = new Section().set("size", box.size());
            return new Primitive("Box", size, size);
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            double radius = sphere.radius();
            return new Primitive(
                    "Sphere",
                    new Section().set("radius", radius),
                    new Section().set("radius", radius).set("height", 2 * radius));
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            Section size = new Section().set("radius", capsule.radius()).set("height", capsule.height());
            return new Primitive("Capsule", size, size);
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return new Primitive(
                    "Cylinder",
                    new Section().set("height", cylinder.height()).set("radius", cylinder.radius()),
                    new Section()
                            .set("top_radius", cylinder.radius())
                            .set("bottom_radius", cylinder.radius())
                            .set("height", cylinder.height()));
        }
        return null;
    }
}
