package dev.plumbline.plugins.godot;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.format.PlacedInstance;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives each item its node: under what it rides on, or else under its instance, or else under its group. */
final class NodeTree {
    /** Node.ProcessMode. Godot takes the bodies below a disabled node out of the world. */
    private static final String PAUSABLE = "1";

    private static final String DISABLED = "4";

    private static final Pattern TEXT_OR_NUMBER = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[-\\d][-+.\\deE]*+");

    final Node root;
    final Resources resources = new Resources();

    private final Scene scene;
    private final Transfer transfer;
    private final Map<String, Node> nodes = new HashMap<>();
    private final Map<String, Node> holders = new HashMap<>();

    NodeTree(Scene scene, List<PlacedInstance> instances, Transfer transfer) {
        this.scene = scene;
        this.transfer = transfer;
        root = Node.root(scene.name().isBlank() ? transfer.baseName() : scene.name());
        describeScene();
        scene.groups().forEach(this::addGroup);
        for (PlacedInstance placed : instances) {
            Instance instance = placed.instance();
            Node node = add(instance, "Node3D", instance.group(), instance.pose());
            node.instance = instance;
            placed.parts().forEach(id -> holders.put(id, node));
        }
    }

    private void describeScene() {
        root.properties.set(
                "metadata/layer_names",
                scene.layerNames().stream()
                        .map(Section::quote)
                        .collect(Collectors.joining(", ", "PackedStringArray(", ")")));
        Streaming streaming = scene.streaming();
        if (streaming != null) {
            root.properties
                    .text("metadata/streaming_follow", streaming.follow())
                    .set("metadata/streaming_radius", streaming.radius());
            transfer.rough(null, "streaming is only metadata: streamed groups stay in the world until a script acts");
        }
    }

    private void addGroup(ColliderGroup group) {
        Node node = add(group, "Node3D", null, Pose.IDENTITY);
        node.group = group.id();
        node.properties.set("metadata/loaded", group.loaded()).set("metadata/streamed", group.streamed());
        if (isOut(group.id())) {
            node.properties.set("process_mode", DISABLED).set("visible", false);
        }
    }

    /** Whether the group starts out of the world. A streamed one does not, since nothing would bring it in. */
    boolean isOut(@Nullable String id) {
        ColliderGroup group = id == null ? null : scene.groups().find(id);
        return group != null && !group.loaded() && !(group.streamed() && scene.streaming() != null);
    }

    Node add(Item item, String type, @Nullable String group, Pose pose) {
        return add(item, type, null, group, pose, new Vec3(1, 1, 1));
    }

    /** The carrier is the id of what the item rides on, which has been added. The pose is in the world. */
    Node add(Item item, String type, @Nullable String carrier, @Nullable String group, Pose pose, Vec3 scale) {
        Node holder = holders.get(item.id());
        Node parent = carrier != null ? node(carrier) : holder != null ? holder : groupNode(group);
        String id = holder == null
                ? item.id()
                : item.id()
                        .substring(Objects.requireNonNull(holder.instance).id().length() + 1);
        Node node = parent.child(id, type, parent.local(pose).times(Affine.scaling(scale)));
        node.pose = pose;
        node.holder = holder;
        node.group = group == null ? parent.group : group;
        nodes.put(item.id(), node);
        if (!node.name.equals(id)) {
            transfer.rough(item.id(), "its node is named " + node.name + ", and has the id as metadata");
            node.properties.text("metadata/id", id);
        }
        if (group != null && !group.equals(parent.group)) {
            node.properties.text("metadata/group", group);
            if (isOut(group) != isOut(parent.group)) {
                node.properties.set("process_mode", isOut(group) ? DISABLED : PAUSABLE);
            }
        }
        FreeJson properties = item.properties();
        if (properties != null) {
            node.properties.set("metadata/properties", variant(item.id(), properties));
        }
        return node;
    }

    /** Godot spells dictionaries, arrays and text as JSON does, but its whole numbers have 64 bits. */
    private String variant(String id, FreeJson json) {
        return TEXT_OR_NUMBER.matcher(json.text()).replaceAll(token -> {
            String spelt = token.group();
            if (spelt.matches("-?\\d{19,}") && new BigInteger(spelt).bitLength() >= Long.SIZE) {
                transfer.rough(id, "a whole number of its properties is too long for Godot, and is rounded");
                spelt += ".0";
            }
            return Matcher.quoteReplacement(spelt);
        });
    }

    /** The node of a group, or the root for none. */
    Node groupNode(@Nullable String group) {
        return group == null ? root : node(group);
    }

    boolean has(String id) {
        return nodes.containsKey(id);
    }

    /** The node of an item that has been added. */
    Node node(String id) {
        return Objects.requireNonNull(nodes.get(id));
    }
}
