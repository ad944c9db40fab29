package dev.plumbline.plugins.gltf;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Bodies;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gathers colliders and triggers into bodies. A body has one material and one filter, so a node whose colliders differ in
 * those becomes several bodies that move as one. The first has the node's name.
 */
final class BodyReader {
    /** The leaves that a compound may have. */
    private static final int MOST_LEAVES = 65_536;

    /** The bodies that one dynamic node may become. Each pair of them needs a joint. */
    private static final int MOST_WELDED = 16;

    private final Document document;
    private final Dialect dialect;
    private final Transfer transfer;
    private final Map<Integer, Node> nodes;
    private final ImportedBodies imported;
    private final ShapeReader shapes;
    private final FilterReader filters;
    private final SurfaceReader surfaces;
    private final MotionReader motions;

    /** The owners that have a collider. */
    private final Set<Node> solid = new HashSet<>();

    /** A node's collider or trigger, with the references to its material and filter. */
    private record Part(Node node, JsonValue collider, JsonValue material, JsonValue filter) {}

    /** Parts with equal keys move as one. */
    private record Key(Node owner, boolean sensor) {}

    BodyReader(
            Document document, Map<Integer, Node> nodes, MeshReader meshes, ImportedBodies imported, Inertias inertias)
            throws SceneException {
        this.document = document;
        this.dialect = Objects.requireNonNull(document.dialect);
        this.transfer = document.transfer;
        this.nodes = nodes;
        this.imported = imported;
        this.shapes = new ShapeReader(document, meshes, dialect);
        this.surfaces = new SurfaceReader(document);
        this.motions = new MotionReader(document, imported, inertias);
        boolean anyUnfiltered = false;
        for (Node node : nodes.values()) {
            for (JsonValue part : List.of(node.physics.get("collider"), node.physics.get("trigger"))) {
                anyUnfiltered |= ShapeReader.hasShape(part)
                        && part.get("collisionFilter").optionalIndex() < 0;
            }
        }
        this.filters = new FilterReader(document, anyUnfiltered);
    }

    List<Layer> layers() {
        return filters.layers();
    }

    void read(Animations animations) throws SceneException {
        Map<Key, List<Part>> gathered = gather(animations);
        List<Body> riders = new ArrayList<>();
        for (Map.Entry<Key, List<Part>> entry : gathered.entrySet()) {
            Key key = entry.getKey();
            List<Body> bodies = bodies(key, entry.getValue());
            boolean ownsMotion = key.owner == key.owner.mover && (!key.sensor || !solid.contains(key.owner));
            if (ownsMotion && !bodies.isEmpty()) {
                motions.apply(key.owner, key.sensor ? bodies.subList(0, 1) : bodies);
            }
            if (key.sensor) {
                bodies.stream().skip(ownsMotion ? 1 : 0).forEach(riders::add);
            }
        }
        addJointedMovers(animations);
        riders.forEach(this::attach);
        reportUnread();
    }

    private Map<Key, List<Part>> gather(Animations animations) throws SceneException {
        // For each node, the nearest animated one between itself and its mover, which takes it away from the mover.
        Map<Node, Node> animated = new HashMap<>();
        Map<Node, Node> owners = new HashMap<>();
        for (Node node : nodes.values()) {
            if (node != node.mover && (animations.of(node) != null || animated.containsKey(node.parent))) {
                animated.put(node, animations.of(node) != null ? node : animated.get(node.parent));
            }
            JsonValue collider = node.physics.get("collider");
            if (ShapeReader.hasShape(collider)) {
                owners.put(node, owner(node, animated.get(node)));
            } else if (collider.exists() && dialect == Dialect.KHR) {
                throw collider.get("geometry").error("is missing");
            }
        }
        solid.addAll(owners.values());
        Map<Node, Node> compounds = compoundTriggers();
        Map<Key, List<Part>> parts = new LinkedHashMap<>();
        for (Node node : nodes.values()) {
            JsonValue collider = node.physics.get("collider");
            Node owner = owners.get(node);
            if (owner != null) {
                parts.computeIfAbsent(new Key(owner, false), key -> new ArrayList<>())
                        .add(new Part(
                                node, collider, collider.get("physicsMaterial"), collider.get("collisionFilter")));
            }
            JsonValue trigger = node.physics.get("trigger");
            if (ShapeReader.hasShape(trigger)) {
                Node whole = compounds.getOrDefault(node, node);
                JsonValue filter = (trigger.has("collisionFilter") ? trigger : whole.physics.get("trigger"))
                        .get("collisionFilter");
                Node holder = node.mover != null && !solid.contains(node.mover) && !animated.containsKey(node)
                        ? node.mover
                        : whole;
                imported.use(whole);
                parts.computeIfAbsent(new Key(holder, true), key -> new ArrayList<>())
                        .add(new Part(node, trigger, trigger.missing(), filter));
            }
        }
        return parts;
    }

    private Node owner(Node collider, @Nullable Node animated) throws SceneException {
        Node mover = collider.mover;
        if (mover != null) {
            return animated == null || motions.type(mover) == BodyType.DYNAMIC ? mover : animated;
        }
        // A static collider without a name is a part of its parent: that is how a static compound is written.
        Node parent = collider.parent;
        return collider.name.isEmpty() && collider != animated && parent != null && !parent.name.isEmpty()
                ? parent
                : collider;
    }

    /** For each member of a compound trigger, the compound's node. Godot has also written one with no list, above its members. */
    private Map<Node, Node> compoundTriggers() throws SceneException {
        Map<Node, Node> compounds = new HashMap<>();
        for (Node node : nodes.values()) {
            JsonValue trigger = node.physics.get("trigger");
            boolean unlisted = trigger.exists() && !ShapeReader.hasShape(trigger) && !trigger.has("nodes");
            for (JsonValue member : (unlisted ? node.json.get("children") : trigger.get("nodes")).items()) {
                compounds.put(nodes.get(member.indexIn(document.root.get("nodes"))), node);
            }
        }
        return compounds;
    }

    /** Makes and adds the bodies of one key, one for each material and filter. */
    private List<Body> bodies(Key key, List<Part> parts) throws SceneException {
        boolean attached = key.sensor && solid.contains(key.owner);
        BodyType type = attached ? BodyType.STATIC : motions.type(key.owner);
        Map<List<Integer>, List<Part>> alike = new LinkedHashMap<>();
        for (Part part : parts) {
            List<Integer> surface = List.of(
                    surfaces.identity(part.material, "physicsMaterials"),
                    surfaces.identity(part.filter, "collisionFilters"));
            alike.computeIfAbsent(surface, unseen -> new ArrayList<>()).add(part);
        }
        boolean merged = type == BodyType.DYNAMIC && alike.size() > MOST_WELDED;
        String name = key.owner.label() + (attached ? "-trigger" : "");
        List<Body> bodies = new ArrayList<>();
        for (List<Part> same : merged ? List.of(parts) : alike.values()) {
            boolean main = bodies.isEmpty();
            String id = imported.ids.take(main || type == BodyType.STATIC ? name : name + "-part");
            Body body = body(id, key, type, same);
            if (body == null) {
                continue;
            } else if (attached) {
                imported.addPart(key.owner, body);
            } else {
                imported.add(key.owner, body);
            }
            bodies.add(body);
            if (merged) {
                transfer.rough(id, "all of its shapes have the material and filter of the first");
            }
        }
        return bodies;
    }

    private @Nullable Body body(String id, Key key, BodyType type, List<Part> parts) throws SceneException {
        if (parts.size() > MOST_LEAVES) {
            throw key.owner.json.error("its body has more colliders than the limit of 65,536");
        }
        Pose pose = key.owner.world.pose();
        List<ShapeDef.Child> children = new ArrayList<>();
        for (Part part : parts) {
            ShapeDef shape = shapes.read(part.collider, part.node.world.stretch(), type == BodyType.DYNAMIC, id);
            Pose local = pose.inverse().times(part.node.world.pose());
            local = local.isIdentity() ? Pose.IDENTITY : local;
            if (shape != null) {
                children.add(new ShapeDef.Child(
                        shape, Rounding.denoise(local.position()), Rounding.denoise(local.rotation())));
            }
            imported.use(part.node);
        }
        if (children.isEmpty()) {
            return null;
        }
        ShapeDef.Child only = children.get(0);
        boolean plain = children.size() == 1
                && only.position().equals(Vec3.ZERO)
                && only.rotation().equals(Rotation.NONE);
        Body body = placed(Body.of(id, plain ? only.shape() : new ShapeDef.Compound(children)), key.owner)
                .withType(type)
                .withSensor(key.sensor)
                .withKillZone(key.sensor
                        && Extras.ours(key.owner.json).get(Extras.KILL_ZONE).flag());
        return filters.apply(surfaces.apply(body, parts.get(0).material), parts.get(0).filter);
    }

    private static Body placed(Body body, Node node) throws SceneException {
        return Bodies.placed(body, node.world.pose()).withProperties(Extras.read(node));
    }

    /** A node with a motion and no collider still carries the joints on it, as a link of a mechanism. */
    private void addJointedMovers(Animations animations) throws SceneException {
        for (Node node : nodes.values()) {
            JsonValue joint = node.physics.get("joint");
            if (!joint.has("connectedNode")) {
                continue;
            }
            Node other = nodes.get(joint.get("connectedNode").indexIn(document.root.get("nodes")));
            for (Node mover : Arrays.asList(node.mover, other == null ? null : other.mover)) {
                if (mover != null && imported.at(mover) == null && !isWorld(mover, animations)) {
                    Body link = placed(imported.link(mover.label(), Vec3.ZERO, 0.1, 1), mover)
                            .withType(motions.type(mover));
                    imported.add(mover, link);
                    motions.apply(mover, List.of(link));
                    transfer.rough(
                            link.id(), "it has joints and no collider, so it is a small ball that meets nothing");
                }
            }
        }
    }

    /** Whether a node's motion leaves it as still as the world. */
    private boolean isWorld(Node mover, Animations animations) throws SceneException {
        JsonValue motion = mover.physics.get("motion");
        return mover.parent == null
                && motions.type(mover) != BodyType.DYNAMIC
                && animations.of(mover) == null
                && motion.get("linearVelocity").vector(0).length()
                                + motion.get("angularVelocity").vector(0).length()
                        == 0;
    }

    /** Makes a sensor ride on the moving body that its node is on or under. */
    private void attach(Body sensor) {
        Body carrier = imported.at(Objects.requireNonNull(imported.ownerOf(sensor)).mover);
        if (carrier != null && carrier.type() != BodyType.STATIC) {
            imported.bodies.put(sensor.id(), sensor.withType(BodyType.KINEMATIC).withParent(carrier.id()));
        }
    }

    private void reportUnread() throws SceneException {
        Set<Node> filled = new HashSet<>();
        Map<Node, Node> compounds = compoundTriggers();
        for (Node node : nodes.values()) {
            if (ShapeReader.hasShape(node.physics.get("trigger"))) {
                filled.addAll(List.of(node, compounds.getOrDefault(node, node)));
            }
        }
        for (Node node : nodes.values()) {
            if (node.physics.has("collider") && !ShapeReader.hasShape(node.physics.get("collider"))) {
                transfer.lost(node.label(), "its collider, which has no shape");
            }
            if (node.physics.has("trigger") && !filled.contains(node)) {
                transfer.lost(node.label(), "its trigger, which has no shape");
            }
        }
    }
}
