package dev.plumbline.scene.pack;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.Collider;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.run.Definitions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** One region of a level pack, checked and whole. Immutable. */
public final class Region {
    /** The name of the attachment that holds a region's navigation mesh. */
    public static final String NAVIGATION = "navigation";

    /** Where each body and marker stands in its list in the whole scene. */
    final Map<String, Integer> order;

    private final String id;
    private final Scene scene;
    private final List<Body> bodies;
    private final Map<String, byte[]> attachments;

    Region(String id, Scene scene, List<Body> bodies, Map<String, Integer> order, Map<String, byte[]> attachments) {
        this.id = id;
        this.scene = scene;
        this.bodies = bodies;
        this.order = order;
        this.attachments = attachments;
    }

    /** The id of its group, or {@link LevelPack#ALWAYS_LOADED}. */
    public String id() {
        return id;
    }

    /** The region as a valid scene: its bodies, markers and group, with the level's settings, layers and matrix. */
    public Scene scene() {
        return scene;
    }

    /** In world space. Unlike in {@link #scene}, a child here also names a parent that is outside the region. */
    public List<Body> bodies() {
        return bodies;
    }

    /**
     * Its bodies as the engine takes them, named by their ids and with the level's layers as numbers. They are in no
     * group, and reference art is left out. Making them builds the shapes, which suits a loading thread.
     */
    public List<BodyDef> definitions() {
        Definitions definitions = new Definitions(scene);
        return bodies().stream()
                .filter(body -> !body.reference())
                .map(body -> definitions.body(body).group(null))
                .toList();
    }

    public List<Marker> markers() {
        return scene.markers();
    }

    /**
     * The convex parts of its solid static bodies, for a collider set. Each has its body's layer and mask, and as its
     * tag the body's place in {@link #bodies}.
     */
    public List<Collider> colliders() {
        List<Collider> colliders = new ArrayList<>();
        Definitions definitions = new Definitions(scene);
        eachSolidLeaf((leaf, index) -> {
            if (leaf.isConvex()) {
                Body body = bodies().get(index);

                colliders.add(Collider.of(
                                leaf.collider(),
                                leaf.pose().position(),
                                leaf.pose().rotation())
                        .withTag(index)
                        .withLayer(definitions.layer(body.layer()))
                        .withMask(definitions.mask(body.mask())));
            }
        });
        return colliders;
    }

    /** The meshes and height fields of its solid static bodies in world space: nine coordinates for each triangle, counter-clockwise. */
    public double[] triangles() {
        List<Leaf> sheets = new ArrayList<>();
        eachSolidLeaf((leaf, index) -> {
            if (!leaf.isConvex()) {
                sheets.add(leaf);
            }
        });
        long count = sheets.stream()
                .mapToLong(leaf -> Tessellator.FINE.maxTriangles(leaf.shape()))
                .sum();
        double[] all = new double[Math.toIntExact(9 * count)];
        int at = 0;
        for (Leaf leaf : sheets) {
            ShapeDef.Mesh mesh = Tessellator.FINE.mesh(leaf.shape());
            double[] xyz = mesh.vertices();
            for (int corner : mesh.triangles()) {
                Vec3 point = leaf.pose().apply(Vec3.at(xyz, corner));
                all[at++] = point.x();
                all[at++] = point.y();
                all[at++] = point.z();
            }
        }
        return all;
    }

    /** A copy of the bytes that were stored with the region under this name, or null. */
    public byte @Nullable [] attachment(String name) {
        byte[] bytes = attachments.get(name);
        return bytes == null ? null : bytes.clone();
    }

    private void eachSolidLeaf(ObjIntConsumer<Leaf> action) {
        for (int i = 0; i < bodies().size(); i++) {
            Body body = bodies().get(i);
            if (SceneItems.isScenery(body)) {
                for (Leaf leaf : Leaves.inWorld(scene, body)) {
                    action.accept(leaf, i);
                }
            }
        }
    }
}
