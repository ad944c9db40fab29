package dev.plumbline.editor.geometry;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/**
 * What the editor needs to know of a shape. Apart from {@link #expanded}, everything here takes shapes that hold no
 * names. Any thread may call it, and the work for a hull or a mesh is done once.
 */
public final class Solids {
    private static final Map<ShapeDef, List<Solid>> SOLIDS = Collections.synchronizedMap(new WeakHashMap<>());

    private Solids() {}

    /** The shape with every name in it replaced by what it stands for. */
    public static ShapeDef expanded(Scene scene, ShapeDef shape) {
        ShapeDef resolved = scene.resolve(shape);
        if (resolved instanceof ShapeDef.Compound compound) {
            return new ShapeDef.Compound(compound.children().stream()
                    .map(child ->
                            new ShapeDef.Child(expanded(scene, child.shape()), child.position(), child.rotation()))
                    .toList());
        }
        return resolved;
    }

    public static ShapeDef hull(List<Vec3> points) {
        return new ShapeDef.Hull(Vec3.flatten(points));
    }

    public static Pose poseOf(ShapeDef.Child child) {
        return new Pose(child.position(), child.rotation().quat());
    }

    /** Visits each part that is not a compound, with its pose. */
    public static void leaves(ShapeDef shape, Pose pose, BiConsumer<ShapeDef, Pose> visit) {
        if (shape instanceof ShapeDef.Compound compound) {
            compound.children().forEach(child -> leaves(child.shape(), pose.times(poseOf(child)), visit));
        } else {
            visit.accept(shape, pose);
        }
    }

    public static void solids(ShapeDef shape, Pose pose, BiConsumer<Solid, Pose> visit) {
        leaves(shape, pose, (leaf, at) -> solidsOf(leaf).forEach(solid -> visit.accept(solid, at)));
    }

    private static List<Solid> solidsOf(ShapeDef leaf) {
        if (leaf instanceof ShapeDef.Box box) {
            return List.of(Primitives.box(box.size()));
        } else if (leaf instanceof ShapeDef.Sphere sphere) {
            return List.of(Primitives.capsule(sphere.radius(), 2 * sphere.radius()));
        } else if (leaf instanceof ShapeDef.Capsule capsule) {
            return List.of(Primitives.capsule(capsule.radius(), capsule.height()));
        } else if (leaf instanceof ShapeDef.Cylinder cylinder) {
            return List.of(Primitives.cylinder(cylinder.radius(), cylinder.height()));
        } else if (leaf instanceof ShapeDef.Mesh mesh) {
            return remembered(leaf, () -> Facets.of(mesh.vertices(), mesh.triangles(), Solid.Kind.SHEET));
        }
        return remembered(leaf, () -> {
            List<Vec3> corners = Vec3.listOf(collider(leaf).hullTriangles());
            Map<Vec3, Integer> numbers = new LinkedHashMap<>();
            int[] triangles = corners.stream()
                    .mapToInt(corner -> numbers.computeIfAbsent(corner, key -> numbers.size()))
                    .toArray();
            return Facets.of(Vec3.flatten(List.copyOf(numbers.keySet())), triangles, Solid.Kind.FACETED);
        });
    }

    /** The engine's form of a shape. */
    public static Shape collider(ShapeDef shape) {
        return Shapes.build(Scene.empty(), shape);
    }

    /** Unlike computeIfAbsent, this does not hold the lock, and with it the UI thread, while a large mesh is built. */
    private static List<Solid> remembered(ShapeDef shape, Supplier<List<Solid>> make) {
        List<Solid> solids = SOLIDS.get(shape);
        if (solids == null) {
            solids = make.get();
            SOLIDS.put(shape, solids);
        }
        return solids;
    }

    /** Roughly how many triangles draw a shape. */
    public static int weight(ShapeDef shape) {
        if (shape instanceof ShapeDef.Compound compound) {
            return compound.children().stream()
                    .mapToInt(child -> weight(child.shape()))
                    .sum();
        } else if (shape instanceof ShapeDef.Mesh mesh) {
            return mesh.triangleCount();
        } else if (shape instanceof ShapeDef.Hull hull) {
            return 2 * hull.pointCount();
        }
        return shape instanceof ShapeDef.Box ? 12 : shape instanceof ShapeDef.Cylinder ? 80 : 400;
    }

    public static boolean hasMesh(ShapeDef shape) {
        return shape instanceof ShapeDef.Compound compound
                ? compound.children().stream().anyMatch(child -> hasMesh(child.shape()))
                : shape instanceof ShapeDef.Mesh;
    }

    /** The points that draw a shape. A corner comes once for each face that it belongs to. */
    public static List<Vec3> vertices(ShapeDef shape, Pose pose) {
        List<Vec3> points = new ArrayList<>();
        eachVertex(shape, pose, points::add);
        return points;
    }

    public static void eachVertex(ShapeDef shape, Pose pose, Consumer<Vec3> visit) {
        solids(shape, pose, (solid, at) -> {
            for (int i = 0; i < solid.pointCount(); i++) {
                visit.accept(at.apply(solid.point(i)));
            }
        });
    }

    /** Does the slow work for a scene's hulls and meshes ahead, so that the UI thread finds it done. */
    public static void prepare(Scene scene, DoubleConsumer progress) {
        List<Body> bodies = scene.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            progress.accept(i / (double) bodies.size());
            leaves(expanded(scene, bodies.get(i).shape()), Pose.IDENTITY, (leaf, at) -> {
                if (leaf instanceof ShapeDef.Mesh || leaf instanceof ShapeDef.Hull) {
                    collider(leaf);
                    solidsOf(leaf);
                }
            });
        }
    }

    /** The box around a placed shape. It is exact, except around a mesh that is turned. */
    public static Bounds bounds(ShapeDef shape, Pose pose) {
        List<Vec3> extremes = new ArrayList<>();
        leaves(shape, pose, (leaf, at) -> {
            if (leaf instanceof ShapeDef.Hull) {
                extremes.addAll(vertices(leaf, at));
            } else if (leaf instanceof ShapeDef.Mesh) {
                collider(leaf).bounds().corners().forEach(corner -> extremes.add(at.apply(corner)));
            } else {
                Vec3 reach = reach(leaf, at);
                extremes.add(at.position().minus(reach));
                extremes.add(at.position().plus(reach));
            }
        });
        return Bounds.around(extremes);
    }

    private static Vec3 reach(ShapeDef primitive, Pose pose) {
        Vec3 up = pose.axis(1).map(Math::abs);
        if (primitive instanceof ShapeDef.Box box) {
            return pose.axis(0)
                    .map(Math::abs)
                    .times(box.size().x() / 2)
                    .plus(up.times(box.size().y() / 2))
                    .plus(pose.axis(2).map(Math::abs).times(box.size().z() / 2));
        } else if (primitive instanceof ShapeDef.Capsule capsule) {
            return up.map(y -> y * (capsule.height() / 2 - capsule.radius()) + capsule.radius());
        } else if (primitive instanceof ShapeDef.Cylinder can) {
            return up.map(y -> y * can.height() / 2 + can.radius() * Math.sqrt(Math.max(0, 1 - y * y)));
        }
        double radius = ((ShapeDef.Sphere) primitive).radius();
        return new Vec3(radius, radius, radius);
    }
}
