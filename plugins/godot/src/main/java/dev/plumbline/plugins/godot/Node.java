package dev.plumbline.plugins.godot;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.geometry.Affine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of a Godot scene. An instance has all its parts below it here, though a file names only what differs. */
@SuppressWarnings("ReferenceEquality") // A node is equal only to itself.
final class Node {
    static final String TRANSFORM = "transform";
    static final String NO_TRANSFORM = spelt(Affine.IDENTITY);

    /** Far finer than Godot's floats, and coarse enough to drop the noise of going to the world's frame and back. */
    private static final int LOCAL_DECIMALS = 9;

    final String name;
    final String type;
    final @Nullable Node parent;
    final Section properties = new Section();
    final List<Node> children = new ArrayList<>();

    /** Where it is in the world. Set for the nodes of items, which alone have items below them. */
    Pose pose = Pose.IDENTITY;

    /** The collider group that it is in. */
    @Nullable
    String group;

    /** The node of the innermost instance that it is a part of. */
    @Nullable
    Node holder;

    /** The instance that it stands for. */
    @Nullable
    Instance instance;

    private @Nullable UniqueNames childNames;

    private Node(String name, String type, @Nullable Node parent) {
        this.name = name;
        this.type = type;
        this.parent = parent;
    }

    static Node root(String name) {
        return new Node(allowed(name), "Node3D", null);
    }

    /** Adds a node that is named after its type. */
    Node child(String type, Affine place) {
        return child(type, type, place);
    }

    /** Adds a node with the nearest name that Godot allows and that no sibling has. */
    Node child(String wanted, String type, Affine place) {
        if (childNames == null) {
            childNames = new UniqueNames("_");
        }
        Node child = new Node(childNames.take(allowed(wanted)), type, this);
        child.holder = holder;
        children.add(child);
        String transform = spelt(place);
        if (!transform.equals(NO_TRANSFORM)) {
            child.properties.set(TRANSFORM, transform);
        }
        return child;
    }

    /** A pose in the world, in this node's frame. */
    Affine local(Pose inWorld) {
        if (pose.isIdentity()) {
            return Affine.of(inWorld);
        }
        Affine m = Affine.of(pose.inverse().times(inWorld));
        return new Affine(rounded(m.x()), rounded(m.y()), rounded(m.z()), rounded(m.origin()));
    }

    static Vec3 rounded(Vec3 local) {
        return Rounding.toDecimals(local, LOCAL_DECIMALS);
    }

    static double rounded(double local) {
        return Rounding.toDecimals(local, LOCAL_DECIMALS);
    }

    boolean isPartOf(Node instanceNode) {
        return holder != null && (holder == instanceNode || holder.isPartOf(instanceNode));
    }

    /** The path from here to another node, as a NodePath holds it. */
    String pathTo(Node other) {
        List<Node> from = lineage();
        List<Node> to = other.lineage();
        int shared = 0;
        while (shared < Math.min(from.size(), to.size()) && from.get(shared) == to.get(shared)) {
            shared++;
        }
        List<String> steps = new ArrayList<>(Collections.nCopies(from.size() - shared, ".."));
        to.subList(shared, to.size()).forEach(node -> steps.add(node.name));
        return steps.isEmpty() ? "." : String.join("/", steps);
    }

    private List<Node> lineage() {
        List<Node> nodes = new ArrayList<>();
        for (Node node = this; node != null; node = node.parent) {
            nodes.add(0, node);
        }
        return nodes;
    }

    static String allowed(String name) {
        return name.replaceAll("[.:@/\"%\\p{Cc}\\p{Cs}]", "_");
    }

    /** The basis goes row by row. */
    private static String spelt(Affine m) {
        Stream<Vec3> rows = Stream.of(
                new Vec3(m.x().x(), m.y().x(), m.z().x()),
                new Vec3(m.x().y(), m.y().y(), m.z().y()),
                new Vec3(m.x().z(), m.y().z(), m.z().z()),
                m.origin());
        return "Transform3D(" + String.join(", ", rows.map(Numbers::list).toList()) + ")";
    }
}
