package dev.plumbline.plugins.godot;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** One Godot text scene: the level's, or a prefab's. An instance in it is a reference to a file, and what differs from that. */
final class Tscn {
    private final Node root;
    private final Resources resources;
    private final PrefabFiles prefabs;
    private final StringBuilder nodes = new StringBuilder();

    /** The instances with changes inside, which Godot's editor keeps only if they are marked as editable. */
    private final List<String> editable = new ArrayList<>();

    /** The root is the level's, or the node of an instance, of whose children only the parts are written. */
    Tscn(Node root, String name, Section properties, Resources resources, PrefabFiles prefabs) throws IOException {
        this.root = root;
        this.resources = resources;
        this.prefabs = prefabs;
        section(name, " type=\"Node3D\"", properties);
        for (Node child : root.children) {
            add(child);
        }
    }

    private void add(Node node) throws IOException {
        if (root.instance != null && !node.isPartOf(root)) {
            return;
        }
        if (node.instance == null) {
            section(node.name, " type=" + Section.quote(node.type) + parent(node), node.properties);
            for (Node child : node.children) {
                add(child);
            }
            return;
        }
        PrefabFiles.File file = prefabs.fileFor(node);
        section(
                node.name,
                parent(node) + " instance=" + resources.external("PackedScene", file.name()),
                node.properties);
        override(node, file.parts().iterator(), node);
    }

    /**
     * Writes what differs below a node of an instance from the prefab's file.
     *
     * @param inFile the file's nodes that are still to come, depth first
     */
    private void override(Node node, Iterator<Node> inFile, Node instance) throws IOException {
        int before = nodes.length();
        for (Node child : node.children) {
            if (!child.isPartOf(instance)) {
                add(child);
                continue;
            }
            Section changes = PrefabFiles.changes(child, inFile.next());
            if (!changes.values.isEmpty()) {
                section(child.name, parent(child), changes);
            }
            override(child, inFile, instance);
        }
        if (node.instance != null && nodes.length() > before) {
            editable.add(root.pathTo(node));
        }
    }

    private String parent(Node node) {
        Node parent = node.parent;
        return parent == null ? "" : " parent=" + Section.quote(root.pathTo(parent));
    }

    private void section(String name, String heading, Section properties) {
        nodes.append("\n[node name=" + Section.quote(name) + heading + "]\n").append(properties.lines());
    }

    void writeTo(Appendable out) throws IOException {
        Map<String, Resources.Resource> used = resources.usedBy(nodes);
        out.append("[gd_scene " + (used.isEmpty() ? "" : "load_steps=" + (used.size() + 1) + " ") + "format=3]\n");
        for (boolean external : new boolean[] {true, false}) {
            for (Map.Entry<String, Resources.Resource> entry : used.entrySet()) {
                Resources.Resource resource = entry.getValue();
                String type = "type=" + Section.quote(resource.type());
                String id = " id=" + Section.quote(entry.getKey()) + "]\n";
                if (external && resource.external()) {
                    out.append("\n[ext_resource " + type + " path=" + Section.quote(resource.text()) + id);
                } else if (!external && !resource.external()) {
                    out.append("\n[sub_resource " + type + id).append(resource.text());
                }
            }
        }
        out.append(nodes);
        for (String path : editable) {
            out.append("\n[editable path=" + Section.quote(path) + "]\n");
        }
    }
}
