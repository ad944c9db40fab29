package dev.plumbline.plugins.gltf;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Bodies;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bodies and joints that an import has made so far, and the nodes that they came from. */
final class ImportedBodies {
    /** The metres to which a joint that holds nothing would stretch. */
    private static final double SLACK = 1e6;

    final UniqueNames ids = new UniqueNames("-");
    final Map<String, Body> bodies = new LinkedHashMap<>();
    final List<Joint> joints = new ArrayList<>();
    private final Map<String, Node> owners = new HashMap<>();
    private final Map<Node, String> bodyAtNode = new HashMap<>();
    private final Map<String, List<Body>> welded = new HashMap<>();
    private final Map<String, Pose> shifts = new HashMap<>();
    private final Set<Node> markers = new HashSet<>();
    private final Set<Node> used = new HashSet<>();

    /** Adds a body. The first that is added for a node stands for it. */
    void add(Node owner, Body body) {
        addPart(owner, body);
        bodyAtNode.putIfAbsent(owner, body.id());
    }

    /** Adds a body that came from a node, but does not stand for it. */
    void addPart(Node owner, Body body) {
        bodies.put(body.id(), body);
        owners.put(body.id(), owner);
        use(owner);
    }

    /** A dynamic body that meets nothing and has no weight, for joints to hold. */
    Body link(String name, Vec3 position, double radius, double kilograms) {
        return Body.of(ids.take(name), new ShapeDef.Sphere(radius))
                .withType(BodyType.DYNAMIC)
                .withPosition(Rounding.denoise(position))
                .withMass(kilograms)
                .withMask(List.of())
                .withGravityScale(0);
    }

    /** Joins dynamic bodies rigidly to the first of them. */
    void weld(List<Body> parts) {
        Body main = parts.get(0);
        for (int i = 1; i < parts.size(); i++) {
            Body part = parts.get(i);
            joints.add(Joint.of(ids.take(part.id() + "-weld"), JointType.FIXED, part.id())
                    .withB(main.id()));
            parts.subList(1, i).forEach(other -> keepApart(part, other));
        }
        welded.put(main.id(), List.copyOf(parts));
    }

    /** The body with those that are welded to it. */
    List<Body> partsOf(Body main) {
        return welded.getOrDefault(main.id(), List.of(main));
    }

    /** Keeps two bodies from colliding, by a joint that is always slack: joined bodies do not collide. */
    void keepApart(Body a, Body b) {
        if (accepts(a, b) && accepts(b, a)) {
            joints.add(Joint.of(ids.take(a.id() + "-ignores-" + b.id()), JointType.DISTANCE, a.id())
                    .withB(b.id())
                    .withLimits(new Joint.Limits(0, SLACK)));
        }
    }

    private static boolean accepts(Body body, Body other) {
        List<String> mask = body.mask();
        return mask == null || mask.contains(other.layer());
    }

    /** The body where its animation starts, which need not be where the file places it. */
    Body shifted(Body body, Pose shift) {
        if (shift.isIdentity()) {
            return body;
        }
        shifts.put(body.id(), shift);
        return Bodies.placed(
                body, shift.times(new Pose(body.position(), body.rotation().quat())));
    }

    /** How far the start of an animation has moved a body from where the file places it. Null stands for the world. */
    Pose shiftOf(@Nullable String id) {
        return shifts.getOrDefault(id, Pose.IDENTITY);
    }

    /** Notes that the node has a meaning, and so is neither a marker nor a group. */
    void use(Node node) {
        used.add(node);
    }

    void addMarker(Node node) {
        markers.add(node);
    }

    boolean isMarker(Node node) {
        return markers.contains(node);
    }

    boolean isUsed(Node node) {
        return used.contains(node);
    }

    @Nullable
    Node ownerOf(Body body) {
        return owners.get(body.id());
    }

    /** The body whose frame is this node. */
    @Nullable
    Body at(@Nullable Node node) {
        return bodies.get(bodyAtNode.get(node));
    }

    /** For each node that is a body's or lies under one, the id of the nearest such body. */
    Map<Node, String> holders(Collection<Node> parentsFirst) {
        Map<Node, String> holders = new HashMap<>();
        for (Node node : parentsFirst) {
            String id = bodyAtNode.containsKey(node) ? bodyAtNode.get(node) : holders.get(node.parent);
            if (id != null) {
                holders.put(node, id);
            }
        }
        return holders;
    }
}
