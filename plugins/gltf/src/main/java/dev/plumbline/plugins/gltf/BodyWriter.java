package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Combine;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.CollisionFilter;
import dev.plumbline.plugins.support.Mass;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a body as one node, with a nameless child for each shape unless it has just one at its origin. */
final class BodyWriter {
    private final Scene scene;
    /** Whether any body gives each rule. */
    private final Map<CombineKey, Boolean> ruledKeys = new EnumMap<>(CombineKey.class);

    private final DocumentWriter output;
    private final Transfer transfer;
    private final MeshWriter meshes;
    private final boolean omi;

    /** Whether viewers are to draw the colliders. They would hide art. */
    private final boolean visible;

    BodyWriter(Scene scene, DocumentWriter output, Transfer transfer, boolean visible) {
        this.visible = visible;
        this.scene = scene;
        this.output = output;
        this.transfer = transfer;
        this.meshes = new MeshWriter(scene, output);
        this.omi = output.dialect == Dialect.OMI;
    }

    void add(Body body) {
        ObjectNode node = output.item(body, body.group(), body.startPose());
        if (body.killZone()) {
            Extras.ours(node).put(Extras.KILL_ZONE, true);
        }
        if (body.type() != BodyType.STATIC || (omi && !body.sensor())) {
            output.physics(node).set("motion", motion(body));
        }
        List<Leaf> leaves = Leaves.local(scene, body);
        if (!omi && isOneNode(leaves)) {
            fill(node, leaves.get(0), body);
            return;
        }
        for (Leaf leaf : leaves) {
            ObjectNode child = DocumentWriter.object();
            int index = output.attach(child, body.id(), leaf.pose());
            fill(child, leaf, body);
            if (body.sensor()) {
                output.physics(node)
                        .withObjectProperty("trigger")
                        .withArrayProperty("nodes")
                        .add(index);
            }
            if (omi && visible) {
                // Godot makes one node of each, which is a shape or a mesh but not both.
                output.attach(DocumentWriter.object().set("mesh", child.remove("mesh")), body.id(), leaf.pose());
            }
        }
    }

    /** Whether the body's own node can hold its collider. */
    static boolean isOneNode(List<Leaf> leaves) {
        return leaves.size() == 1 && leaves.get(0).pose().isIdentity();
    }

    private ObjectNode motion(Body body) {
        ObjectNode motion = DocumentWriter.object();
        boolean dynamic = body.type() == BodyType.DYNAMIC;
        if (omi) {
            motion.put("type", body.type().name().toLowerCase(Locale.ROOT));
        } else if (!dynamic) {
            motion.put("isKinematic", true);
        }
        // Khronos takes a velocity in the node's frame, and Godot takes OMI's in the world's.
        Quat toLocal = omi ? Quat.IDENTITY : body.startRotation().quat().inverse();
        Vec3 angular = dynamic ? body.angularVelocity() : body.spin();
        if (angular.length() > 0) {
            motion.set("angularVelocity", DocumentWriter.array(toLocal.rotate(angular)));
        }
        if (!dynamic) {
            return motion;
        }
        Mass mass = Mass.of(scene, body);
        motion.put("mass", mass.kilograms() < 1e-3 ? mass.kilograms() : Rounding.denoise(mass.kilograms()));
        if (!mass.isCentred() || body.centreOfMass() != null) {
            motion.set("centerOfMass", DocumentWriter.array(mass.centre()));
        }
        if (body.velocity().length() > 0) {
            motion.set("linearVelocity", DocumentWriter.array(toLocal.rotate(body.velocity())));
        }
        if (body.lockRotation() && !omi) {
            // An inertia of zero stands for an infinite one.
            motion.set("inertiaDiagonal", DocumentWriter.array(Vec3.ZERO));
        }
        return body.gravityScale() == 1 ? motion : motion.put("gravityFactor", body.gravityScale());
    }

    private void fill(ObjectNode node, Leaf leaf, Body body) {
        ShapeDef shape = leaf.shape();
        if (visible) {
            node.put("mesh", meshes.mesh(shape, body));
        }
        ObjectNode collider = output.physics(node).putObject(body.sensor() ? "trigger" : "collider");
        ObjectNode implicit = implicit(shape);
        if (implicit == null) {
            double[] xyz = shape instanceof ShapeDef.Hull hull
                    ? hull.points()
                    : Tessellator.FINE.mesh(shape).vertices();
            Omissions.floats(body.id(), xyz, transfer);
        }
        if (omi && !leaf.isConvex() && !body.sensor()) {
            transfer.rough(
                    body.id(), "in Godot, rays pass through the back of its mesh until a game sets backface_collision");
        } else if (!leaf.isConvex() && !body.sensor()) {
            transfer.rough(null, "contacts see only the fronts of meshes, which the format leaves to the engine");
        }
        if (implicit == null && !omi) {
            collider.putObject("geometry").put("mesh", meshes.mesh(shape, body)).put("convexHull", leaf.isConvex());
        } else {
            ObjectNode described = implicit != null
                    ? implicit
                    : typed(
                            leaf.isConvex() ? "convex" : "trimesh",
                            DocumentWriter.object().put("mesh", meshes.mesh(shape, body)));
            (omi ? collider : collider.putObject("geometry"))
                    .put("shape", output.share(output.dialect.shapes, "shapes", described));
        }
        if (!body.sensor()) {
            collider.put("physicsMaterial", output.share(output.dialect.bodies, "physicsMaterials", material(body)));
        }
        collider.put("collisionFilter", output.share(output.dialect.bodies, "collisionFilters", filter(body)));
    }

    /** The shape by its dimensions, or null for a kind that the format takes only as a mesh. */
    private @Nullable ObjectNode implicit(ShapeDef shape) {
        if (shape instanceof ShapeDef.Box box) {
            return typed("box", DocumentWriter.object().set("size", DocumentWriter.array(box.size())));
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return typed("sphere", DocumentWriter.object().put("radius", sphere.radius()));
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return typed("cylinder", upright(cylinder.radius(), cylinder.height()));
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            double between = Rounding.denoise(capsule.height() - 2 * capsule.radius());
            return between > 0
                    ? typed("capsule", upright(capsule.radius(), omi ? capsule.height() : between))
                    : implicit(new ShapeDef.Sphere(capsule.radius()));
        }
        return null;
    }

    /** Godot 4.6 knows only the single radius, with which a capsule's height is from tip to tip. */
    private ObjectNode upright(double radius, double height) {
        ObjectNode values = DocumentWriter.object().put("height", height);
        return omi
                ? values.put("radius", radius)
                : values.put("radiusBottom", radius).put("radiusTop", radius);
    }

    private static ObjectNode typed(String type, ObjectNode values) {
        return DocumentWriter.object().put("type", type).set(type, values);
    }

    private ObjectNode material(Body body) {
        ObjectNode material = DocumentWriter.object()
                .put("staticFriction", body.friction())
                .put("dynamicFriction", body.friction())
                .put("restitution", body.restitution());
        for (CombineKey key : CombineKey.values()) {
            boolean ruled = ruledKeys.computeIfAbsent(
                    key, unseen -> scene.bodies().stream().anyMatch(each -> key.of(each) != null));
            Combine rule = ruled ? key.of(body) : key.usual;
            if (rule != null) {
                material.put(key.key, CombineKey.word(rule));
            }
            if (ruled && rule == key.usual) {
                Extras.ours(material).put(key.key, true);
            }
        }
        return material;
    }

    private ObjectNode filter(Body body) {
        List<String> meets = CollisionFilter.of(scene, body).meets();
        ObjectNode filter = DocumentWriter.object();
        filter.putArray("collisionSystems").add(body.layer());
        scene.layerNames().stream()
                .filter(layer -> !meets.contains(layer))
                .forEach(layer ->
                        filter.withArrayProperty("notCollideWithSystems").add(layer));
        return filter;
    }
}
