package dev.plumbline.plugins.gltf;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Combine;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Mass;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers colliders and triggers into bodies. */
final class BodyReader {
    /** The leaves that a compound may have. */
    private static final int MOST_PARTS = 65_536;

    private final Document document;
    private final Dialect dialect;
    private final Transfer transfer;
    /** Whether any material departs from each usual rule. */
    private final Map<CombineKey, Boolean> ruledKeys = new EnumMap<>(CombineKey.class);

    private final ShapeReader shapes;
    private final FilterReader filters;

    /** A node's collider or trigger. */
    private record Part(Node node, JsonValue collider) {}

    /** Parts with equal keys make one body. The surface is empty where material and filter must not split a body. */
    private record Key(Node owner, boolean sensor, String surface) {}

    BodyReader(Document document, MeshReader meshes, Dialect dialect) throws SceneException {
        this.document = document;
        this.dialect = dialect;
        this.transfer = document.transfer;
        this.shapes = new ShapeReader(document, meshes, dialect);
        this.filters = new FilterReader(document);
    }

    List<Layer> layers() {
        return filters.layers();
    }

    void read(Map<Integer, Node> nodes, ImportedBodies imported) throws SceneException {
        for (Map.Entry<Key, List<Part>> entry : gather(nodes).entrySet()) {
            Key key = entry.getKey();
            Body body = body(imported.ids.take(key.owner.label()), key, entry.getValue());
            if (body != null) {
                imported.add(key.owner, body);
                entry.getValue().forEach(part -> imported.use(part.node));
            }
        }
    }

    private Map<Key, List<Part>> gather(Map<Integer, Node> nodes) throws SceneException {
        Map<Integer, Node> compoundTriggers = new HashMap<>();
        Set<Node> solidMovers = new HashSet<>();
        for (Node node : nodes.values()) {
            for (JsonValue member : node.physics.get("trigger").get("nodes").items()) {
                compoundTriggers.put(member.indexIn(document.root.get("nodes")), node);
            }
            if (node.mover != null && ShapeReader.hasShape(node.physics.get("collider"))) {
                solidMovers.add(node.mover);
            }
            if (node.physics.has("type")) {
                transfer.lost(node.label(), "its body, which is in a form from before Godot 4.3");
            }
        }
        Map<Key, List<Part>> bodies = new LinkedHashMap<>();
        for (Node node : nodes.values()) {
            JsonValue collider = node.physics.get("collider");
            if (ShapeReader.hasShape(collider)) {
                boolean moves = node.mover != null && type(node.mover) != BodyType.STATIC;
                Key key = new Key(
                        Objects.requireNonNullElse(node.mover, staticOwner(node)),
                        false,
                        moves ? "" : surface(collider));
                bodies.computeIfAbsent(key, k -> new ArrayList<>()).add(new Part(node, collider));
            } else if (collider.exists()) {
                if (dialect == Dialect.KHR) {
                    throw collider.get("geometry").error("is missing");
                }
                transfer.lost(node.label(), "its collider, which has no shape");
            }
            JsonValue trigger = node.physics.get("trigger");
            if (ShapeReader.hasShape(trigger)) {
                Node owner = compoundTriggers.getOrDefault(node.index, node);
                if (node.mover != null && !solidMovers.contains(node.mover)) {
                    owner = node.mover;
                } else if (node.mover != null && type(node.mover) != BodyType.STATIC) {
                    transfer.rough(owner.label(), "its trigger is a sensor of its own, which does not move with it");
                }
                bodies.computeIfAbsent(
                                new Key(owner, true, solidMovers.contains(node.mover) ? "attached" : ""),
                                k -> new ArrayList<>())
                        .add(new Part(node, trigger));
            } else if (trigger.exists() && trigger.get("nodes").items().isEmpty()) {
                transfer.lost(node.label(), "its trigger, which has no shape");
            }
        }
        return bodies;
    }

    /** A static collider without a name is a part of its parent: that is how a static compound is written. */
    private static Node staticOwner(Node node) {
        return node.name.isEmpty() && node.parent != null && !node.parent.name.isEmpty() ? node.parent : node;
    }

    private static String surface(JsonValue collider) throws SceneException {
        return collider.get("physicsMaterial").optionalIndex() + " "
                + collider.get("collisionFilter").optionalIndex();
    }

    private BodyType type(Node owner) throws SceneException {
        JsonValue motion = owner.physics.get("motion");
        if (!motion.exists()) {
            return BodyType.STATIC;
        } else if (dialect == Dialect.KHR) {
            boolean infiniteMass = motion.get("mass").notNegative(1) == 0;
            return motion.get("isKinematic").flag() || infiniteMass ? BodyType.KINEMATIC : BodyType.DYNAMIC;
        }
        return switch (motion.get("type").required().word()) {
            case "static" -> BodyType.STATIC;
            case "kinematic", "animatable", "character" -> BodyType.KINEMATIC;
            case "dynamic", "rigid", "vehicle" -> BodyType.DYNAMIC;
            default -> throw motion.get("type").error("must be static, kinematic or dynamic");
        };
    }

    private @Nullable Body body(String id, Key key, List<Part> parts) throws SceneException {
        if (parts.size() > MOST_PARTS) {
            throw key.owner.json.error("its body has more colliders than the limit of 65,536");
        }
        BodyType type = key.sensor && !key.surface.isEmpty() ? BodyType.STATIC : type(key.owner);
        Pose pose = key.owner.world.pose();
        List<ShapeDef.Child> children = new ArrayList<>();
        JsonValue first = parts.get(0).collider;
        for (Part part : parts) {
            ShapeDef shape = shapes.read(part.collider, part.node.world.stretch(), type == BodyType.DYNAMIC, id);
            Pose local = pose.inverse().times(part.node.world.pose());
            local = local.isIdentity() ? Pose.IDENTITY : local;
            if (shape != null) {
                children.add(new ShapeDef.Child(
                        shape, Rounding.denoise(local.position()), Rounding.denoise(local.rotation())));
            }
            if (!surface(part.collider).equals(surface(first))) {
                transfer.rough(id, "all of its shapes have the material and filter of the first");
            }
        }
        if (children.isEmpty()) {
            return null;
        }
        ShapeDef.Child only = children.get(0);
        boolean plain = children.size() == 1
                && only.position().equals(Vec3.ZERO)
                && only.rotation().equals(Rotation.NONE);
        Body body = Body.of(id, plain ? only.shape() : new ShapeDef.Compound(children))
                .withPosition(Rounding.denoise(pose.position()))
                .withRotation(Rounding.denoise(pose.rotation()))
                .withType(type)
                .withSensor(key.sensor)
                .withProperties(Extras.read(key.owner));
        JsonValue filter = first.has("collisionFilter") ? first : key.owner.physics.get("trigger");
        body = filters.apply(material(body, first.get("physicsMaterial")), filter.get("collisionFilter"));
        JsonValue motion = key.owner.physics.get("motion");
        if (type != BodyType.STATIC) {
            return motion(body, motion);
        } else if (!key.sensor
                && motion.get("linearVelocity").vector(0).length()
                                + motion.get("angularVelocity").vector(0).length()
                        > 0) {
            transfer.lost(id, "its velocity, since it is static");
        }
        return body;
    }

    private Body material(Body body, JsonValue reference) throws SceneException {
        if (reference.optionalIndex() < 0) {
            return body;
        }
        JsonValue material = reference.in(document.physicsList("physicsMaterials"));
        double friction = material.get("dynamicFriction").notNegative(body.friction());
        double restitution = material.get("restitution").notNegative(0);
        if (material.get("staticFriction").number(friction) != friction) {
            transfer.rough(body.id(), "its static friction is the same as its dynamic one");
        }
        if (restitution > 1) {
            transfer.rough(body.id(), "its restitution is 1, and not " + Numbers.text(restitution));
        }
        if (restitution > 0 && material.get(CombineKey.RESTITUTION.key).word().isEmpty()) {
            transfer.rough(body.id(), "a pair's restitution is the larger of the two, and not their average");
        }
        return body.withFriction(friction)
                .withRestitution(Math.min(1, restitution))
                .withFrictionCombine(rule(body, material, CombineKey.FRICTION))
                .withRestitutionCombine(rule(body, material, CombineKey.RESTITUTION));
    }

    private @Nullable Combine rule(Body body, JsonValue material, CombineKey key) throws SceneException {
        if (!ruledKeys.containsKey(key)) {
            boolean ruled = false;
            for (JsonValue each : document.physicsList("physicsMaterials").items()) {
                ruled |= !each.get(key.key).word().equals(CombineKey.word(key.usual));
            }
            ruledKeys.put(key, ruled);
        }
        String word = material.get(key.key).word();
        Combine rule = CombineKey.rule(word);
        if (rule == null && !word.isEmpty()) {
            transfer.lost(body.id(), "its " + key.key + " of \"" + word + "\", which is no known rule");
        }
        return ruledKeys.getOrDefault(key, false) ? rule : null;
    }

    private Body motion(Body body, JsonValue motion) throws SceneException {
        Quat turn = body.rotation().quat();
        Vec3 velocity = Rounding.denoise(
                turn.rotate(motion.get("linearVelocity").vector(0)).times(document.scale()));
        Vec3 angular =
                Rounding.denoise(turn.rotate(motion.get("angularVelocity").vector(0)));
        if (body.type() == BodyType.KINEMATIC) {
            if (velocity.length() > 0) {
                transfer.rough(body.id(), "its velocity moves what stands on it, but not the body itself");
            }
            return body.withVelocity(velocity).withSpin(angular);
        }
        double mass = motion.get("mass").notNegative(0);
        JsonValue inertia = motion.get("inertiaDiagonal");
        // An inertia of zero is infinite for Khronos, and means "compute it" for OMI.
        boolean locked = dialect == Dialect.KHR && inertia.vector(1).length() == 0;
        if (inertia.vector(0).length() > 0) {
            transfer.rough(body.id(), "its inertia follows from its shape and mass");
        }
        JsonValue centre = motion.get("centerOfMass");
        Vec3 given = centre.vector(0).times(document.scale());
        boolean own = centre.exists() && Mass.of(Scene.empty(), body).centre().distanceTo(given) > 1e-3;
        Body moving = body.withCentreOfMass(own ? given : null)
                .withVelocity(velocity)
                .withAngularVelocity(angular)
                .withGravityScale(motion.get("gravityFactor").number(1))
                .withLockRotation(locked);
        return mass > 0 ? moving.withMass(mass) : dialect == Dialect.OMI ? moving.withMass(1.0) : moving;
    }
}
