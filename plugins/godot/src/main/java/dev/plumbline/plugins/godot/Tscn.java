package dev.plumbline.plugins.godot;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The sections of a Godot text scene, and the spelling of its values. */
final class Tscn {
    private static final String ROOT = ".";

    private final Transfer transfer;
    private final Map<String, String> resources = new LinkedHashMap<>();
    private final Map<String, String> externals = new LinkedHashMap<>();
    private final List<Section> nodes = new ArrayList<>();
    private final Map<String, UniqueNames> siblings = new HashMap<>();
    private final Map<String, String> pathById = new HashMap<>();

    /** The properties of a node or a resource. */
    static final class Section {
        private final StringBuilder text = new StringBuilder();

        Section set(String key, String spelt) {
            text.append(key).append(" = ").append(spelt).append('\n');
            return this;
        }

        /** Godot takes a number without a point for an integer. */
        Section set(String key, double value) {
            String number = Numbers.text(value);
            return set(key, number.contains(".") ? number : number + ".0");
        }

        Section set(String key, Vec3 value) {
            return set(key, "Vector3(" + Numbers.list(value) + ")");
        }

        Section set(String key, boolean value) {
            return set(key, String.valueOf(value));
        }
    }

    Tscn(Scene scene, Transfer transfer) {
        this.transfer = transfer;
        Section root = new Section();
        String name = nodeName(scene.name().isBlank() ? transfer.baseName() : scene.name());
        root.text.append("[node name=" + quote(name) + " type=\"Node3D\"]\n");
        root.set(
                "metadata/layer_names",
                scene.layerNames().stream()
                        .map(Tscn::quote)
                        .collect(Collectors.joining(", ", "PackedStringArray(", ")")));
        nodes.add(root);
    }

    /** Adds the node of one of the scene's items, under its group. */
    Section item(Item item, String type, @Nullable String group, Pose pose) {
        return item(item, type, group, affine(pose));
    }

    /** The same, under any item that has been added. */
    Section item(Item item, String type, @Nullable String group, Affine place) {
        String parent = group == null ? ROOT : path(group);
        String name = freeName(parent, nodeName(item.id()));
        pathById.put(item.id(), group == null ? name : parent + "/" + name);
        Section node = node(name, type, parent, place);
        if (!name.equals(item.id())) {
            transfer.rough(item.id(), "its node is named " + name + ", and has the id as metadata");
            node.set("metadata/id", quote(item.id()));
        }
        FreeJson properties = item.properties();
        // Godot spells dictionaries, arrays and text as JSON does.
        return properties == null ? node : node.set("metadata/properties", properties.text());
    }

    /** Adds a node under that of an item. */
    Section child(Item item, String type, Pose pose) {
        return child(item, type, affine(pose));
    }

    Section child(Item item, String type, Affine place) {
        String parent = path(item.id());
        return node(freeName(parent, type), type, parent, place);
    }

    private static Affine affine(Pose pose) {
        return pose.isIdentity() ? Affine.IDENTITY : Affine.of(pose);
    }

    /** From the root to an item that has been added. */
    String path(String id) {
        return Objects.requireNonNull(pathById.get(id));
    }

    private String freeName(String parent, String wanted) {
        return siblings.computeIfAbsent(parent, key -> new UniqueNames("_")).take(wanted);
    }

    private Section node(String name, String type, String parent, Affine m) {
        Section node = new Section();
        node.text.append("[node name=" + quote(name) + " type=" + quote(type) + " parent=" + quote(parent) + "]\n");
        nodes.add(node);
        if (m.equals(Affine.IDENTITY)) {
            return node;
        }
        // The basis goes row by row.
        String basis = Numbers.list(
                m.x().x(), m.y().x(), m.z().x(), m.x().y(), m.y().y(), m.z().y(), m.x().z(), m.y().z(), m.z().z());
        return node.set("transform", "Transform3D(" + basis + ", " + Numbers.list(m.origin()) + ")");
    }

    /** Adds a resource unless an equal one is there, and returns a reference to it. */
    String resource(String type, Section properties) {
        String id =
                resources.computeIfAbsent(type + "\n" + properties.text, key -> type + "_" + (resources.size() + 1));
        return "SubResource(" + quote(id) + ")";
    }

    /** Names a file from the scene's folder, once, and returns a reference to it. */
    String external(String type, String path) {
        String id = externals.computeIfAbsent(
                "type=" + quote(type) + " path=" + quote(path), key -> String.valueOf(externals.size() + 1));
        return "ExtResource(" + quote(id) + ")";
    }

    private static String nodeName(String id) {
        return id.replaceAll("[.:@/\"%\\p{Cc}\\p{Cs}]", "_");
    }

    static String quote(String text) {
        return Texts.quote(text, "\\u%04x");
    }

    void writeTo(OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        text.write("[gd_scene "
                + (resources.isEmpty() ? "" : "load_steps=" + (externals.size() + resources.size() + 1) + " ")
                + "format=3]\n");
        for (Map.Entry<String, String> external : externals.entrySet()) {
            text.write("\n[ext_resource " + external.getKey() + " id=" + quote(external.getValue()) + "]\n");
        }
        for (Map.Entry<String, String> resource : resources.entrySet()) {
            String[] typeAndBody = resource.getKey().split("\n", 2);
            text.write("\n[sub_resource type=" + quote(typeAndBody[0]) + " id=" + quote(resource.getValue()) + "]\n");
            text.write(typeAndBody[1]);
        }
        for (Section node : nodes) {
            text.append('\n').append(node.text);
        }
        text.flush();
    }
}
