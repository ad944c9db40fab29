package dev.plumbline.scene.art;

import dev.plumbline.scene.geometry.Affine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a model file shows, in the file's own units. Immutable. */
public final class Model {
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final List<Fault> faults;
    private final List<String> unread;

    /**
     * A mesh, where the file puts it.
     *
     * @param name unique in the model
     * @param visible false if its name says that it is only collision, or is to be left out
     * @param submeshes nodes that show one mesh have the same ones
     */
    public record Node(String name, Affine transform, boolean visible, List<Submesh> submeshes) {}

    /**
     * A picture or a file of materials that cannot be used. The rest of the model can.
     *
     * @param missing where the model expects a file that is not there, if that is the fault
     */
    public record Fault(String text, @Nullable Path missing) {}

    /** @param unread what the file has of looks that a {@link Material} does not hold, such as "normal maps" */
    public Model(List<Node> nodes, List<Fault> faults, List<String> unread) {
        nodes.forEach(node -> this.nodes.put(node.name(), node));
        this.faults = List.copyOf(faults);
        this.unread = List.copyOf(unread);
    }

    public @Nullable Node node(String name) {
        return nodes.get(name);
    }

    /** The visible nodes, in the file's order. A model that has none shows them all. */
    public List<Node> shown() {
        List<Node> visible = nodes.values().stream().filter(Node::visible).toList();
        return visible.isEmpty() ? new ArrayList<>(nodes.values()) : visible;
    }

    public List<Fault> faults() {
        return faults;
    }

    public List<String> unread() {
        return unread;
    }
}
