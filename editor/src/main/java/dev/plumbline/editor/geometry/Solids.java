package dev.plumbline.editor.geometry;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** What draws a shape that holds no names. Any thread may call it, and the work for each leaf is done once. */
public final class Solids {
    private static final Tessellator TESSELLATOR = new Tessellator(20);
    private static final Map<ShapeDef, List<Solid>> SOLIDS = Collections.synchronizedMap(new WeakHashMap<>());

    /** A level has thousands of boxes, each of its own size, and stretching one is quicker than making it. */
    private static final Solid CUBE =
            make(new Leaf(new ShapeDef.Box(1, 1, 1), Pose.IDENTITY)).get(0);

    private Solids() {}

    /** A height field is given coarsely, by at most 33 of its points along a side. */
    public static void solids(ShapeDef shape, Pose pose, BiConsumer<Solid, Pose> visit) {
        Leaves.of(shape, pose).forEach(leaf -> solidsOf(leaf).forEach(solid -> visit.accept(solid, leaf.pose())));
    }

    /** Leaves out height fields, which the viewport draws in patches. */
    public static void solidsButGround(ShapeDef shape, Pose pose, BiConsumer<Solid, Pose> visit) {
        for (Leaf leaf : Leaves.of(shape, pose)) {
            if (!(leaf.shape() instanceof ShapeDef.HeightField)) {
                solids(leaf.shape(), leaf.pose(), visit);
            }
        }
    }

    private static List<Solid> solidsOf(Leaf leaf) {
        if (leaf.shape() instanceof ShapeDef.Box box) {
            return List.of(CUBE.stretched(box.size()));
        }
        // Unlike computeIfAbsent, this does not hold the lock, and with it the UI thread, while a large mesh is built.
        List<Solid> solids = SOLIDS.get(leaf.shape());
        if (solids == null) {
            solids = make(leaf);
            SOLIDS.put(leaf.shape(), solids);
        }
        return leaf.shape() instanceof ShapeDef.Mesh mesh
                ? solids.stream().map(slice -> slice.over(mesh)).toList()
                : solids;
    }

    private static List<Solid> make(Leaf leaf) {
        if (leaf.shape() instanceof ShapeDef.HeightField field) {
            return List.of(FieldPatch.over(field.grid())
                    .surfaces(field.grid(), normal -> true, 0, true)
                    .walkable());
        }
        return Facets.of(TESSELLATOR.mesh(leaf.shape()), leaf.surface());
    }

    /** Roughly how many triangles draw a shape. */
    public static int weight(ShapeDef shape) {
        int weight = 0;
        for (Leaf leaf : Leaves.of(shape, Pose.IDENTITY)) {
            weight += TESSELLATOR.maxTriangles(leaf.shape());
        }
        return weight;
    }

    /** The points that draw a shape. A corner may come once for each face that it belongs to. */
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
            for (Leaf leaf : Leaves.local(scene, bodies.get(i))) {
                if (!(leaf.shape() instanceof ShapeDef.Box)) {
                    leaf.collider();
                    solidsOf(leaf);
                }
            }
        }
    }
}
