package dev.plumbline.plugins.gltf;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.format.ConvexParts;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the geometry of colliders and triggers, with their nodes' scale baked in. */
final class ShapeReader {
    /** The side of the square that stands for an endless plane, in metres. */
    private static final double PLANE = 2000;

    /** How far a concave dynamic body's convex parts may be from its mesh, as a share of its longest side. */
    private static final double FIT_SHARE = 0.02;

    private static final int MOST_FIT_PARTS = 128;

    /** The triangles that one import may cut into convex parts, which takes far longer than reading them. */
    private static final int MOST_FITTED = 50_000;

    private final Document document;
    private final MeshReader meshes;
    private final Dialect dialect;
    private final Map<List<Object>, Read> known = new HashMap<>();

    /** Equal shapes are one object, so that comparing them takes no time however many bodies have them. */
    private final Map<ShapeDef, ShapeDef> distinct = new HashMap<>();

    private long fitted;

    /** A shape, or null if there is none to be had, and what to tell the user, which may be nothing. */
    private record Read(@Nullable ShapeDef shape, String note) {}

    ShapeReader(Document document, MeshReader meshes, Dialect dialect) {
        this.document = document;
        this.meshes = meshes;
        this.dialect = dialect;
    }

    /** Whether a collider or trigger has a shape of its own. */
    static boolean hasShape(JsonValue collider) throws SceneException {
        return collider.has("geometry") || collider.get("shape").optionalIndex() >= 0;
    }

    /** The shape of a collider or trigger, or null if it was reported as lost. */
    @Nullable
    ShapeDef read(JsonValue collider, Affine stretch, boolean dynamic, String id) throws SceneException {
        JsonValue geometry = collider.has("geometry") ? collider.get("geometry") : collider;
        List<Object> key = List.of(
                geometry.get("shape").number(-1),
                geometry.get("mesh").number(-1),
                geometry.get("node").number(-1),
                geometry.get("convexHull").flag(),
                stretch,
                dynamic);
        Read read = known.get(key);
        if (read == null) {
            read = solid(geometry(geometry, stretch, id), dynamic, geometry);
            known.put(key, read);
        }
        if (read.shape == null) {
            document.transfer.lost(id, read.note);
        } else if (!read.note.isEmpty()) {
            document.transfer.rough(id, read.note);
        }
        return read.shape;
    }

    private Read solid(Read read, boolean dynamic, JsonValue place) throws SceneException {
        ShapeDef shape = read.shape;
        if (shape == null) {
            return read;
        } else if (shape instanceof ShapeDef.Mesh mesh && dynamic) {
            return solid(convexParts(mesh), true, place);
        } else if (shape instanceof ShapeDef.Hull hull && !distinct.containsKey(hull)) {
            document.limits.count(ImportLimit.HULL_POINTS, hull.pointCount(), place);
        }
        shape = distinct.computeIfAbsent(shape, first -> first);
        return (shape instanceof ShapeDef.Mesh mesh ? Meshes.hasArea(mesh) : MeshBodies.isBuildable(shape))
                ? new Read(shape, read.note)
                : new Read(null, "a shape that is flat, or too small or large to build");
    }

    /** A dynamic body cannot have a mesh, so a concave one is cut into convex parts. */
    private Read convexParts(ShapeDef.Mesh mesh) {
        ShapeDef.Hull hull = new ShapeDef.Hull(mesh.vertices());
        if (!Meshes.hasArea(mesh) || (MeshBodies.isBuildable(hull) && fills(mesh, hull))) {
            return new Read(hull, "");
        }
        fitted += mesh.triangleCount();
        if (fitted > MOST_FITTED) {
            return new Read(
                    hull,
                    "its mesh is one convex hull, since the file's concave dynamic meshes have more triangles than the limit of 50,000");
        }
        double size = Bounds.around(Vec3.listOf(mesh.vertices())).size().maxComponent();
        ConvexParts fit = ConvexParts.of(mesh, FIT_SHARE * size, MOST_FIT_PARTS);
        return new Read(
                fit.shape(),
                String.format(
                        Locale.ROOT,
                        "its mesh is %s within %.1f mm of it, since it is dynamic",
                        Transfer.count(fit.count(), "convex part"),
                        1000 * fit.error()));
    }

    /** Whether the mesh holds the volume of its hull, as only a closed and convex one does. */
    private static boolean fills(ShapeDef.Mesh mesh, ShapeDef.Hull hull) {
        Shape solid = Shapes.build(Scene.empty(), hull);
        double[] xyz = mesh.vertices();
        int[] corners = mesh.triangles();
        double volume = 0;
        for (int i = 0; i < corners.length; i += 3) {
            volume += Vec3.at(xyz, corners[i]).minus(solid.centreOfMass()).dot(Meshes.normal(xyz, corners, i)) / 6;
        }
        return Math.abs(Math.abs(volume) / solid.volume() - 1) < 1e-3;
    }

    private Read geometry(JsonValue geometry, Affine stretch, String id) throws SceneException {
        if (geometry.has("shape")) {
            return implicit(
                    geometry.get("shape")
                            .in(document.root.extension(dialect.shapes).get("shapes")),
                    stretch,
                    id);
        }
        boolean hull = geometry.get("convexHull").flag();
        if (!geometry.has("node")) {
            return mesh(geometry.get("mesh"), hull, stretch, id);
        }
        ShapeDef.Mesh mesh = subtree(geometry.get("node"), stretch, id);
        return new Read(hull ? new ShapeDef.Hull(mesh.vertices()) : mesh, "");
    }

    private Read mesh(JsonValue reference, boolean hull, Affine stretch, String id) throws SceneException {
        return new Read(
                hull ? new ShapeDef.Hull(meshes.points(reference, stretch)) : meshes.read(reference, stretch, id), "");
    }

    /** The meshes of a node and those under it. The collider's node stands in for that node's own transform. */
    private ShapeDef.Mesh subtree(JsonValue reference, Affine stretch, String id) throws SceneException {
        record Pending(JsonValue reference, Affine transform) {}
        JsonValue nodes = document.root.get("nodes");
        List<ShapeDef.Mesh> parts = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        Deque<Pending> pending = new ArrayDeque<>(List.of(new Pending(Node.once(reference, nodes, seen), stretch)));
        while (!pending.isEmpty()) {
            Pending next = pending.pop();
            JsonValue node = next.reference.in(nodes);
            document.geometryNodes.set(next.reference.count());
            document.limits.count(ImportLimit.OBJECTS, 1, reference);
            if (node.has("mesh")) {
                if (node.has("skin")) {
                    document.transfer.rough(id, "its mesh is in the pose that it was modelled in, without its skin");
                }
                meshes.count(node.get("mesh"), next.transform, true);
                parts.add(meshes.read(node.get("mesh"), next.transform, id));
            }
            for (JsonValue child : node.get("children").items()) {
                Affine transform = next.transform.times(Node.local(child.in(nodes)));
                pending.add(new Pending(Node.once(child, nodes, seen), transform));
            }
        }
        return Meshes.joined(parts);
    }

    private Read implicit(JsonValue shape, Affine stretch, String id) throws SceneException {
        String type = shape.get("type").required().word();
        JsonValue values = shape.get(type);
        return switch (type) {
            case "box" -> box(values.get("size"), stretch);
            case "sphere" -> sphere(values.get("radius").notNegative(0.5), stretch);
            case "capsule", "cylinder" -> upright(values, type.equals("capsule"), stretch);
            case "plane" -> plane(values, stretch);
            case "convex", "trimesh" -> mesh(values.get("mesh"), type.equals("convex"), stretch, id);
            default -> new Read(null, "a shape of the unknown type " + Texts.excerpt(type));
        };
    }

    private static Read box(JsonValue given, Affine stretch) throws SceneException {
        Vec3 size = given.vector(1);
        if (size.minComponent() < 0) {
            throw given.error("must not be negative");
        }
        return stretch.shears()
                ? hull(Tessellator.FINE.mesh(new ShapeDef.Box(size)), stretch, "")
                : new Read(new ShapeDef.Box(Rounding.denoise(size.scaled(stretch.scale()))), "");
    }

    private static Read sphere(double radius, Affine stretch) {
        Vec3 scale = stretch.scale();
        return isRound(stretch) && same(scale.x(), scale.y())
                ? new Read(new ShapeDef.Sphere(Rounding.denoise(radius * scale.x())), "")
                : hull(
                        Tessellator.FINE.mesh(new ShapeDef.Sphere(radius)),
                        stretch,
                        "its stretched sphere is a convex hull");
    }

    private Read upright(JsonValue values, boolean capsule, Affine stretch) throws SceneException {
        boolean omi = dialect == Dialect.OMI;
        double radius = values.get("radius").notNegative(omi ? 0.5 : 0.25);
        double top = values.get("radiusTop").notNegative(radius);
        double bottom = values.get("radiusBottom").notNegative(radius);
        // With the older single radius, an OMI capsule's height is from tip to tip.
        boolean tipToTip = omi && values.has("radius") && !values.has("radiusTop") && !values.has("radiusBottom");
        double height = values.get("height").notNegative(!omi ? 0.5 : capsule && !tipToTip ? 1 : 2);
        double between = tipToTip ? Math.max(0, height - 2 * radius) : height;
        Vec3 scale = stretch.scale();
        if (!same(top, bottom) || !isRound(stretch) || (capsule && !same(scale.x(), scale.y()))) {
            return capsule
                    ? hull(
                            Tessellator.FINE.taperedCapsule(bottom, top, between),
                            stretch,
                            "its tapered or stretched capsule is a convex hull")
                    : hull(
                            Tessellator.FINE.cone(bottom, top, height),
                            stretch,
                            "its cone or stretched cylinder is a convex hull");
        }
        double scaled = Rounding.denoise(top * scale.x());
        return new Read(
                capsule
                        ? new ShapeDef.Capsule(
                                scaled, Math.max(2 * scaled, Rounding.denoise((between + 2 * top) * scale.y())))
                        : new ShapeDef.Cylinder(scaled, Rounding.denoise(height * scale.y())),
                "");
    }

    private static Read plane(JsonValue values, Affine stretch) throws SceneException {
        double x = values.get("sizeX").notNegative(PLANE) / 2;
        double z = values.get("sizeZ").notNegative(PLANE) / 2;
        ShapeDef.Mesh square =
                new ShapeDef.Mesh(new double[] {-x, 0, -z, -x, 0, z, x, 0, z, x, 0, -z}, new int[] {0, 1, 2, 0, 2, 3});
        ShapeDef.Mesh sides =
                values.get("doubleSided").flag() ? Meshes.joined(List.of(square, Meshes.flipped(square))) : square;
        return new Read(
                stretch.apply(sides),
                values.has("sizeX") && values.has("sizeZ") ? "" : "its endless plane is 2 km wide");
    }

    private static Read hull(ShapeDef.Mesh surface, Affine stretch, String note) {
        return new Read(new ShapeDef.Hull(stretch.apply(surface).vertices()), note);
    }

    /** Whether circles about Y stay circles. */
    private static boolean isRound(Affine stretch) {
        return !stretch.shears() && same(stretch.x().length(), stretch.z().length());
    }

    private static boolean same(double a, double b) {
        return Math.abs(a - b) <= 1e-5 * Math.max(a, b);
    }
}
