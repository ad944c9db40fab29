package dev.plumbline.scene.parent;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Who rides on whom in one scene. Making it looks at each body once. */
public final class Family {
    private final Map<String, List<Body>> children = new LinkedHashMap<>();

    public Family(Scene scene) {
        this(scene.bodies());
    }

    /** The family as far as these things can have one, which spares a look at the parts of every other instance. */
    public static Family around(Scene scene, Collection<String> ids) {
        if (scene.instances().isEmpty()) {
            return new Family(scene);
        }
        List<Body> bodies = new ArrayList<>(scene.own().bodies());
        ids.stream()
                .flatMap(id -> Stream.ofNullable(scene.instanceOf(id)))
                .map(Instance::id)
                .distinct()
                .flatMap(id -> scene.partsOf(id).stream())
                .filter(Body.class::isInstance)
                .forEach(part -> bodies.add((Body) part));
        return new Family(bodies);
    }

    /** With only these as children. */
    public Family(List<Body> bodies) {
        for (Body body : bodies) {
            String parent = body.parent();
            if (parent != null) {
                children.computeIfAbsent(parent, id -> new ArrayList<>()).add(body);
            }
        }
    }

    public boolean isEmpty() {
        return children.isEmpty();
    }

    /** In the scene's order. */
    public List<Body> children(String id) {
        return children.getOrDefault(id, List.of());
    }

    /** All that rides on these, however indirectly, each once. A child comes after its parent, unless that was given. */
    public List<Body> descendants(Collection<String> ids) {
        Set<String> seen = new HashSet<>(ids);
        List<Body> found = new ArrayList<>();
        new LinkedHashSet<>(ids).forEach(id -> found.addAll(children(id)));
        for (int i = 0; i < found.size(); i++) {
            if (seen.add(found.get(i).id())) {
                found.addAll(children(found.get(i).id()));
            }
        }
        return found;
    }

    /** Every child, after its parent. Those on a cycle, and what rides on them, are left out. */
    public List<Body> fromTheTop() {
        Set<String> roots = new LinkedHashSet<>(children.keySet());
        children.values().forEach(list -> list.forEach(child -> roots.remove(child.id())));
        return descendants(roots);
    }
}
