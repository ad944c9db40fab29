package dev.plumbline.plugins.godot;

import dev.plumbline.plugins.support.SideFiles;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Instance;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * Writes each prefab as a scene beside the level's. An instanced scene can have other properties than its file, but no other
 * nodes, so an instance whose overrides change a body's type or its number of shapes gets a second file.
 */
final class PrefabFiles {
    /** Godot drops the comment when it saves, and a file that lacks it is never replaced. */
    private static final String HEADER = "; A prefab from Plumbline. The next export replaces this file.\n";

    /** In code points, which keeps a file's name within what file systems allow. */
    private static final int LONGEST_NAME = 40;

    /** @param parts its nodes, depth first */
    record File(String name, List<Node> parts) {}

    private final Resources resources;
    private final SideFiles side;
    private final UniqueNames names = new UniqueNames("-");
    private final Map<String, List<File>> files = new HashMap<>();

    /** By prefab, the first instance that is neither scaled nor overridden. It shows the prefab as it is defined. */
    private final Map<String, Node> plain = new HashMap<>();

    PrefabFiles(List<Node> instances, Resources resources, SideFiles side) {
        this.resources = resources;
        this.side = side;
        for (Node node : instances) {
            Instance instance = Objects.requireNonNull(node.instance);
            if (instance.scale() == 1 && instance.overrides().isEmpty()) {
                plain.putIfAbsent(instance.prefab(), node);
            }
        }
    }

    /** A file that the node of an instance can be written as changes to. */
    File fileFor(Node node) throws IOException {
        String prefab = Objects.requireNonNull(node.instance).prefab();
        List<File> known = files.computeIfAbsent(prefab, key -> new ArrayList<>());
        if (known.isEmpty()) {
            known.add(write(prefab, plain.getOrDefault(prefab, node)));
        }
        List<Node> parts = parts(node);
        for (File file : known) {
            if (fits(parts, node, file.parts)) {
                return file;
            }
        }
        File variant = write(prefab, node);
        known.add(variant);
        return variant;
    }

    private File write(String prefab, Node model) throws IOException {
        // Lower case keeps names apart on file systems that ignore case.
        String wanted = prefab.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_-]", "_")
                .replaceFirst("(.{" + LONGEST_NAME + "}).+", "$1");
        String extension = names.take(wanted) + ".tscn";
        StringBuilder text = new StringBuilder(HEADER);
        new Tscn(model, Node.allowed(prefab), new Section().text("metadata/prefab", prefab), resources, this)
                .writeTo(text);
        side.text(extension, text.toString());
        return new File(side.name(extension), parts(model));
    }

    private static List<Node> parts(Node instance) {
        List<Node> parts = new ArrayList<>();
        collect(instance, instance, parts);
        return parts;
    }

    private static void collect(Node node, Node instance, List<Node> parts) {
        for (Node child : node.children) {
            if (child.isPartOf(instance)) {
                parts.add(child);
                collect(child, instance, parts);
            }
        }
    }

    /** Whether the nodes are the same, and each sets all that the file's does. A default cannot be asked for. */
    private static boolean fits(List<Node> parts, Node instance, List<Node> inFile) {
        if (parts.size() != inFile.size()) {
            return false;
        }
        for (int i = 0; i < parts.size(); i++) {
            Node part = parts.get(i);
            Node other = inFile.get(i);
            // The first part is always a child of the instance.
            Node model = Objects.requireNonNull(inFile.get(0).parent);
            if (!part.type.equals(other.type)
                    || !instance.pathTo(part).equals(model.pathTo(other))
                    || !other.properties.values.keySet().stream()
                            .allMatch(key -> key.equals(Node.TRANSFORM) || part.properties.values.containsKey(key))) {
                return false;
            }
        }
        return true;
    }

    /** The properties of a part that differ from those in its file. */
    static Section changes(Node part, Node inFile) {
        Section changes = new Section();
        if (inFile.properties.values.containsKey(Node.TRANSFORM)) {
            changes.set(Node.TRANSFORM, Node.NO_TRANSFORM);
        }
        changes.values.putAll(part.properties.values);
        changes.values.entrySet().removeAll(inFile.properties.values.entrySet());
        return changes;
    }
}
